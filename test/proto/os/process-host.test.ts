import assert from 'node:assert/strict';
import { Client, credentials, status } from '@grpc/grpc-js';
import { ShardlabError } from '../../../proto/base/errors.js';
import { MAX_MESSAGE_BYTES } from '../../../proto/base/limits.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { callUnary, route, unaryRoute } from '../../../proto/rpc/calls.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();
const MIB = 2 ** 20;
const getMap = unaryRoute(RECORDS.getMap, ({ knownVersion }) => ({ version: knownVersion + 1 }));

async function pair(defer, routes, options = {}) {
  const server = createProcessHost('n1', options);
  const client = createProcessHost('n2');
  defer(() => server.close());
  defer(() => client.close());
  return { server, client, address: await server.serve(routes) };
}

function collect(stream, request) {
  return new Promise((resolve) => {
    const messages = [];
    stream.listen({
      message: (message) => messages.push(message),
      close: (error) => resolve({ messages, error }),
    });
    stream.send(request);
  });
}

/** Calls as an outside program would, with bytes of the test's choosing. */
function callRaw(defer, address, path, bytes) {
  const client = new Client(address, credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
  defer(() => client.close());
  const same = (value) => value;
  return new Promise((resolve, reject) => {
    client.makeUnaryRequest(path, same, same, bytes, (error, answer) =>
      error ? reject(error) : resolve(answer),
    );
  });
}

test('an error arrives with its code, after all that was sent before it', async ({ defer }) => {
  const scan = route(RECORDS.scan, (call) =>
    call.listen({
      message() {
        for (let partition = 0; partition < 200; partition++) {
          call.send({ segments: [{ partition, rows: Buffer.alloc(20_000) }] });
        }
        call.close(new ShardlabError('PARTITION_LOST', `Lost, ${call.caller}: 100% ünïcode`));
      },
      close() {},
    }),
  );
  const { client, address } = await pair(defer, [scan]);
  const { messages, error } = await collect(client.call(address, RECORDS.scan), {});
  assert.deepEqual(
    messages.map(({ segments }) => segments[0].partition),
    [...Array(200).keys()],
  );
  assert.equal(error.code, 'PARTITION_LOST');
  assert.equal(error.message, 'Lost, n2: 100% ünïcode');
});

test('an outside caller gets an error as a gRPC status', async ({ defer }) => {
  const get = unaryRoute(RECORDS.get, () => {
    throw new ShardlabError('NOT_FOUND', 'No such record.');
  });
  const { address } = await pair(defer, [get]);
  const error = await failureOf(callRaw(defer, address, '/shardlab.Records/Get', Buffer.alloc(0)));
  assert.deepEqual([error.code, error.details], [status.NOT_FOUND, 'No such record.']);
});

test('a malformed or oversized message fails its own call and no other', async ({ defer }) => {
  const { client, address } = await pair(defer, [getMap]);
  const send = (bytes) => failureOf(callRaw(defer, address, '/shardlab.Records/GetMap', bytes));
  const malformed = await send(Buffer.from([0x0a, 0xff, 0xff]));
  assert.equal(malformed.code, status.INVALID_ARGUMENT);
  assert.match(malformed.details, /GetMap is malformed/);
  const largest = await send(Buffer.alloc(MAX_MESSAGE_BYTES, 0xff));
  assert.match(largest.details, /GetMap is malformed/);
  const oversized = await send(Buffer.alloc(MAX_MESSAGE_BYTES + 1));
  assert.equal(oversized.code, status.INVALID_ARGUMENT);
  assert.match(oversized.details, /at most 32 MiB/);
  const answer = await callUnary(client, address, RECORDS.getMap, { knownVersion: 6 }, 5000);
  assert.equal(answer.version, 7);
});

test('a paused reader stops its sender within a few MiB, and delays no other call', async ({
  defer,
}) => {
  const total = 24;
  let sent = 0;
  const scan = route(RECORDS.scan, (call) => {
    const pump = () => {
      for (; call.writable && sent < total; sent++) {
        call.send({ segments: [{ rows: Buffer.alloc(2 * MIB) }] });
      }
      if (sent === total) call.close();
    };
    call.listen({ message: pump, drain: pump, close() {} });
  });
  const { client, address } = await pair(defer, [scan, getMap]);
  const stream = client.call(address, RECORDS.scan);
  const collected = collect(stream, {});
  stream.pause();
  for (let quietCalls = 0; quietCalls < 50; quietCalls++) {
    const before = sent;
    await callUnary(client, address, RECORDS.getMap, {}, 5000);
    if (sent !== before || sent === 0) quietCalls = 0;
  }
  assert.ok(sent <= 6, `${sent} messages of 2 MiB were sent`);
  stream.resume();
  const { messages, error } = await collected;
  assert.deepEqual([messages.length, error], [total, undefined]);
});

test('a dead server is unreachable, and a new one on its port is reached at once', async ({
  defer,
}) => {
  const hangUp = route(RECORDS.scan, (call) =>
    call.listen({ message: () => server.close(), close() {} }),
  );
  const { server, client, address } = await pair(defer, [hangUp]);
  assert.equal((await collect(client.call(address, RECORDS.scan), {})).error.code, 'UNREACHABLE');
  const refused = await failureOf(callUnary(client, address, RECORDS.getMap, {}, 5000));
  assert.equal(refused.code, 'UNREACHABLE');
  await pair(defer, [getMap], { port: Number(address.split(':')[1]) });
  assert.equal((await callUnary(client, address, RECORDS.getMap, {}, 5000)).version, 1);
});

test('a server hears that its client has cancelled', async ({ defer }) => {
  let heard;
  const closed = new Promise((resolve) => {
    heard = resolve;
  });
  const scan = route(RECORDS.scan, (call) =>
    call.listen({ message: () => call.send({}), close: heard }),
  );
  const { client, address } = await pair(defer, [scan]);
  const stream = client.call(address, RECORDS.scan);
  stream.listen({ message: () => stream.close(), close: () => assert.fail('heard its own close') });
  stream.send({});
  assert.equal((await closed).code, 'UNREACHABLE');
});

test('an error thrown by a listener crashes the process', async ({ defer }) => {
  let crash;
  const crashed = new Promise((resolve) => {
    crash = resolve;
  });
  const buggy = route(RECORDS.scan, (call) =>
    call.listen({ message: () => assert.fail('a bug'), close() {} }),
  );
  const { client, address } = await pair(defer, [buggy], { crash });
  collect(client.call(address, RECORDS.scan), {});
  assert.equal((await crashed).message, 'a bug');
});

test('the health service reports that the server is serving', async ({ defer }) => {
  const { address } = await pair(defer, [getMap]);
  const answer = await callRaw(defer, address, '/grpc.health.v1.Health/Check', Buffer.alloc(0));
  assert.deepEqual([...answer], [0x08, 1]);
});

test.run();
