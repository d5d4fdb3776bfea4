import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { BenchSystem } from '../system.js';

/**
 * It prints its port, and ends when its input does: however we die. It closes no idle connection,
 * since our client never retries, and may be just about to use it.
 */
const SERVER = `process.stdin.resume().on('end', () => process.exit());
require(process.argv[1])({ createTableMs: 0 }).listen(0, '127.0.0.1', function () {
  this.keepAliveTimeout = 0;
  console.log(this.address().port);
});`;

/** One dynalite process in memory, as a peer that only speaks DynamoDB's protocol. */
export function dynaliteSystem(): BenchSystem {
  const require = createRequire(import.meta.url);
  let main: string;
  try {
    main = require.resolve('dynalite', {
      paths: [process.cwd(), ...(require.resolve.paths('dynalite') ?? [])],
    });
  } catch {
    throw badInput('dynalite is not installed here. Run "npm install dynalite".');
  }
  return {
    name: 'dynalite',
    version: require(join(main, '../package.json')).version,
    loadMethods: [],
    start: () => Promise.reject(badInput('dynalite is no cluster.')),
    async serve(_front, _size, scope) {
      const words = ['--max-old-space-size=4096', '--input-type=commonjs', '--eval', SERVER, main];
      const child = spawn(process.execPath, words, { stdio: ['pipe', 'pipe', 'ignore'] });
      const ended = once(child, 'exit');
      child.stdin.on('error', () => {});
      scope.defer(() => child.stdin.end() && ended);
      for await (const port of createInterface({ input: child.stdout }))
        return `http://127.0.0.1:${port}`;
      throw new ShardlabError('UNREACHABLE', 'dynalite did not start.');
    },
  };
}
