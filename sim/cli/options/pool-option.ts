import { InvalidArgumentError, Option } from 'commander';
import { ShardlabError } from '../../../proto/base/errors.js';
import { ExecutorPool } from '../../client/scan/pools/executor-pool.js';

/** `--pool`, whose value is a pool of the command's own. */
export function poolOption(): Option {
  const example = 'max-thread-count=4,threads-read-results=false';
  return new Option(
    '--pool <settings>',
    `run in an executor pool: "default", or as in ${example}`,
  ).argParser((text) => {
    const items = text.trim().toLowerCase() === 'default' ? [] : text.split(',');
    const pairs = items.map((item) => item.split(/[=:]/) as [string, string]);
    if (pairs.some(({ length }) => length !== 2))
      throw new InvalidArgumentError(`Give "default", or settings as in ${example}.`);
    try {
      return new ExecutorPool('--pool', pairs);
    } catch (error) {
      throw error instanceof ShardlabError ? new InvalidArgumentError(error.message) : error;
    }
  });
}
