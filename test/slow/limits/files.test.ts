import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sweepOf } from '../../../sim/bench/sweep.js';
import { planOf } from '../../../sim/scenario/file/plan.io.js';
import { RowCutter } from '../../../sim/scenario/workloads/exec/output/rows.js';
import { PromptHistory } from '../../../sim/shell/prompt/history.io.js';
import { manifestBytes, readManifest } from '../../../sim/transfer/backup/manifest.js';
import { readBatches } from '../../../sim/transfer/read/read-records.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';
import { small } from '../../sim/scenario/small.js';
import { logOf } from '../../sim/scenario/workloads/exec/output/rig.js';
import { withShell } from '../../sim/shell/rig.js';
import { fixture } from '../../sim/transfer/backup/rig.js';
import { edge, KIB, list, MIB, refused, text } from './edges.js';

const test = tests();
const path = join(temporaryFolder(), 'input');

function saved(content) {
  writeFileSync(path, content);
  return path;
}

async function load(content, options = {}) {
  for await (const _ of readBatches(saved(content), options));
}

test('files to load', async () => {
  await edge(64, /64 levels/, (n) => load(`{"a":${'['.repeat(n)}${']'.repeat(n)}}`));
  await load(`a\n${text(8 * MIB - 100)}\n`);
  await refused(/8 MiB/, load(`a\n${text(8 * MIB)}\n`));
  await load(`{"a":1${' '.repeat(63 * MIB)}}\n`);
  await refused(/64 MiB/, load(`{"a":1${' '.repeat(65 * MIB)}}\n`));
  await load(`${'\n'.repeat(256 * KIB - 100)}a,b\n1,2\n`);
  await refused(/256 KiB/, load(`${'\n'.repeat(256 * KIB)}a,b\n1,2\n`));
});

test('bad rows', () =>
  edge(1_000_000, /More than 1000000/, (n) =>
    load(`{"a":1}\n${'1\n'.repeat(n)}`, { skipBadRows: true, format: 'ndjson' }),
  ));

test("a consumer's output", async () => {
  await edge(64 * MIB, /64 MiB/, (n) => new RowCutter().add(text(n)));
  const { log } = logOf([], { rows: 1000 });
  for (let line = 0; line < 1000; line++) log.put(line, '1');
  await refused(/1,000 lines/, () => log.put(1000, '1'));
});

test('sweeps', async () => {
  await edge(64, /64 combinations/, (n) => sweepOf({ a: {} }, { a: list(n) }, 'real'));
  // The missing file is noticed only if the flag has been accepted.
  const run = async (seeds) => (await shardlab(['run', 'missing.yaml', '--seeds', seeds])).stderr;
  assert.match(await run(1_000_000), /missing\.yaml/);
  assert.match(await run(1_000_001), /1,?000,?000/);
});

test("a shell's history", () => {
  const history = new PromptHistory('', assert.fail);
  for (const n of [16 * KIB, 16 * KIB + 1]) history.add(text(n));
  assert.deepEqual(history.entries, [text(16 * KIB)]);
  for (const i of list(999)) history.add(`get ${i}`);
  assert.equal(history.entries[999], text(16 * KIB));
  history.add('help');
  assert.deepEqual(history.entries.slice(999), ['get 0']);
});

test('scenarios', async () => {
  const plan = (changes) => planOf(small(changes));
  const sets = (n) => list(n, (i) => ({ set: i ? `s${i}` : 'users', generate: 1 }));
  const delay = { at: '1s', do: 'reset', between: ['n1', 'n2'] };
  await edge(MIB, /1 MiB/, (n) => planOf(saved(`${JSON.stringify(small())} #`.padEnd(n))));
  await edge(64, /64/, (n) => plan({ data: sets(n) }));
  await edge(2e6, /2,?000,?000/, (n) =>
    plan({ data: [...sets(1), { set: 'b', generate: n - 1 }] }),
  );
  await edge(64, /64/, (n) => plan({ workloads: list(n, () => ({ scan: { set: 'users' } })) }));
  await edge(100_000, /100,?000/, (rate) =>
    plan({ workloads: [{ reads: { set: 'users', rate } }] }),
  );
  await edge(2000, /2,?000/, (n) => plan({ faults: list(n, () => delay) }));
  await edge(10_000, /10,?000/, (times) => plan({ faults: [{ ...delay, every: '1s', times }] }));
  await edge(86_400, /1d/, (n) => plan({ duration: `${n}s` }));
});

test('backups', async () => {
  const folder = await fixture();
  const manifest = await readManifest(folder);
  const read = (bytes) => readManifest({ path: 'backup', read: async () => bytes });
  await edge(64 * MIB, /64 MiB/, (n) =>
    read(Buffer.from(String(manifestBytes(manifest)).padEnd(n))),
  );
  await edge(256 * MIB, /parts.0.bytes/, (bytes) =>
    read(manifestBytes({ ...manifest, parts: [{ ...manifest.parts[0], bytes }] })),
  );
});

test('statements', () =>
  withShell({}, async ({ script }) => {
    const run = (n) => script(`get ${' '.repeat(n - 10)}output`);
    assert.deepEqual(await run(4 * MIB), { out: 'OUTPUT = TABLE\n', notes: '' });
    assert.match((await run(4 * MIB + 1)).notes, /4,?194,?304/);
  }));

test.run();
