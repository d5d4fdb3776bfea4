import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { seededRandom } from '../../../../sim/runtime/virtual/seeded-random.js';
import { N, putAll, S, simulateDynamo, tableOf } from '../../../harness/dynamodb.js';
import { runs, tests } from '../../../harness/suite.js';
import { requestsFrom, TABLES } from './comparison/requests.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 4 };

function post(operation, body, headers = {}) {
  const all = {
    'X-Amz-Target': `DynamoDB_20120810.${operation}`,
    Authorization: 'AWS4-HMAC-SHA256 Credential=a/b/c, SignedHeaders=host, Signature=0',
    'Content-Length': Buffer.byteLength(body),
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}\r\n`,
  );
  return `POST / HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

/** Sends `text` on a new connection, which gathers what comes back. */
function send({ runtime, cluster }, text) {
  const stream = runtime.clientHost().connect(new URL(cluster.dynamodb).host);
  const connection = { stream, heard: '', isClosed: false };
  const close = () => Object.assign(connection, { isClosed: true });
  stream.listen({
    data: (bytes) => Object.assign(connection, { heard: connection.heard + bytes }),
    end: close,
    close,
  });
  stream.write(Buffer.from(text));
  return connection;
}

test('what is no request of an SDK is refused with its cause, and applies nothing', () =>
  simulateDynamo(SMALL, async (world) => {
    const create = JSON.stringify(tableOf('things', 'id:N'));
    const tooMuch = ' '.repeat(16 * 2 ** 20 + 1);
    const chunked = { 'Content-Length': undefined, 'Transfer-Encoding': 'chunked' };
    for (const [text, reply] of [
      [
        post('CreateTable', create, { Origin: 'http://127.0.0.1:8000' }),
        /^HTTP\/1.1 403 .*Web pages may not/s,
      ],
      [
        post('CreateTable', create, { Authorization: undefined }),
        /^HTTP\/1.1 400 .*MissingAuthenticationToken/s,
      ],
      [post('CreateTable', create.slice(1)), /SerializationException/],
      [
        post(
          'PutItem',
          `{"TableName":"any","Item":{"a":${'{"L":['.repeat(1e5)}${']}'.repeat(1e5)}}}`,
        ),
        /Nesting Levels/,
      ],
      [post('constructor', '{}'), /UnknownOperationException/],
      [
        post('CreateTable', create, { 'Content-Length': 1e9 }),
        /^HTTP\/1.1 413 .*larger than 16 MB/s,
      ],
      [
        post('CreateTable', `${tooMuch.length.toString(16)}\r\n${tooMuch}\r\n0\r\n\r\n`, chunked),
        /^HTTP\/1.1 413/,
      ],
    ]) {
      const connection = send(world, text);
      await world.runtime.sleep('1s');
      assert.match(connection.heard, reply);
    }
    assert.deepEqual((await world.call('ListTables', {})).TableNames, []);
  }));

test('large replies take their turns, and one that nobody reads is let go of', () =>
  simulateDynamo(SMALL, async (world) => {
    const { call, runtime, cluster } = world;
    await call('CreateTable', tableOf('things', 'id:N'));
    await putAll(call, 'things', [{ id: N(1), v: S('x'.repeat(400_000)) }]);
    const slow = await cluster.fault({ do: 'delay', from: 'n1', to: 'dynamodb', by: '1s' });
    let answered = 0;
    const get = () => call('BatchGetItem', { RequestItems: { things: { Keys: [{ id: N(2) }] } } });
    const all = Array.from({ length: 10 }, () => get().then(() => answered++));
    await call('GetItem', { TableName: 'things', Key: { id: N(2) } });
    await runtime.sleep('500ms');
    assert.equal(answered, 6, 'each may need 40 MB of the 256');
    await Promise.all([...all, slow.undo()]);

    const stalled = send(world, post('Scan', '{"TableName":"things"}'));
    stalled.stream.pause();
    await runtime.sleep('55s');
    assert.equal(stalled.isClosed, false);
    await runtime.sleep('10s');
    assert.equal(stalled.isClosed, true);
  }));

test('a request with any part replaced is answered, by the gateway and by a node', () =>
  simulateDynamo(SMALL, async ({ call, client }) => {
    for (const table of TABLES) await call('CreateTable', table);
    const next = requestsFrom(seededRandom(runs(1).seed, 'fuzz'));
    const placesIn = (value) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((name) => [[value, name], ...placesIn(value[name])])
        : [];
    const odd = fc.oneof(
      fc.constantFrom(null, '', [], {}, [null], -1, 1e300, '__proto__', '\ud800'),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const partitions = await client.routing.partitions();
    const refused = (error) =>
      assert.ok(error.status === 400 || (error instanceof ShardlabError && error.badInput), error);
    for (const [value, place] of fc.sample(fc.tuple(odd, fc.nat()), runs(300))) {
      const { operation, request } = next();
      const places = placesIn(request);
      if (places.length > 0) Reflect.set(...places[place % places.length], value);
      await call(operation, request).catch(refused);
      const range = {
        from: '\x01',
        to: '\x01\xff',
        descending: true,
        records: 5,
        bytes: 999,
        fetches: false,
      };
      range[Object.keys(range)[place % 6]] = value;
      const extension = {
        name: 'dynamodb',
        body: Buffer.from(JSON.stringify(range)),
        writes: place % 5 === 0,
      };
      await client.routing.route({ partition: place % partitions, extension }).catch(refused);
    }
  }));

test.run();
