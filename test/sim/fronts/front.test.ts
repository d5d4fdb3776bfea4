import './toy-front.js';

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sleep } from '../../../proto/host/time.js';
import { Cluster } from '../../../sim/cluster/cluster.js';
import { startCluster } from '../../../sim/launcher/launch.io.js';
import { VirtualRuntime } from '../../../sim/runtime/virtual/virtual-runtime.js';
import { preloading } from '../../harness/cli.js';

process.env.NODE_OPTIONS = preloading(new URL('toy-front.js', import.meta.url));
const OPTIONS = { nodes: 2, partitions: 4, toyPort: 0, webtoyPort: 0 };

/** A client's end, with all that it has heard. */
function dial(host, address) {
  const stream = host.connect(address.replace('http://', ''));
  let wake = () => {};
  const heard = { text: '', hasEnded: false, isClosed: false };
  const hear = (change) => {
    Object.assign(heard, change);
    wake();
  };
  stream.listen({
    data: (bytes) => hear({ text: heard.text + bytes.toString('latin1') }),
    end: () => hear({ hasEnded: true }),
    close: () => hear({ isClosed: true }),
  });
  const until = async (holds) => {
    while (!holds(heard))
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    return heard;
  };
  const ask = async (text) => {
    heard.text = '';
    stream.write(Buffer.from(text));
    return (await until(({ text, hasEnded, isClosed }) => text || hasEnded || isClosed)).text;
  };
  return { stream, heard, until, ask };
}

async function faultsReach(cluster, node, address) {
  const { host } = cluster.runtime;
  let line = dial(host, address);
  const timed = async (text) => {
    const startMs = host.elapsed();
    assert.is(await line.ask(text), text);
    return host.elapsed() - startMs;
  };
  assert.is(await line.ask('get'), 'top');
  for (const fault of [
    { do: 'cut', from: 'client', to: node },
    { do: 'cut', from: node, to: 'client' },
    { do: 'isolate', node },
    { do: 'pause', node },
  ]) {
    const { undo } = await cluster.fault(fault);
    const reply = line.ask('held');
    await sleep(host, 50);
    assert.is(line.heard.text, '', `${fault.do} holds the bytes`);
    await undo();
    assert.is(await reply, 'held');
  }
  await cluster.fault({ do: 'delay', between: ['client', node], by: 60 });
  assert.ok((await timed('late')) >= 115);
  await cluster.heal();
  await cluster.fault({ do: 'bandwidth', to: 'client', limit: 1000 });
  assert.ok((await timed('x'.repeat(100))) >= 95);
  await cluster.heal();

  await cluster.fault({ do: 'reset', between: ['client', node] });
  assert.not.ok((await line.until(({ isClosed }) => isClosed)).hasEnded);
  line = dial(host, address);
  assert.is(await line.ask('reset'), '');
  assert.not.ok(line.heard.hasEnded);

  line = dial(host, address);
  await timed('alive');
  await cluster.fault({ do: 'kill', node });
  await line.until(({ hasEnded, isClosed }) => hasEnded || isClosed);
  assert.is(await dial(host, address).ask('dead'), '');
  await cluster.heal();
  assert.is(await dial(host, address).ask('back'), 'back', 'it keeps its port');
  await cluster.settled();
}

async function pushesBackAndEndsInOrder(cluster) {
  const { host } = cluster.runtime;
  const { stream, until } = dial(host, cluster.webtoy);
  const sent = Buffer.alloc(32 * 2 ** 20, 'seven b');
  stream.pause();
  stream.write(sent);
  stream.end();
  await sleep(host, 300);
  assert.ok(stream.backlogBytes > 0, 'a reader that lags holds up the writer');
  await cluster.fault({ do: 'delay', node: 'webtoy', by: 1 });
  stream.resume();
  const { text, hasEnded } = await until(({ isClosed }) => isClosed);
  assert.ok(hasEnded && text === sent.toString('latin1'));
  await cluster.heal();
}

async function exercise(cluster) {
  const { host } = cluster.runtime;
  await cluster.client().put('toys', 1, { name: 'top' });
  const status = await cluster.status();
  const addresses = status.nodes.map(({ fronts }) => fronts.toy);
  assert.is(new Set(addresses).size, 2);
  assert.equal([status.toy, status.webtoy], [addresses[0], cluster.webtoy]);
  assert.match(cluster.webtoy, /^http:\/\/[\w.]+:\d+$/);
  assert.equal(JSON.parse(await dial(host, addresses[1]).ask('map')), addresses);

  await cluster.fault({ do: 'shout' });
  assert.is(await dial(host, cluster.webtoy).ask('hey'), 'HEY');
  assert.is(await dial(host, cluster.toy).ask('hey'), 'hey');
  await cluster.heal();

  await faultsReach(cluster, 'webtoy', cluster.webtoy);
  await faultsReach(cluster, 'n2', addresses[1]);
  await cluster.kill('n1');
  assert.is(cluster.toy, addresses[1], 'the address is that of a live node');
  assert.equal(cluster.crashes, []);
}

async function inVirtualTime(options, body) {
  const runtime = new VirtualRuntime({ seed: 3 });
  await runtime.run(async () => {
    const cluster = await Cluster.start(runtime, { ...OPTIONS, ...options });
    await body(cluster).finally(() => cluster.stop());
  });
  return runtime.traceHash();
}

test('faults reach both kinds of front in virtual time, the same way in every run', async () => {
  assert.is(await inVirtualTime({}, exercise), await inVirtualTime({}, exercise));
});

test('a simulated stream pushes back, and ends after all its bytes', async () => {
  await inVirtualTime({}, pushesBackAndEndsInOrder);
});

test('nodes take the next ports, and none takes that of a node that is down', async () => {
  await inVirtualTime({ toyPort: 7000 }, async (cluster) => {
    await cluster.kill('n2');
    await cluster.addNode();
    await cluster.restart('n2');
    await cluster.settled();
    const addresses = (await cluster.status()).nodes.map(({ fronts }) => fronts.toy);
    assert.equal(addresses, ['n1:7000', 'n2:7001', 'n3:7002']);
  });
});

test("a front's fault is refused by a cluster without that front", async () => {
  await inVirtualTime({ webtoyPort: undefined }, async (cluster) => {
    assert.match(await cluster.fault({ do: 'shout' }).catch(String), '--webtoy-port');
  });
});

test('on real processes too, and a gateway that crashes comes back by itself', async () => {
  const cluster: Cluster & { webtoy?; webtoyPid? } = await startCluster(OPTIONS);
  try {
    await pushesBackAndEndsInOrder(cluster);
    await exercise(cluster);
    const { webtoy, webtoyPid } = cluster;
    process.kill(webtoyPid, 'SIGKILL');
    while ([undefined, webtoyPid].includes(cluster.webtoyPid))
      await sleep(cluster.runtime.host, 20);
    assert.is(await dial(cluster.runtime.host, webtoy).ask('back'), 'back');
  } finally {
    await cluster.stop();
  }
});

test('a front turns away a connection past its limit, until another has closed', async () => {
  const runtime = new VirtualRuntime({ seed: 1 });
  await runtime.run(async () => {
    const cluster = await Cluster.start(runtime, OPTIONS);
    for (const [address, refusal] of [
      [cluster.toy, ''],
      [cluster.webtoy, 'full'],
    ]) {
      const lines = Array.from({ length: 8 }, () => dial(runtime.host, address));
      for (const line of lines) assert.is(await line.ask('in'), 'in');
      assert.is(await dial(runtime.host, address).ask('more'), refusal);
      assert.is(await lines[0].ask('reset'), '');
      assert.is(await dial(runtime.host, address).ask('more'), 'more');
    }
    await cluster.stop();
  });
});

test.run();
