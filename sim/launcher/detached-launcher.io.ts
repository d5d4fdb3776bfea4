// The entry file of the process that `shardlab up --detach` leaves running.
import { ShardlabError } from '../../proto/base/errors.js';
import { jsonLog } from '../runtime/processes/json-log.io.js';
import type { LaunchOutcome } from './detach.io.js';
import { supervise } from './supervise.io.js';

function report(outcome: LaunchOutcome): void {
  process.send?.(outcome, () => {});
}

/** The command was interrupted before the cluster was up, so nobody wants it. */
function abandon(): void {
  process.exit(1);
}

const logger = jsonLog();
if (!process.connected) abandon();
process.on('disconnect', abandon);
try {
  await supervise(JSON.parse(process.argv[2]), {
    ready(status) {
      process.off('disconnect', abandon);
      report({ status });
    },
    crashed: ({ cause }) => logger.error(cause),
  });
} catch (error) {
  if (!(error instanceof ShardlabError)) throw error;
  report({ code: error.code, message: error.message });
}
