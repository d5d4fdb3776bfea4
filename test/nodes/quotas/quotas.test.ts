import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SCANS } from '../../../proto/base/methods.js';
import { Bucket } from '../../../proto/host/bucket.js';
import { hashOf } from '../../../proto/host/keyring.js';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, follow, holdersOf, simulate, sorted } from '../../harness/virtual.js';

const test = tests();
const ADD = { operations: [{ op: 'add', bin: 'n', value: 1 }] };
const USERS = [
  { name: 'ada', role: 'write', readQuota: 200, writeQuota: 100 },
  { name: 'slow', role: 'write', readQuota: 1, writeQuota: 1 },
  { name: 'bo', role: 'write' },
  { name: 'guest', role: 'read' },
  { name: 'ops', role: 'admin' },
].map((user) => ({ ...user, tokenSha256: hashOf(user.name) }));

/** As `simulate`. `as(name)` gives a new client of that user, and `timed(work)` its seconds. */
const withUsers = (options, body) =>
  simulate({ users: USERS, ...options }, (world) => {
    const { cluster, runtime } = world;
    const timed = async (work) => {
      const startMs = runtime.elapsedMs;
      await work();
      return (runtime.elapsedMs - startMs) / 1000;
    };
    return body({ ...world, timed, as: (token) => cluster.client({ token }) });
  });

/** Sends `rate` requests a second. Gives how each ended: "ok" or an error's code, and when. */
async function offer(runtime, rate, seconds, request) {
  const ends = [];
  for (let sent = 0; sent < rate * seconds; ) {
    for (let each = 0; each < rate / 10; each++) {
      const ending = (code) => ({ code, atMs: runtime.elapsedMs });
      ends.push(
        request(sent++).then(
          () => ending('ok'),
          ({ code }) => ending(code),
        ),
      );
    }
    await runtime.sleep(100);
  }
  return Promise.all(ends);
}

const count = (ends, code = 'ok') => ends.filter((end) => end.code === code).length;
const within = (value, least, most) =>
  assert.ok(value >= least && value <= most, `${value} is not from ${least} to ${most}`);

test('a bucket never gives more than its rate, its size and one request', () => {
  const draw = fc.tuple(fc.nat(300), fc.nat(50), fc.nat(200));
  const property = fc.property(fc.integer({ min: 1, max: 500 }), fc.array(draw), (rate, draws) => {
    const bucket = new Bucket();
    let [now, given] = [0, 0];
    for (const [waitMs, least, more] of draws) {
      now += waitMs;
      const records = bucket.draw(rate, now, least + more, least);
      assert.ok(records === 0 || (records >= least && records <= least + more));
      given += records;
      assert.ok(given <= (rate * now) / 1000 + Math.max(2, rate) + 50);
    }
  });
  fc.assert(property, { seed: 1 });
});

for (const [nodes, spread] of [
  [1, 1000],
  [5, 1000],
  [5, 1],
]) {
  test(`two clients of a user share its quotas: ${nodes} nodes, ${spread} keys`, () =>
    withUsers({ nodes, replicas: 1 }, async ({ as, runtime }) => {
      const [clients, bo] = [[as('ada'), as('ada')], as('bo')];
      const [gets, puts, others] = await Promise.all([
        offer(runtime, 500, 5, (n) => clients[n % 2].get('users', n % spread)),
        offer(runtime, 300, 5, (n) => clients[n % 2].put('users', n % spread, { n })),
        offer(runtime, 300, 5, (n) => bo.put('others', n, { n })),
      ]);
      within(count(gets), 200 * 5, 200 * 6);
      within(count(puts), 100 * 5, 100 * 6);
      for (const ends of [gets, puts])
        assert.equal(count(ends) + count(ends, 'QUOTA_EXCEEDED'), ends.length);
      assert.equal(count(others), others.length);
    }));
}

test('a user within its quota is never refused, even in a burst on one key', () =>
  withUsers({ nodes: 5 }, async ({ as, runtime }) => {
    const [ada, slow] = [as('ada'), as('slow')];
    await Promise.all(Array.from({ length: 200 }, () => ada.get('users', 1)));
    await runtime.sleep('1s');
    assert.equal(count(await offer(runtime, 190, 5, (n) => ada.get('users', n))), 950);
    for (let key = 0; key < 10; key++) {
      await slow.put('users', key, { key });
      await runtime.sleep('1s');
    }
  }));

test('putMany counts records, writes none that it is refused, and can wait instead', () =>
  withUsers({}, async ({ as, client, timed }) => {
    const records = Array.from({ length: 600 }, (_, key) => ({ key, bins: { key } }));
    const error = await failureOf(as('ada').putMany('users', records));
    assert.deepEqual([error.resultCode, error.inDoubt], [83, false]);
    const written = [];
    await follow(client.scan('users'), (_, record) => written.push(record.partition));
    within(written.length, 1, 150);
    assert.ok(written.every((partition) => !error.partitions.includes(partition)));
    within(await timed(() => as('ada').putMany('users', records, { wait: true })), 5, 8);
    assert.equal((await follow(client.scan('users'))).length, 600);
  }));

test('a scan runs at what the quota leaves, and takes nothing from gets or other users', () =>
  withUsers({}, async ({ as, client, runtime, timed }) => {
    const keys = await fill(client, 1500);
    const ada = as('ada');
    const scan = async (options) =>
      assert.deepEqual(sorted(await follow(ada.scan('users', options))), keys);
    within(await timed(scan), 6.5, 8.5);
    within(await timed(() => Promise.all([scan(), scan()])), 14, 17);
    within(await timed(() => follow(ada.scan('users', { where: 'name = "none"' }))), 6.5, 8.5);

    const beside = timed(() => scan({ priority: 'high' }));
    const gets = offer(runtime, 150, 10, (n) => ada.get('users', n));
    await runtime.sleep('1s');
    within(await timed(() => follow(as('bo').scan('users', { priority: 'low' }))), 0, 0.2);
    assert.equal(count(await gets), 1500);
    within(await beside, 14, 16.5);

    within(await timed(() => scan({ rps: 150 })), 9.5, 10.5);
    assert.equal((await failureOf(scan({ rps: 201 }))).resultCode, 83);
  }));

test('a scan that its user starves waits, and does not fail', () =>
  withUsers({ nodes: 2 }, async ({ as, client, runtime }) => {
    const keys = await fill(client, 20);
    const slow = as('slow');
    const flood = offer(runtime, 10, 45, (n) => slow.get('users', n));
    const scan = slow.scan('users');
    assert.deepEqual(sorted(await follow(scan)), keys);
    assert.equal(scan.progress().resumes, 0);
    await flood;
  }));

test("a job draws on its user's quotas", () =>
  withUsers({}, async ({ as, client, runtime, timed }) => {
    await fill(client, 1000);
    const ada = as('ada');
    const job = async (user, options, changed) => {
      const { id } = await user.jobs.run('users', { ...ADD, ...options });
      assert.equal((await user.jobs.wait(id)).changed, changed);
    };
    const puts = offer(runtime, 50, 10, (n) => ada.put('others', n, { n }));
    const own = timed(() => job(ada, {}, 1000));
    within(await timed(() => job(as('bo'), {}, 1000)), 0, 1);
    within(await own, 14, 17);
    assert.equal(count(await puts), 500);
    within(await timed(() => job(ada, { where: 'name = "name7"' }, 1)), 4, 7);
    assert.equal((await failureOf(job(ada, { rps: 101 }))).resultCode, 83);
  }));

test('with the coordinator down, the quota still holds and is still given', () =>
  withUsers({}, async ({ as, cluster, runtime }) => {
    const ada = as('ada');
    await ada.get('users', 0);
    for (const kind of ['kill', 'pause']) {
      const outage = await cluster.fault({ do: kind, node: 'coordinator' });
      within(count(await offer(runtime, 400, 5, (n) => ada.get('users', n))), 900, 1200);
      await outage.undo();
      await cluster.settled();
      // One key gets the whole of it again.
      within(count(await offer(runtime, 400, 3, () => ada.get('users', 1))), 500, 900);
    }
  }));

test('a write that may have been applied is never reported as refused', () =>
  withUsers({}, async ({ as, client, cluster, runtime }) => {
    const slow = as('slow');
    await client.put('users', 1, { n: 0 });
    const [primary] = await holdersOf(cluster, (await client.get('users', 1)).partition);
    await slow.put('users', 1, { n: 1 });
    const cut = await cluster.fault({ do: 'cut', from: primary, to: 'client' });
    const put = slow.put('users', 1, { n: 2 });
    await runtime.sleep('100ms');
    await cluster.fault({ do: 'reset', from: 'client', to: primary });
    await cut.undo();
    assert.equal((await put).generation, 3);
  }));

for (const seed of [1, 2, 3]) {
  test(`under faults, work is done exactly once and within the quotas (seed ${seed})`, () =>
    withUsers({ seed, nodes: 4 }, async ({ as, client, cluster, runtime, timed }) => {
      const keys = await fill(client, 800);
      const ada = as('ada');
      const bo = as('bo');
      const random = runtime.random('faults');
      const faults = async () => {
        await cluster.addNode();
        for (const kind of ['kill', 'pause', 'isolate']) {
          for (const node of [`n${1 + Math.floor(random() * 4)}`, 'coordinator']) {
            const fault = await cluster.fault({ do: kind, node });
            await runtime.sleep(300 + random() * 2000);
            await fault.undo();
            await cluster.settled();
          }
        }
      };
      const { id } = await ada.jobs.run('users', ADD);
      const broken = faults();
      let [scanned, job, puts, others] = [];
      const seconds = await timed(async () => {
        [scanned, job, puts, others] = await Promise.all([
          follow(ada.scan('users')),
          ada.jobs.wait(id),
          offer(runtime, 150, 8, (n) => ada.put('own', n, { n })),
          offer(runtime, 50, 8, (n) => bo.put('others', n, { n })).then(count),
        ]);
      });
      await broken;
      assert.deepEqual(sorted(scanned), keys);
      assert.equal(job.changed, 800);
      await follow(client.scan('users'), (_, { bins }) => assert.equal(bins.n, 1));
      const accepted = [...puts.keys()].filter((n) => puts[n].code === 'ok');
      assert.deepEqual(sorted(await follow(client.scan('own'))), accepted);
      assert.ok(count(puts, 'QUOTA_EXCEEDED') > 0);
      assert.equal(others, 400);
      // A restart of the coordinator fills its bucket.
      within(accepted.length + 800, 1000, 100 * (seconds + 3));
    }));
}

test('roles hold within a stream, and work is steered by its owner or an admin', () =>
  withUsers({}, async ({ as, client, runtime, timed }) => {
    await fill(client, 500);
    const [guest, ada, bo, ops, stranger] = ['guest', 'ada', 'bo', 'ops', 'who'].map(as);
    const codeOf = async (work) => (await failureOf(work)).code;
    const writes = [
      guest.put('users', 1, {}),
      guest.delete('users', 1),
      guest.putMany('users', [{ key: 1, bins: { a: 1 } }]),
      guest.operate('users', 1, ADD.operations),
      guest.jobs.run('users', ADD),
      bo.admin.catalog.truncate('users'),
    ];
    for (const code of await Promise.all(writes.map(codeOf))) assert.equal(code, 'ROLE_VIOLATION');
    assert.equal((await guest.get('users', 1)).generation, 1);

    const seconds = await timed(async () => {
      const tries = [
        stranger.get('users', 1),
        follow(stranger.scan('users')),
        stranger.admin.settled(),
      ];
      for (const code of await Promise.all(tries.map(codeOf)))
        assert.equal(code, 'NOT_AUTHENTICATED');
    });
    within(seconds, 0, 1);

    const scan = guest.scan('users', { rps: 10 });
    const scanned = codeOf(follow(scan));
    const { id } = await ada.jobs.run('users', { ...ADD, rps: 10 });
    await runtime.sleep('1s');
    assert.equal(await codeOf(bo.admin.scans.abort(scan.id)), 'ROLE_VIOLATION');
    assert.equal(await codeOf(bo.jobs.abort(id)), 'ROLE_VIOLATION');
    await guest.admin.scans.set(scan.id, { rps: 20 });
    await ada.jobs.set(id, { rps: 20 });
    assert.equal(await codeOf(ada.jobs.set(id, { rps: 500 })), 'QUOTA_EXCEEDED');
    await ops.admin.scans.abort(scan.id);
    assert.equal(await scanned, 'ABORTED');
    assert.equal((await ops.jobs.abort(id)).state, 'aborted');
  }));

test("a user who sends another's scan id as aborted, even to a new node, ends no scan", () =>
  withUsers({}, async ({ as, client, cluster, runtime }) => {
    await fill(client, 500);
    const scan = as('ops').scan('users', { rps: 25 });
    const scanned = scan.batches();
    let records = 0;
    const reading = (async () => {
      for await (const batch of scanned) records += batch.length;
    })();
    await runtime.sleep('1s');
    await cluster.addNode();
    const terms = { id: scan.id, revision: 9, aborted: true };
    for (const { address } of (await client.admin.map()).nodes) {
      const stream = cluster.clientHost('guest').call(address, SCANS.follow);
      stream.listen({ message: () => {}, close: () => {} });
      stream.send({ terms, target: 'test.users' });
    }
    await reading;
    assert.equal(records, 500);
  }));

test('a query is held to the read quota, and only an admin creates a set', () =>
  withUsers({ nodes: 1, replicas: 1, partitions: 1 }, async ({ as, timed }) => {
    const definition = { sortKey: { bin: 's', type: 'number' } };
    const refusal = await failureOf(as('bo').admin.catalog.createSet('t', definition));
    assert.equal(refusal.code, 'ROLE_VIOLATION');
    await as('ops').admin.catalog.createSet('t', definition);
    const records = Array.from({ length: 1000 }, (_, s) => ({ key: 1, bins: { s } }));
    await as('bo').putMany('t', records);
    within(await timed(() => follow(as('ada').query('t', 1))), 3.5, 6);
    assert.equal(await as('guest').query('t', 1).count(), 1000);
  }));

test('the jobs of a user who is removed, or may no longer write, are aborted', () => {
  const users = [...USERS];
  return withUsers({ users }, async ({ as, client, cluster }) => {
    await fill(client, 500);
    const start = (name) => as(name).jobs.run('users', { ...ADD, rps: 20 });
    const [removed, demoted, kept] = [await start('ada'), await start('bo'), await start('ops')];
    users.splice(0, 3, { ...USERS[2], role: 'read' });
    await cluster.restart('coordinator');
    assert.match((await failureOf(client.jobs.wait(removed.id))).message, /ada, was removed/);
    assert.match((await failureOf(client.jobs.wait(demoted.id))).message, /bo has the role read/);
    assert.equal((await client.jobs.wait(kept.id)).changed, 500);
  });
});

test.run();
