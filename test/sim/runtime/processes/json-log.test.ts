import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

test('a process outlives a log that cannot grow, and logs again once it can', () => {
  const path = join(temporaryFolder(), 'log');
  const script = `import { truncateSync } from 'node:fs';
    import { jsonLog } from './dist/sim/runtime/processes/json-log.io.js';
    const log = jsonLog();
    for (let line = 0; line < 2000; line++) log.info('x'.repeat(1000));
    for (let line = 0; line < 30; line++) {
      truncateSync(process.argv[1]);
      log.info('y'.repeat(1000) + '\\u009b');
    }`;
  const words = [process.execPath, '--input-type=module', `--eval=${script}`, path];
  execFileSync('sh', ['-c', 'ulimit -f 200; exec "$@" >> "$4"', 'sh', ...words]);
  assert.match(readFileSync(path, 'utf8'), /^{.*y\\u009b"}\n$/);
});

test.run();
