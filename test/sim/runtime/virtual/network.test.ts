import * as assert from 'uvu/assert';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { tests } from '../../../harness/suite.js';
import { bareWorld, flood, serveTalk, TALK, tap } from '../../cluster/rig.js';

const test = tests();

/** A call from n1 to n2, open at both ends. */
async function openCall(options) {
  const rig = bareWorld(options);
  const [n1, n2] = [rig.spawn('n1'), rig.spawn('n2')];
  const talk = await serveTalk(n2.host);
  const client = talk.dial(n1.host);
  await rig.pass(100);
  return { ...rig, n1, n2, talk, client, server: talk.calls[0] };
}

test('messages arrive in order, within the latency and its jitter', async () => {
  const { client, server, pass } = await openCall({ network: { latency: '10ms', jitter: '5ms' } });
  const sent = Array.from({ length: 100 }, (_, index) => `${index}`);
  for (const text of sent) client.stream.send(text);
  await pass(100);
  assert.equal(server.heard, sent);
  assert.is(server.stream.caller, 'n1');
  assert.ok(server.times.every((atMs) => atMs >= 110 && atMs < 115.1));
  assert.ok(new Set(server.times).size > 1);
});

test("a server's error comes after its messages, and waits while the client is paused", async () => {
  const { client, server, pass } = await openCall();
  client.stream.pause();
  server.stream.send('last');
  server.stream.close(new ShardlabError('NOT_FOUND', 'No such thing.'));
  server.stream.send('too late');
  await pass(10);
  client.stream.resume();
  assert.equal(client.heard, []);
  await pass(10);
  assert.equal([client.heard, server.heard], [['last', 'closed NOT_FOUND'], []]);
});

test('a client that cancels hears nothing more, and its server hears of it', async () => {
  const { client, server, n1, n2, pass } = await openCall();
  server.stream.send('unread');
  client.stream.close();
  await pass(10);
  n1.kill();
  n2.kill();
  await pass(10);
  assert.equal([client.heard, server.heard], [[], ['closed UNREACHABLE']]);
});

test('a killed server breaks its calls, paused or not, refuses new ones and says no more', async () => {
  const { client, server, n1, n2, talk, pass } = await openCall();
  const paused = talk.dial(n1.host);
  paused.stream.pause();
  await pass(10);
  n2.kill();
  server.stream.send('from the grave');
  const later = talk.dial(n1.host);
  await pass(10);
  for (const end of [client, paused, later]) assert.equal(end.heard, ['closed UNREACHABLE']);
  assert.equal(server.heard, []);
});

test('a paused server is silent, and catches up when resumed', async () => {
  const { client, server, world, n2, pass } = await openCall();
  world.scheduler.pause(n2.actor);
  client.stream.send('one');
  client.stream.send('two');
  await pass(60_000);
  assert.equal([client.heard, server.heard], [[], []]);
  world.scheduler.resume(n2.actor);
  await pass(1);
  assert.equal(server.heard, ['one', 'two']);
});

test('a reader that lags pushes back, and the sender hears when it has caught up', async () => {
  const { client, server, pass } = await openCall({ network: { windowBytes: 64 * 1024 } });
  client.stream.pause();
  assert.is(flood(server.stream), 64);
  await pass(1000);
  assert.equal([server.stream.writable, server.drains], [false, 0]);
  client.stream.resume();
  await pass(10);
  assert.equal([server.stream.writable, server.drains, client.heard.length], [true, 1, 64]);
});

test("senders share a receiver's bandwidth, and a small message slips past them", async () => {
  const { client, server, spawn, talk, world, n1, pass } = await openCall({
    network: { bandwidth: '1MB' },
  });
  client.stream.send('x'.repeat(500_000));
  talk.dial(spawn('n3').host).stream.send('x'.repeat(500_000));
  talk.dial(n1.host).stream.send('heartbeat');
  await pass(2000);
  const tookMs = (bytes) =>
    talk.calls.flatMap((call) => (call.heard[0].length === bytes ? call.times[0] - 100 : []));
  assert.equal(
    tookMs(500_000).map((ms) => Math.round(ms / 10)),
    [50, 100],
  );
  assert.ok(tookMs(9)[0] < 3);
  assert.is(server.heard.length, 1);
  assert.ok(world.network.traffic('n2').receivedBytes >= 1_000_009);
});

test('a malformed message closes the call at both ends', async () => {
  const { n2, talk, pass } = await openCall();
  const decode = () => assert.unreachable('not text');
  const client = tap(n2.host, n2.host.call(talk.address, { ...TALK, response: { decode } }));
  await pass(10);
  talk.calls[1].stream.send('garbage');
  await pass(10);
  assert.equal([client.heard, talk.calls[1].heard], [['closed PARAMETER'], ['closed UNREACHABLE']]);
});

test('the trace hash depends on the seed, the bytes and the time, and nothing else', async () => {
  const hash = async (seed, text, waitMs) => {
    const { client, world, pass } = await openCall({ seed });
    await pass(waitMs);
    client.stream.send(text);
    await pass(10);
    return world.wires.trace.digest();
  };
  const long = 'x'.repeat(100_000);
  const cases = [
    [1, 'a', 1],
    [2, 'a', 1],
    [1, 'b', 1],
    [1, 'a', 2],
    [1, `${long}a`, 1],
    [1, `${long}b`, 1],
  ];
  const hashes = await Promise.all(cases.map((each) => hash(...each)));
  assert.is(new Set(hashes).size, cases.length);
  assert.is(await hash(...cases[0]), hashes[0]);
});

test.run();
