import assert from 'node:assert/strict';
import { failureOf, tests } from '../../harness/suite.js';
import { fill, follow, keysOf } from '../../harness/virtual.js';
import { withShell } from './rig.js';

const test = tests();
const idIn = ({ out }) => /^OK, Scan job \((\d+)\) created\.\n$/.exec(out)[1];

test('a script waits for its job, and the prompt does not', () =>
  withShell({}, async ({ client, script, typed }) => {
    await fill(client, 40);
    await script('set scan_records_per_second 10');
    const { out } = await script('delete from test.users where PK >= 20');
    assert.match(out, /created\.\nOK, job \(\d+\) done: 40 examined, 20 matched, 20 changed, 0 f/);
    const id = idIn(await typed('delete from test.users where PK >= 2'));
    assert.equal((await client.jobs.show(Number(id))).state, 'running');
    assert.match((await typed(`wait job ${id}`)).out, /done: .* 18 changed/);
    assert.deepEqual(await keysOf(client), [0, 1]);
    assert.match((await typed(`kill_query ${id}`)).notes, /is not running: it is done/);
    assert.match((await script('delete from tset.users where true')).notes, /^tset.users has no r/);
    for (const statement of ['wait job 999', 'wait job x', 'kill_query 999'])
      assert.match((await typed(statement)).notes, /^Error: \(2\) /);
  }));

test('SHOW QUERIES and KILL_QUERY cover jobs and scans, and Ctrl-C leaves a job running', () =>
  withShell({}, async ({ client, runtime, script, typed, rows }) => {
    await fill(client, 200);
    const scanning = failureOf(follow(client.scan('users', { rps: 1 })));
    await script('set scan_records_per_second 2');
    const id = idIn(await typed('delete from test where true'));
    const controller = new AbortController();
    runtime.sleep('1s').then(() => controller.abort());
    assert.equal(
      (await typed(`wait job ${id}`, controller.signal)).notes,
      `Job (${id}) goes on. KILL_QUERY ${id} stops it.\nError: (15) Cancelled.\n`,
    );
    const queries = await rows('show queries');
    assert.deepEqual(
      queries.map(({ type, state, rps }) => `${type} ${state} ${rps}`),
      ['job running 2', 'scan running 1'],
    );
    for (const query of queries)
      assert.match((await typed(`kill_query ${query.id}`)).out, /^OK, .* aborted/);
    assert.equal((await scanning).code, 'ABORTED');
    assert.match((await typed(`wait job ${id}`)).notes, /^Error: \(15\) Job \d+ was aborted/);
  }));

test('modules come and go, and a job with a failed record stops its script', () =>
  withShell({}, async ({ client, files, script, rows }) => {
    await client.putMany('users', [
      { key: 1, bins: { n: 1 } },
      { key: 2, bins: { n: [] } },
    ]);
    files['lua/bad.lua'] = 'function (';
    files['lua/sums.lua'] =
      'function add(rec, by)\n rec.n = rec.n + by\n aerospike:update(rec)\n return rec.n\nend';
    assert.match((await script('register module lua/bad.lua')).notes, /line 1: .*bad\.lua:1/);
    assert.equal((await script("register module 'lua/sums.lua'")).out, 'OK, 1 module added.\n');
    assert.equal((await rows('show modules'))[0].filename, 'sums.lua');
    assert.deepEqual(await rows('execute sums.add(2) on test.users where PK = 1'), [{ add: 3 }]);
    const { out, notes } = await script('\nexecute sums.add(1) on test.users\ntruncate test');
    idIn({ out });
    assert.match(notes, /^Error: .* line 2: .*1 changed, 1 failed.*\n {2}PK 2 in users: .*sums/);
    assert.equal((await client.get('users', 1)).bins.n, 4);
    assert.equal((await rows('show queries'))[0].state, 'done with failures');
    assert.equal((await script('remove module sums.lua')).out, 'OK, 1 module removed.\n');
    assert.deepEqual(await rows('show modules'), []);
  }));

test.run();
