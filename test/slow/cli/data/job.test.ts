import assert from 'node:assert/strict';
import { startCluster } from '../../../../sim/index.js';
import { shardlab, startShardlab } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';
import { fill } from '../../../harness/virtual.js';

const test = tests();

async function start(defer) {
  const cluster = await startCluster({ nodes: 1, partitions: 4 });
  defer(() => cluster.stop());
  const words = (line) => ['job', ...line.split(' '), '--coordinator', cluster.coordinator];
  return { client: cluster.client(), words, job: (line) => shardlab(words(line)) };
}

test('every operation has an option, and they apply in the order given', async ({ defer }) => {
  const { client, job } = await start(defer);
  await client.put('users', 1, { name: 'Ada', old: 1, tags: ['a', 'b', 'a'], prefs: { x: 1 } });
  await client.put('users', 2, { name: 'Bo' });
  const { code, stdout } = await job(
    'run users --where old=1 --set n=5 --add n=-2 --append name=! --remove old --set zip=007 ' +
      '--set "a=b"="7" --list-remove-value tags=a --list-append tags=[1] --list-insert tags[0]=c ' +
      '--list-set tags[1]=d --list-append tags=e --list-remove tags[0] --list-trim tags[0]=2 ' +
      '--map-put prefs[y]=a=b --map-add prefs["z]"]=2 --map-remove prefs[x] --ttl 1d --wait',
  );
  assert.match(stdout, /^Job \d+ is done: 2 examined, 1 matched, 1 changed, 0 failed\.\n$/);
  assert.equal(code, 0);
  const { bins, ttl } = await client.get('users', 1);
  assert.deepEqual(bins, {
    ...{ name: 'Ada!', n: 3, zip: '007', 'a=b': '7' },
    ...{ tags: ['d', [1]], prefs: { y: 'a=b', 'z]': 2 } },
  });
  assert.ok(ttl > 86_000);
  assert.match((await job('run --namespace test --delete --dry-run')).stdout, /2 would change/);
  await job('run users --touch --wait');
  assert.equal((await client.get('users', 2)).generation, 2);
});

test('a job with failures, or an aborted one, never reads as a success', async ({ defer }) => {
  const { client, words, job } = await start(defer);
  await fill(client, 200);
  await client.put('users', 2n ** 63n - 1n, { n: 'text' });
  const failed = await job('run users --add n=1 --wait --json');
  const { id, succeeded, changed } = JSON.parse(failed.stdout);
  assert.deepEqual([failed.code, succeeded, changed], [1, false, 200]);
  assert.match(failed.stdout, /"key": 9223372036854775807,/);
  assert.match((await job(`show ${id}`)).stdout, /done with failures.*\n.*holds a string/);
  assert.equal((await job(`abort ${id}`)).code, 1);

  const waiting = startShardlab(words('run users --add m=1 --rps 1 --priority low --wait'));
  const [, slow] = /job (\d+)/.exec((await waiting.printed(/Started job/)).stderr);
  const changedTerms = JSON.parse((await job(`set ${slow} --rps 2 --json`)).stdout);
  assert.deepEqual([changedTerms.rps, changedTerms.priority], [2, 'low']);
  waiting.child.kill('SIGINT');
  const interrupted = await waiting.ended;
  assert.deepEqual([interrupted.code, /goes on/.test(interrupted.stderr)], [130, true]);
  assert.match((await job('list')).stdout, /done with failures.*\n.*running/);
  assert.equal((await job(`abort ${slow}`)).code, 0);
  const aborted = await job(`wait ${slow}`);
  assert.deepEqual([aborted.code, /was aborted/.test(aborted.stdout)], [1, true]);
});

test('a bad job is refused with its cause', async ({ defer }) => {
  const { client, job } = await start(defer);
  for (const [line, cause] of [
    ['run users', /Say what to do/],
    ['run users --add visits', /BIN=VALUE, as in visits=1/],
    ['run users --add visits=one', /Only a number/],
    ['run users --set tags=[1,', /not valid JSON/],
    ['run users --add n=1 --udf a.b', /not both/],
    ['run users --add n=1 --rps 10001', /background-query-max-rps/],
  ]) {
    const { code, stderr } = await job(line);
    assert.match(stderr, cause);
    assert.equal(code, 2);
  }
  assert.deepEqual(await client.jobs.list(), []);
});

test.run();
