import assert from 'node:assert/strict';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const cwd = temporaryFolder();
const run = (line) => shardlab(line.split(' '), { cwd });

async function succeed(line) {
  const result = await run(line);
  assert.equal(result.code, 0, result.stderr);
  return result.stdout;
}

test('the commands manage a global index, and a cluster on disk keeps it', async ({ defer }) => {
  defer(() => run('down --purge'));
  await succeed('up --detach --no-dashboard --nodes 2 --partitions 8 --storage disk');
  await succeed('put t 1 {"zip":"7","age":3}');
  const create =
    'index create t by-zip --partition-key zip --sort-key age:number --write-rate 50-90';
  assert.match(await succeed(create), /by-zip +global +zip:string +age:number +ALL +active/);
  await succeed('fault index-lag --by 1h');
  await succeed('put t 2 {"zip":"7","age":4}');
  assert.equal(
    JSON.parse(await succeed('index describe t --json')).globalIndexes[0].lag.entries,
    1,
  );
  await succeed('down');

  const { dashboard } = JSON.parse(await succeed('up --detach --json'));
  await succeed('index update t by-zip --write-rate 0');
  assert.equal(await succeed('query t 7 --index by-zip --ge 3 --count'), '2\n');
  const refusal = await run('query t 7 --index by-zip --consistent');
  assert.deepEqual([refusal.code, /lags behind/.test(refusal.stderr)], [2, true]);
  const metrics = await (await fetch(`${dashboard}/metrics`)).text();
  assert.match(metrics, /shardlab_index_lag_seconds\{set="test.t",index="by-zip"\} 0/);
  const body = JSON.stringify({ do: 'update-index', set: 't', name: 'by-zip', writeRate: 77 });
  const headers = { 'content-type': 'application/json' };
  assert.ok((await fetch(`${dashboard}/actions`, { method: 'POST', headers, body })).ok);
  assert.match(await succeed('index describe t by-zip'), /77\/s/);
  assert.match(await succeed('index drop t by-zip'), /has no index/);
}, 300_000);

test.run();
