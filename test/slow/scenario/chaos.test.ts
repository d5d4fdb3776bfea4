import assert from 'node:assert/strict';
import { startShardlab } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 280_000;
const SEEDS = 12;

for (const replicas of [3, 2]) {
  const passes = async ({ defer }) => {
    const words = ['run', 'chaos', '--replicas', replicas, '--seeds', SEEDS];
    const { child, ended } = startShardlab(words);
    defer(() => child.kill());
    const { code, stdout, stderr } = await ended;
    assert.equal(code, 0, stdout + stderr);
    assert.match(stdout, new RegExp(`${SEEDS} of ${SEEDS} seeds passed`));
  };
  test(`chaos passes its first ${SEEDS} seeds at ${replicas} replicas`, passes, TIME_LIMIT_MS);
}

test.run();
