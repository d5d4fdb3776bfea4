import assert from 'node:assert/strict';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const cwd = temporaryFolder();
const run = (line, input = '') => shardlab(line.split(' '), { cwd, input });

async function succeed(line, input = '') {
  const result = await run(line, input);
  assert.equal(result.code, 0, result.stderr);
  return result.stdout;
}

const sortKeysOf = async (line) =>
  (await succeed(line))
    .split('\n')
    .filter(Boolean)
    .map((text) => JSON.parse(text).sortKey);

test('the commands carry sort keys, and a cluster on disk keeps them', async ({ defer }) => {
  defer(() => run('down --purge'));
  await succeed('up --detach --no-dashboard --nodes 2 --partitions 8 --storage disk');
  await succeed('set create t --sort-key at:number --local-index by-state=state:string:keys-only');
  const bad = await run('load t - --key who', 'who,at,state\nada,1,a\nada,,b\n');
  assert.match(bad.stderr, /Line 3: .*needs the bin "at"/);
  const csv = 'who,at,state\nada,3,open\nada,-1,paid\nada,2,opened\nbo,2,open\n';
  assert.equal(JSON.parse(await succeed('load t - --key who --json', csv)).loaded, 4);
  await succeed('put t ada {"at":2.5}');
  await succeed('down');
  await succeed('up --detach --no-dashboard');

  assert.match(await succeed('set describe t'), /"at" \(number\).*by-state.*KEYS_ONLY/s);
  assert.deepEqual(await sortKeysOf('query t ada --between -1 2.5 --descending'), [2.5, 2, -1]);
  const page = 'query t ada --index by-state --begins-with open --limit 1 --cursor page';
  assert.deepEqual([await sortKeysOf(page), await sortKeysOf(page)], [[3], [2]]);
  assert.equal(await succeed('scan t --index by-state --eq open --count'), '2\n');
  assert.deepEqual(await sortKeysOf('get t ada --sort-key -1'), [-1]);
  await succeed('delete t ada --sort-key 2');
  await succeed('set create copy --sort-key at:number');
  await succeed('load copy -', await succeed('scan t'));
  assert.deepEqual(await sortKeysOf('query copy ada'), [-1, 2.5, 3]);
  const unknown = await run('query t ada --index nope');
  assert.deepEqual([unknown.code, /no index "nope"/.test(unknown.stderr)], [2, true]);
}, 300_000);

test.run();
