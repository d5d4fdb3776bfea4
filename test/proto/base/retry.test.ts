import assert from 'node:assert/strict';
import { ERROR_CODES, ShardlabError } from '../../../proto/base/errors.js';
import { isTransient, retrying } from '../../../proto/base/retry.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** A clock that jumps over each wait. */
function clock() {
  const waits = [];
  return {
    waits,
    elapsed: () => waits.reduce((sum, ms) => sum + ms, 0),
    after: (delayMs, run) => waits.push(delayMs) && run(),
  };
}

const failing = (code) => Promise.reject(new ShardlabError(code, code));

test('the transient errors are those that gRPC calls unavailable or late', () => {
  for (const [code, { grpcStatus }] of Object.entries(ERROR_CODES))
    assert.equal(isTransient(new ShardlabError(code, '')), [4, 14].includes(grpcStatus), code);
  assert.equal(isTransient(Object.assign(new Error(), { code: 'TIMEOUT' })), false);
});

test('retries back off to a bound, and end with the last error at the deadline', async () => {
  const time = clock();
  const attempt = (retries) => failing(retries < 3 ? 'UNREACHABLE' : 'NOT_LEADER');
  await assert.rejects(retrying(time, 600, attempt), { code: 'NOT_LEADER' });
  assert.deepEqual(time.waits, [2, 4, 8, 16, 32, 64, 128, 200, 200]);
});

test('retries end at the first answer, or at the first error that will not pass', async () => {
  const until = (end) => (retries) => (retries < 2 ? failing('TIMEOUT') : end());
  assert.equal(
    await retrying(
      clock(),
      Infinity,
      until(async () => 7),
    ),
    7,
  );
  const time = clock();
  const denied = until(() => failing('ROLE_VIOLATION'));
  await assert.rejects(retrying(time, Infinity, denied), { code: 'ROLE_VIOLATION' });
  assert.equal(time.waits.length, 2);
});

test.run();
