import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { MARKS } from '../../../sim/dashboard/grid.js';
import { startCluster } from '../../../sim/index.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { allEnded, childrenOf } from '../../harness/processes.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();
const JSON_TYPE = { 'content-type': 'application/json' };

/** `fetch` would not send another Host. */
async function ask(url, { body, ...options } = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function act(url, action, headers = {}) {
  const body = typeof action === 'string' ? action : JSON.stringify(action);
  return ask(`${url}/actions`, { method: 'POST', headers: { ...JSON_TYPE, ...headers }, body });
}

/** Gives a function that waits for a view that `holds`. */
function watch(defer, url) {
  const socket = new WebSocket(`${url}/view`).on('error', () => {});
  defer(() => socket.terminate());
  const messages = on(socket, 'message');
  const view = {};
  return async (holds) => {
    do Object.assign(view, JSON.parse((await messages.next()).value[0]));
    while (!holds(view));
    return view;
  };
}

test('up names a dashboard that starts for its first visitor, serves only its own page, and ends with down', async ({
  defer,
}) => {
  const dir = temporaryFolder();
  defer(() => shardlab(['down', '--dir', dir]));
  const up = await shardlab(['up', '-d', '--json', '--nodes', 1, '--partitions', 4, '--dir', dir]);
  const { dashboard: url, feed } = JSON.parse(up.stdout);
  assert.equal(
    JSON.parse((await shardlab(['status', '--json', '--dir', dir])).stdout).dashboard,
    url,
  );
  const launcher = JSON.parse(readFileSync(`${dir}/cluster.json`, 'utf8')).launcher.pid;
  const before = childrenOf(launcher);
  const dashboards = () => childrenOf(launcher).filter((pid) => !before.includes(pid));

  const page = await ask(url);
  assert.match(page.body, /^<!doctype html>.*default-src 'none'/s);
  assert.equal(page.headers['content-security-policy'], "frame-ancestors 'none'");
  assert.equal(dashboards().length, 1);

  const kill = { do: 'kill', node: 'n1' };
  const strangers = [
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { host: 'other.test' },
    { host: 'localhost.other.test', origin: 'http://localhost.other.test' },
  ];
  for (const headers of strangers) {
    for (const path of ['/', '/metrics', '/partitions/0']) {
      assert.equal((await ask(url + path, { headers })).status, 403);
    }
    assert.equal((await act(url, kill, headers)).status, 403);
    for (const address of [`${url}/view`, feed]) {
      const refusal = await failureOf(once(new WebSocket(address, { headers }), 'open'));
      assert.match(refusal.message, /40[13]/);
    }
  }
  assert.equal((await act(url, kill, { 'content-type': 'text/plain' })).status, 415);
  assert.equal((await ask(`${url}/actions`)).status, 405);
  assert.equal((await act(url, ' '.repeat(2000))).status, 413);
  assert.equal((await ask(`${url}/partitions/4`)).status, 404);
  for (const [action, cause] of [
    ['{', /not JSON/],
    [{ do: 'load', records: 1e9 }, /5000000/],
    [{ do: 'kill', node: 'n9' }, /no node "n9"/],
  ]) {
    const { status, body } = await act(url, action, { origin: url });
    assert.equal(status, 400);
    assert.match(body, cause);
  }

  const [first] = dashboards();
  // A visitor who is handed to a process that never takes the connection gets the next process.
  process.kill(first, 'SIGSTOP');
  const metrics = ask(`${url}/metrics`);
  await shardlab(['status', '--dir', dir]);
  process.kill(first, 'SIGKILL');
  assert.match((await metrics).body, /node_state{node="n1",state="active"} 1/);
  const all = childrenOf(launcher);
  await shardlab(['down', '--dir', dir]);
  await allEnded(all);
});

test('the view and the metrics follow a load, a kill, a checked scan and a new coordinator', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 2, partitions: 16, dashboard: true });
  defer(() => cluster.stop());
  const url = cluster.dashboard;
  const until = watch(defer, url);
  const first = await until(({ cluster }) => cluster.settled);
  assert.deepEqual(first.machines.replica.states, {
    absent: 0,
    learner: 0,
    backup: 16,
    recovering: 0,
    primary: 16,
  });

  assert.equal((await act(url, { do: 'load', records: 300 })).status, 204);
  await until(({ nodes }) => nodes.every(({ records }) => records === 300));
  const metrics = await ask(`${url}/metrics`);
  assert.match(metrics.headers['content-type'], /^text\/plain; version=0\.0\.4/);
  assert.match(metrics.body, /^shardlab_node_records{node="n2"} 300$/m);
  assert.match(metrics.body, /^# TYPE shardlab_node_writes_total counter$/m);
  assert.match(metrics.body, /^shardlab_partitions_lost 0$/m);
  const written = [...metrics.body.matchAll(/^shardlab_node_writes_total\S+ (\d+)$/gm)];
  assert.ok(Number(written[0][1]) + Number(written[1][1]) >= 300, 'a load counts each record');

  await cluster.client().delete(first.work.set, 7);
  await act(url, { do: 'kill', node: 'n2' });
  await act(url, { do: 'scan', strategy: 'per-partition', seconds: 0 });
  const { scans, events } = await until(
    ({ scans, grid }) => scans[0]?.state === 'done' && !grid.owners.includes(2),
  );
  assert.deepEqual(scans[0].check, {
    strategy: 'per-partition',
    expected: 300,
    duplicates: 0,
    outstanding: 1,
  });
  assert.equal(scans[0].finished, '0-15');
  assert.deepEqual(
    events.flatMap(({ text, isFault }) => (isFault ? text : [])),
    ['n2 killed'],
  );

  await until(({ cluster }) => cluster.underReplicated === 16);
  await cluster.admin.configure({ rebuildDelayMs: 0 });
  await cluster.admin.settled();
  // The view is made from one status, so the second to come was made after the cluster settled.
  for (const _ of [1, 2]) await until(() => true);
  assert.match((await ask(`${url}/metrics`)).body, /^shardlab_settled 0$/m);

  await cluster.restart('coordinator');
  await cluster.kill('n1');
  await until(({ grid }) => grid.marks.every((mark) => MARKS[mark] === 'lost'));
  const history = JSON.parse((await ask(`${url}/partitions/0`)).body);
  assert.deepEqual(history.at(0).inSync.toSorted(), ['n1', 'n2']);
  assert.deepEqual([history.at(-1).inSync, history.at(-1).isLost], [['n1'], true]);
});

test("the buttons write to no user's set, and the count of loaded records follows a truncation", async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 1, partitions: 4, dashboard: true });
  defer(() => cluster.stop());
  const [url, client] = [cluster.dashboard, cluster.client()];
  const users = ['test.sample', 'test.traffic', 'dashboard.sample', 'dashboard.traffic'];
  for (const set of users) await client.put(set, 7, { mine: true });
  const until = watch(defer, url);
  const { work } = await until(({ cluster }) => cluster.settled);
  await act(url, { do: 'traffic', on: true });
  await act(url, { do: 'scan', strategy: 'per-partition', seconds: 0 });
  await until(
    ({ scans, samples }) => scans[0]?.state === 'done' && samples.at(-1)?.writeWorstMs > 0,
  );
  await act(url, { do: 'traffic', on: false });
  for (const set of users) {
    assert.deepEqual((await client.get(set, 7)).bins, { mine: true });
    assert.equal(await client.count(set), 1);
  }

  await cluster.admin.catalog.truncate('dashboard.sample');
  assert.equal((await until(() => true)).work.loaded, 20_000);
  await cluster.admin.catalog.truncate(work.set);
  await until(({ work }) => work.loaded === 0);
});

test('a dashboard port in use is named, and the folder stays free', async ({ defer }) => {
  const taken = createServer().listen(0, '127.0.0.1');
  defer(() => taken.close());
  await once(taken, 'listening');
  const dir = temporaryFolder();
  const dashboardPort = taken.address().port;
  const { message } = await failureOf(startCluster({ dir, dashboard: true, dashboardPort }));
  assert.match(message, /EADDRINUSE.*--dashboard-port/);
  assert.ok(!existsSync(`${dir}/cluster.json`));
});

test.run();
