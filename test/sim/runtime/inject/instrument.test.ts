import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { sleep } from '../../../../proto/host/time.js';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import { instrument } from '../../../../sim/runtime/inject/instrument.js';
import { tests } from '../../../harness/suite.js';
import { bareWorld, flood, serveTalk } from '../../cluster/rig.js';

const test = tests();

const QUIET = { conditions: [], observe: false, gates: [] };
const IN = { from: 'n1', to: 'n2' };
const OUT = { from: 'n2', to: 'n1' };

/** A call from n1 to an instrumented n2, over a network that takes next to no time. */
async function openCall() {
  const rig = bareWorld({ network: { latency: 0, jitter: 0, bandwidth: '1000GB' } });
  const { host, applyFaults } = instrument(rig.spawn('n2').host, QUIET, {});
  const ids = new Map();
  const impose = (...conditions) => {
    for (const condition of conditions) if (!ids.has(condition)) ids.set(condition, ids.size);
    applyFaults({
      ...QUIET,
      conditions: conditions.map((each) => ({ ...each, id: ids.get(each) })),
    });
  };
  const talk = await serveTalk(host);
  const n1 = rig.spawn('n1').host;
  const client = talk.dial(n1);
  await rig.pass(10);
  return { ...rig, n1, n2: host, impose, talk, client, server: talk.calls[0] };
}

test('a one-way cut holds messages and closes, in that direction only, until healed', async () => {
  const { client, server, impose, pass } = await openCall();
  impose({ kind: 'cut', ...OUT });
  client.stream.send('question');
  await pass(10);
  server.stream.send('answer');
  server.stream.close();
  await pass(60_000);
  assert.equal([server.heard, client.heard], [['question'], []]);
  impose();
  await pass(10);
  assert.equal(client.heard, ['answer', 'closed OK']);
});

test('a call made and given up during a cut reaches its server late', async () => {
  const { talk, n1, impose, pass } = await openCall();
  impose({ kind: 'cut', ...IN });
  const { stream } = talk.dial(n1);
  stream.send('stale');
  stream.close();
  await pass(1000);
  assert.is(talk.calls.length, 1);
  impose();
  await pass(10);
  assert.equal(talk.calls[1].heard, ['stale', 'closed UNREACHABLE']);
});

test('a cut pushes back on both senders, and loses nothing', async () => {
  const { client, server, impose, pass } = await openCall();
  impose({ kind: 'cut', ...IN }, { kind: 'cut', ...OUT });
  const sent = [0, 0];
  for (let round = 0; round < 20; round++) {
    sent[0] += flood(client.stream);
    sent[1] += flood(server.stream);
    await pass(10);
  }
  assert.ok(Math.max(...sent) < 1500);
  const drains = client.drains;
  impose();
  await pass(100);
  assert.equal([server.heard.length, client.heard.length], sent);
  assert.equal([client.drains > drains, server.drains], [true, 1]);
});

test('the launcher, and processes that a condition excepts, get through', async () => {
  const { talk, host, spawn, impose, pass } = await openCall();
  impose({ kind: 'cut', from: '*', to: 'n2', except: ['n3'] });
  for (const caller of [host, spawn('n3').host, spawn('client').host]) talk.dial(caller);
  await pass(10);
  assert.equal(talk.calls.map(({ stream }) => stream.caller).sort(), ['launcher', 'n1', 'n3']);
});

test('delays add up, and do not slow a stream of messages', async () => {
  const { client, server, impose, pass } = await openCall();
  impose({ kind: 'delay', delayMs: 100, ...IN }, { kind: 'delay', delayMs: 50, ...IN });
  for (const text of 'abc') client.stream.send(text);
  await pass(1000);
  // Timers tick in whole milliseconds.
  const onTime = server.times.map((atMs) => atMs >= 160 && atMs < 161.1);
  assert.equal(onTime, [true, true, true]);
});

test("calls share a link's bandwidth in turns, and lifting the limit frees them", async () => {
  const { client, server, talk, n1, impose, pass } = await openCall();
  const second = talk.dial(n1);
  await pass(10);
  impose({ kind: 'bandwidth', bytesPerSecond: 10_000, ...OUT });
  for (let count = 0; count < 50; count++) server.stream.send('x'.repeat(1000));
  talk.calls[1].stream.send('x'.repeat(1000));
  await pass(1050);
  assert.equal([client.heard.length, second.times.map(Math.round)], [9, [320]]);
  impose();
  await pass(5);
  assert.is(client.heard.length, 50);
});

test('small messages keep pace with their sender beside a call that fills the link', async () => {
  const { server, talk, n1, impose, pass } = await openCall();
  const second = talk.dial(n1);
  await pass(10);
  impose({ kind: 'bandwidth', bytesPerSecond: 100_000, ...OUT });
  for (let count = 0; count < 30; count++) server.stream.send('x'.repeat(10_000));
  for (let count = 0; count < 100; count++) {
    talk.calls[1].stream.send('x');
    await pass(10);
  }
  await pass(250);
  assert.is(second.heard.length, 100);
});

test('a reset breaks the open calls at both ends, once', async () => {
  const { client, server, talk, n1, impose, pass } = await openCall();
  const reset = { kind: 'reset', ...IN };
  impose(reset);
  const later = talk.dial(n1);
  await pass(10);
  impose(reset, { kind: 'delay', delayMs: 1, ...IN });
  await pass(10);
  const broken = ['closed UNREACHABLE'];
  assert.equal([client.heard, server.heard, later.heard], [broken, broken, []]);
});

test('dropping loses exactly the next requests of its method, whatever else changes', async () => {
  const { client, server, impose, pass } = await openCall();
  const drop = { kind: 'drop', method: 'Talk', count: 2, ...IN };
  for (const text of 'abcd') {
    impose(drop, { kind: 'drop', method: 'Other', count: 9, ...IN });
    client.stream.send(text);
    await pass(10);
  }
  assert.equal([server.heard, client.heard], [['c', 'd'], []]);
});

test('failing breaks the stream, and the next call works', async () => {
  const { client, server, talk, n1, impose, pass } = await openCall();
  impose({ kind: 'fail', method: 'Talk', count: 1, ...IN });
  for (const text of 'ab') client.stream.send(text);
  await pass(10);
  talk.dial(n1).stream.send('c');
  await pass(10);
  const broken = ['closed UNREACHABLE'];
  assert.equal([client.heard, server.heard, talk.calls[1].heard], [broken, broken, ['c']]);
});

test('whatever conditions come and go, every message arrives once and in order', () => {
  const steps = ['ask', 'ask', 'answer', 'answer', 'pause', 'resume', 'wait', 0, 1, 2, 3, 4, 5];
  const conditions = [IN, OUT].flatMap((direction) => [
    { kind: 'cut', ...direction },
    { kind: 'delay', delayMs: 7, ...direction },
    { kind: 'bandwidth', bytesPerSecond: 300, ...direction },
  ]);
  const script = fc.array(fc.constantFrom(...steps), { minLength: 40, maxLength: 80 });
  const property = fc.asyncProperty(script, async (chosen) => {
    const { client, server, impose, pass } = await openCall();
    const [asked, answered, holding] = [[], [], new Set()];
    for (const step of chosen) {
      if (step === 'ask') client.stream.send(`${asked.push(`${asked.length + 1}`)}`);
      else if (step === 'answer') server.stream.send(`${answered.push(`${answered.length + 1}`)}`);
      else if (step === 'pause' || step === 'resume') server.stream[step]();
      else if (step === 'wait') await pass(5);
      else {
        if (!holding.delete(conditions[step])) holding.add(conditions[step]);
        impose(...holding);
      }
    }
    impose();
    server.stream.resume();
    await pass(10);
    assert.equal([server.heard, client.heard], [asked, answered]);
  });
  return fc.assert(property, { seed: 1, numRuns: 150 });
});

test('skew shifts the wall clock only', async () => {
  const { n1, n2, impose } = await openCall();
  const skew = (process, offsetMs) => ({ kind: 'skew', process, offsetMs });
  impose(skew('n2', -5000), skew('n2', 1000), skew('n1', 77));
  assert.equal([n2.now() - n1.now(), n2.elapsed()], [-4000, n1.elapsed()]);
});

test('only armed gates hold, and transitions are told only on request', async () => {
  const rig = bareWorld();
  const seen = [];
  const watcher = { transition: (step) => seen.push(step), gate: () => sleep(rig.host, 30) };
  const { host, applyFaults } = instrument(rig.spawn('n1').host, QUIET, watcher);
  const handoff = { machine: 'migration', to: 'handoff' };
  host.observe(handoff);
  assert.is(host.gate(handoff), undefined);
  applyFaults({ ...QUIET, observe: true, gates: [{ machine: 'migration', state: 'handoff' }] });
  host.observe(handoff);
  assert.is(host.gate({ machine: 'migration', to: 'done' }), undefined);
  await rig.run(() => host.gate(handoff));
  assert.equal([seen, host.elapsed()], [[handoff], 30]);
});

test('a cut holds and releases over real gRPC too', async ({ defer }) => {
  const [n1, n2] = [createProcessHost('n1'), createProcessHost('n2')];
  for (const host of [n1, n2]) defer(() => host.close());
  const cut = { ...QUIET, conditions: [{ id: 1, kind: 'cut', ...OUT }] };
  const { host, applyFaults } = instrument(n2, cut, {});
  const order = [];
  const talk = await serveTalk(host, (_, { stream }) => {
    stream.send('answer');
    stream.close();
    host.after(100, () => {
      order.push('healed');
      applyFaults(QUIET);
    });
  });
  await new Promise((resolve) => {
    talk.dial(n1, (news) => order.push(news) && news !== 'answer' && resolve()).stream.send('ask');
  });
  assert.equal(order, ['healed', 'answer', 'closed OK']);
});

test.run();
