import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import fc from 'fast-check';
import { ShardlabError } from '../../../proto/base/errors.js';
import { MAX_MESSAGE_BYTES } from '../../../proto/base/limits.js';
import { RECORDS } from '../../../proto/base/methods.js';
import { FRAME, FrameReader, frameOf } from '../../../proto/os/framed/frames.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { route } from '../../../proto/rpc/calls.js';
import { certificate } from '../../harness/access.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const MIB = 2 ** 20;
const { exchange } = RECORDS;

async function pair(defer, handle) {
  const [server, client] = ['n1', 'n2'].map((name) => createProcessHost(name));
  defer(() => server.close());
  defer(() => client.close());
  return { server, client, address: await server.serve([route(exchange, handle)]) };
}

function collect(stream, request = {}) {
  return new Promise((resolve) => {
    const responses = [];
    stream.listen({
      message: (message) => responses.push(...message.responses),
      close: (error) => resolve({ responses, error }),
    });
    stream.send(request);
  });
}

const answerOnce = (call) =>
  call.listen({
    message() {
      call.send({ responses: [{ tag: 7 }] });
      call.close();
    },
    close() {},
  });

test('frames come out whole, however the connection cuts them', () => {
  const frame = fc.record({
    kind: fc.integer({ min: 1, max: 4 }),
    payload: fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes)),
  });
  const cuts = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
  const property = fc.property(fc.array(frame), cuts, (frames, lengths) => {
    const bytes = Buffer.concat(frames.map(({ kind, payload }) => frameOf(kind, payload)));
    const reader = new FrameReader();
    const read = [];
    for (let at = 0, piece = 0; at < bytes.length; piece++) {
      const end = at + lengths[piece % lengths.length];
      reader.add(bytes.subarray(at, end));
      at = end;
      for (let next = reader.next(40); next; next = reader.next(40)) read.push(next);
    }
    assert.deepEqual(read.map(Object.values), frames.map(Object.values));
  });
  fc.assert(property, { seed: 1 });
});

for (const [carrier, method] of [
  ['frames', exchange],
  ['gRPC', { ...exchange, isFramed: false }],
]) {
  test(`over ${carrier}, an error arrives after all that was sent before it`, async ({ defer }) => {
    const rowOf = (tag) => Buffer.alloc(1 + 997 * tag, tag);
    const { client, address } = await pair(defer, (call) =>
      call.listen({
        message() {
          for (let tag = 0; tag < 200; tag++) call.send({ responses: [{ tag, row: rowOf(tag) }] });
          call.close(new ShardlabError('PARTITION_LOST', `Lost, ${call.caller}: ünïcode`));
        },
        close() {},
      }),
    );
    const { responses, error } = await collect(client.call(address, method));
    assert.equal(responses.length, 200);
    for (const [tag, { row }] of responses.entries()) assert.ok(rowOf(tag).equals(row), `${tag}`);
    assert.deepEqual([error.code, error.message], ['PARTITION_LOST', 'Lost, n2: ünïcode']);
  });
}

test('a paused reader stops its sender, and then gets the rest', async ({ defer }) => {
  const total = 48;
  let sent = 0;
  let isFirst = true;
  const { client, address } = await pair(defer, (call) => {
    if (!isFirst) return answerOnce(call);
    isFirst = false;
    const pump = () => {
      for (; call.writable && sent < total; sent++)
        call.send({ responses: [{ row: Buffer.alloc(2 * MIB, sent) }] });
      if (sent === total) call.close();
    };
    call.listen({ message: pump, drain: pump, close() {} });
  });
  const stream = client.call(address, exchange);
  const collected = collect(stream);
  stream.pause();
  for (let quietCalls = 0; quietCalls < 30; quietCalls++) {
    const before = sent;
    await collect(client.call(address, exchange));
    if (sent !== before || sent === 0) quietCalls = 0;
  }
  // The kernel's buffers at both ends hold some.
  assert.ok(sent <= total / 2, `${sent} messages of 2 MiB were sent`);
  stream.resume();
  const { responses, error } = await collected;
  assert.equal(error, undefined);
  assert.deepEqual(
    responses.map(({ row }) => row.at(-1)),
    [...Array(total).keys()],
  );
});

test('each end hears that the other has gone', async ({ defer }) => {
  let heard;
  const left = new Promise((resolve) => {
    heard = resolve;
  });
  const { server, client, address } = await pair(defer, (call) =>
    call.listen({ message: () => call.send({}), close: heard }),
  );
  const leaving = client.call(address, exchange);
  leaving.listen({ message: () => leaving.close(), close: () => assert.fail('its own close') });
  leaving.send({});
  assert.equal((await left).code, 'UNREACHABLE');

  const staying = client.call(address, exchange);
  const broken = new Promise((close) => staying.listen({ message: () => server.close(), close }));
  staying.send({});
  assert.equal((await broken).code, 'UNREACHABLE');
  assert.match((await collect(client.call(address, exchange))).error.message, /ECONNREFUSED/);
});

test('a bad opening or a message too large ends its own call and no other', async ({ defer }) => {
  const { client, address } = await pair(defer, answerOnce);
  for (const opening of [
    frameOf(FRAME.OPEN, Buffer.from([0x0a, 0xff, 0xff])),
    frameOf(FRAME.OPEN),
    Buffer.from([FRAME.OPEN, 0, 1, 0, 0]),
  ]) {
    const socket = connect(Number(address.split(':')[1]), '127.0.0.1');
    socket.resume().write(opening);
    await once(socket, 'close');
    assert.equal(socket.bytesRead, 0);
  }
  const huge = { clusterId: 'x'.repeat(MAX_MESSAGE_BYTES) };
  assert.equal((await collect(client.call(address, exchange), huge)).error.code, 'TOO_BIG');
  assert.equal((await collect(client.call(address, exchange))).responses[0].tag, 7);
});

test('a server of another kind is unreachable', async ({ defer }) => {
  const client = createProcessHost('n2');
  const stranger = createServer((socket) =>
    socket.resume().end('HTTP/1.1 400 Bad Request\r\n\r\n'),
  );
  defer(() => client.close());
  defer(() => stranger.close());
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  const { error } = await collect(client.call(`127.0.0.1:${stranger.address().port}`, exchange));
  assert.equal(error.code, 'UNREACHABLE');
});

test('a call over TLS names its server, for a proxy that routes by name', async ({ defer }) => {
  const { tlsCert } = await certificate('DNS:localhost');
  const client = createProcessHost('n2', { access: { ca: readFileSync(tlsCert) } });
  const names = [];
  const proxy = createTlsServer({
    SNICallback: (name, done) => names.push(name) && done(new Error('no route')),
  });
  defer(() => client.close());
  defer(() => proxy.close());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  await collect(client.call(`localhost:${proxy.address().port}`, exchange));
  assert.deepEqual(names, ['localhost']);
});

test.run();
