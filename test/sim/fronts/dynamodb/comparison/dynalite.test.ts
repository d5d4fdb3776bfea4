import assert from 'node:assert/strict';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import dynalite from 'dynalite';
import { createProcessHost } from '../../../../../proto/os/process-host.io.js';
import { DynamoClient } from '../../../../../sim/fronts/dynamodb/scenario/client.js';
import { partOf } from '../../../../../sim/fronts/dynamodb/tables/table.js';
import { DynamoError } from '../../../../../sim/fronts/dynamodb/wire/errors.js';
import { seededRandom } from '../../../../../sim/runtime/virtual/seeded-random.js';
import { itemsOf, pagesOf, simulateDynamo } from '../../../../harness/dynamodb.js';
import { runs, tests } from '../../../../harness/suite.js';
import { DIFFERENCES } from './differences.js';
import { requestsFrom, TABLES } from './requests.js';

const test = tests();

/** DynamoDB promises nothing of these. */
const UNPROMISED =
  /^(TableId|CreationDateTime|LastUpdateToPayPerRequestDateTime|ItemCount|TableSizeBytes)$/;

function canonical(value, name = '') {
  if (Array.isArray(value)) {
    const all = value.map((each) => canonical(each));
    return /^[SNB]S$/.test(name) ? all.sort() : all;
  }
  if (typeof value !== 'object') return value;
  const names = Object.keys(value).filter(
    (each) => !UNPROMISED.test(each) && value[each] !== undefined,
  );
  return Object.fromEntries(names.sort().map((each) => [each, canonical(value[each], each)]));
}

const inAnyOrder = (items) =>
  items
    .map((item) => JSON.stringify(canonical(item)))
    .sort()
    .map((text) => JSON.parse(text));

/** Where the order is not promised, all pages count as one. */
async function outcomeOf(call, operation, request) {
  try {
    if (operation !== 'Scan' && !request.IndexName) {
      const reply = await call(operation, request);
      for (const name in reply.Responses) reply.Responses[name] = inAnyOrder(reply.Responses[name]);
      return canonical(reply);
    }
    const pages = await pagesOf(call, operation, request);
    return canonical({
      Items: pages[0].Items && inAnyOrder(pages.flatMap(({ Items }) => Items)),
      Count: pages.reduce((sum, { Count }) => sum + Count, 0),
      examined: pages.map(({ ScannedCount }) => ScannedCount),
      ConsumedCapacity: pages[0].ConsumedCapacity,
    });
  } catch (error) {
    if (!(error instanceof DynamoError)) throw error;
    return { error: error.name, message: error.message };
  }
}

test("seeded requests get dynalite's replies, but where DynamoDB's documents say otherwise", async ({
  defer,
}) => {
  const server = dynalite({ createTableMs: 0, deleteTableMs: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = createProcessHost('client');
  defer(() => host.close());
  const peer = new DynamoClient(host, `http://127.0.0.1:${server.address().port}`);
  defer(() => new Promise((resolve) => server.close(resolve, peer.close())));
  const { seed, numRuns } = runs(400);
  const next = requestsFrom(seededRandom(seed, 'requests'));

  await simulateDynamo(
    { nodes: 1, replicas: 1, partitions: 4, limit: '10h' },
    async ({ call: ours, runtime }) => {
      const theirs = (operation, request) => runtime.outside(() => peer.call(operation, request));
      const active = async ({ TableName }) => {
        while ((await theirs('DescribeTable', { TableName })).Table.TableStatus !== 'ACTIVE');
      };
      const contentsOf = async (call, { TableName }) =>
        inAnyOrder(await itemsOf(call, 'Scan', { TableName }));
      for (const table of TABLES) {
        await Promise.all([ours, theirs].map((call) => call('CreateTable', table)));
        await active(table);
      }
      const counts = { valid: 0, invalid: 0, settled: 0 };
      const unexplained = [];
      for (let i = 0; i < numRuns; i++) {
        const { operation, table, request } = next();
        const isWrite = /^(Put|Update|Delete|BatchWrite)Item/.test(operation);
        const keyOf = (item) =>
          partOf(
            item,
            table.KeySchema.map(({ AttributeName }) => AttributeName),
          );
        const stored =
          request.ConditionExpression &&
          (await outcomeOf(theirs, 'GetItem', {
            TableName: table.TableName,
            Key: keyOf(request.Item ?? request.Key ?? {}),
          }));
        const isNew = isDeepStrictEqual(stored, {});
        const [one, other] = [
          await outcomeOf(ours, operation, request),
          await outcomeOf(theirs, operation, request),
        ];
        if (operation === 'CreateTable') {
          if (!one.error) await ours('DeleteTable', request);
          if (!other.error) await active(request).then(() => theirs('DeleteTable', request));
          while (
            !other.error &&
            (await theirs('ListTables', {})).TableNames.includes(request.TableName)
          );
        }
        const isWritten = isWrite && !(one.error && other.error);
        const [held, theirsHeld] = isWritten
          ? [await contentsOf(ours, table), await contentsOf(theirs, table)]
          : [];
        const only = (items = [], others = []) =>
          items.filter((item) => !others.some((each) => isDeepStrictEqual(each, item)));
        [one.left, other.left] = [only(held, theirsHeld), only(theirsHeld, held)];
        let [a, b] = [one, other];
        const isSame = isDeepStrictEqual(a, b);
        for (const { settle } of isSame ? [] : DIFFERENCES)
          [a, b] = settle({ operation, request, table, isWrite, isNew, ours: a, theirs: b }) ?? [
            a,
            b,
          ];
        if (!isDeepStrictEqual(a, b))
          unexplained.push(JSON.stringify({ operation, request, ours: a, theirs: b }));
        counts[isSame ? (one.error ? 'invalid' : 'valid') : 'settled']++;
        // Both go on from the same items.
        const { TableName } = table;
        for (const item of other.left) await theirs('DeleteItem', { TableName, Key: keyOf(item) });
        for (const Item of one.left) await theirs('PutItem', { TableName, Item });
      }
      assert.equal(unexplained.length, 0, unexplained.slice(0, 20).join('\n'));
      assert.ok(counts.valid > numRuns / 3 && counts.invalid > numRuns / 5, JSON.stringify(counts));
    },
  );
});

test.run();
