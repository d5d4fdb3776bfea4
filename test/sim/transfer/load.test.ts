import assert from 'node:assert/strict';
import { ShardlabError } from '../../../proto/base/errors.js';
import { loadStandardRecords } from '../../../sim/transfer/load.js';
import { failureOf, tests } from '../../harness/suite.js';
import { simulate } from '../../harness/virtual.js';

const test = tests();

test('a failed write says what was, may have been and was not loaded', async () => {
  const sent = [];
  const client = {
    async putMany(_, records) {
      sent.push(records.at(-1).key);
      if (sent.length === 2) throw new ShardlabError('MEMORY_FULL', 'n1 is full.');
    },
  };
  const error = await failureOf(loadStandardRecords(client, 'users', 200_000));
  assert.equal(error.code, 'MEMORY_FULL');
  assert.ok(sent.length <= 3);
  assert.match(
    error.message,
    new RegExp(`Loaded 20000 rows, up to key 19999\\. .* up to key ${sent.at(-1)} may`),
  );
});

test('a load into a full cluster does not claim that the other partitions were written', () =>
  simulate({ nodes: 1, partitions: 64, storeLimitBytes: 2 ** 19 }, async ({ client }) => {
    const error = await failureOf(loadStandardRecords(client, 'users', 30_000));
    assert.match(error.message, /memory limit.*\nSome of the rows up to key 29999 may/);
    assert.doesNotMatch(error.message, /partition/);
  }));

test('a stopped load finishes the writes in flight, and says where it ended', async () => {
  const stop = new AbortController();
  const client = { putMany: async () => stop.abort() };
  const error = await failureOf(
    loadStandardRecords(client, 'users', 200_000, { signal: stop.signal }),
  );
  assert.match(error.message, /up to key 19999\. Nothing after that was loaded/);
});

test.run();
