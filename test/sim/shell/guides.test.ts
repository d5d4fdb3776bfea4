// Types each guide into a shell. After changing one, rewrite its answers with
// SHARDLAB_REWRITE=1 node test/harness/run.js shell/guides
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tests } from '../../harness/suite.js';
import { withShell } from './rig.js';

const test = tests();
const EXAMPLES = 'docs/examples/shell';
const read = (path) => readFileSync(path, 'utf8');
const blocksOf = (guide, kind) =>
  [...guide.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map(([, block]) => block);

/** Without what may vary: times, and the order of a table's rows. */
const steady = (text) =>
  text
    .replace(/[\d.]+ secs/g, 'secs')
    .replace(/(^\|.*\n)+/gm, (rows) => rows.split(/^/m).sort().join(''));

/** Runs the guide, and then `check` on what it has left. */
function follow(name, check) {
  const path = `docs/data/${name}.md`;
  const logged = [];
  const log = (entry) => logged.push(JSON.stringify(entry));
  return withShell({ log }, async ({ client, files, seen, typed }) => {
    for (const file of readdirSync(EXAMPLES)) files[file] = read(`${EXAMPLES}/${file}`);
    const guide = read(path);
    let current = guide;
    let job;
    for (const block of blocksOf(guide, 'console')) {
      let transcript = '';
      for (const [, written] of block.matchAll(/^shardlab> (.*)/gm)) {
        const statement = written.replace(/^wait job \d+/, `wait job ${job}`);
        assert.equal((await typed(statement)).notes, '');
        job = /job \((\d+)\) created/.exec(seen.out)?.[1];
        transcript += `shardlab> ${statement}\n${seen.out}`;
      }
      current = current.replace(block, () => `${transcript.trimEnd()}\n`);
    }
    if (process.env.SHARDLAB_REWRITE) writeFileSync(path, current);
    assert.equal(steady(read(path)), steady(current));
    assert.ok(Object.values(files).includes(blocksOf(guide, 'lua')[0]));
    for (const line of blocksOf(guide, 'log'))
      assert.ok(logged.join().includes(line.trim()), `Nothing logged ${line}`);
    await check(client);
  });
}

test('the guide gives a day to the records that never expire, and to no other', () =>
  follow('set-a-ttl', async (client) => {
    const records = await Promise.all([1, 2, 3, 4].map((key) => client.get('demoset', key)));
    assert.deepEqual(
      records.map(({ ttl, generation }) => [Math.ceil(ttl / 10) * 10, generation]),
      [
        [86_400, 2],
        [86_400, 2],
        [1000, 1],
        [1000, 1],
      ],
    );
  }));

test('the guide deletes the records that were not visited lately', () =>
  follow('delete-old', async (client) => {
    const { records } = await client.page('visitors', { limit: 10 });
    assert.deepEqual(
      records.map(({ key }) => key),
      ['cy'],
    );
  }));

test.run();
