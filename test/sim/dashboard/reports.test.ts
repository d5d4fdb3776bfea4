import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { pageHtml } from '../../../sim/dashboard/html.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();

/** As a browser reads it: up to the first end tag. */
function dataOf(html) {
  return JSON.parse(/id="data">(.*?)<\/script/is.exec(html)[1]);
}

test("any text in a page's data comes back as it was, and adds no markup", () => {
  const pieces = fc.constantFrom('</script>', '<!--', '<SCRIPT', '"', '\\', '$&', '\u2028', 'é');
  const tags = (html) => html.split('<').length;
  const plain = tags(pageHtml('run', ''));
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (name) => {
      const html = pageHtml('run', { name });
      assert.deepEqual(dataOf(html), { name });
      assert.equal(tags(html), plain);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('no page has pulled in code that needs Node, which would leave it blank', () => {
  for (const page of ['live', 'run', 'bench']) {
    assert.equal(
      /\bBuffer\.\w+|\bprocess\.(env|pid)|\brequire\(/.exec(pageHtml(page, ''))?.[0],
      undefined,
    );
  }
});

test("run --report holds the run's verdict, faults and migrations", async () => {
  const path = join(temporaryFolder(), 'run.html');
  const { stdout } = await shardlab(['run', 'per-node-misses', '--json', '--report', path]);
  const { run, faults, migrations, entries } = dataOf(readFileSync(path, 'utf8'));
  assert.deepEqual(run, JSON.parse(stdout));
  assert.deepEqual(
    faults.map(({ name, processes }) => [name, processes]),
    [['add-node', ['n4']]],
  );
  assert.equal(migrations.length, entries.migration.copying);
  assert.ok(migrations.some(({ target, atMs, untilMs }) => target === 'n4' && untilMs > atMs));
});

test('a report that cannot be written is refused before the run', async () => {
  const path = join(temporaryFolder(), 'absent', 'run.html');
  const { code, stdout, stderr } = await shardlab(['run', 'scale-out', '--report', path]);
  assert.deepEqual([code, stdout], [2, '']);
  assert.match(stderr, /Cannot write .*run\.html/);
});

test.run();
