import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { ERROR_CODES } from '../proto/base/errors.js';
import { edgesOf } from '../proto/host/machine.js';
import { MACHINES } from '../sim/cluster/machines.js';
import { tests } from './harness/suite.js';

const test = tests();
const read = (path) => readFileSync(path, 'utf8');

/** In Mermaid, with one arrow for all the events that lead from one state to another. */
function statechart(machine) {
  const arrows = new Map();
  for (const { from, event, to } of edgesOf(machine)) {
    const arrow = `${from || '[*]'} --> ${to}`;
    arrows.set(arrow, new Set(arrows.get(arrow)).add(event));
  }
  const finals = Object.values(machine.root.states).filter(({ type }) => type === 'final');
  const lines = [
    ...[...arrows].map(([arrow, events]) => `${arrow}: ${[...events].join(', ')}`),
    ...finals.map(({ key }) => `${key} --> [*]`),
  ];
  return ['stateDiagram-v2', 'direction LR', ...lines].join('\n  ');
}

test('architecture.md shows every machine as it is', () => {
  const path = 'docs/internals/architecture.md';
  const shown = [];
  const current = read(path).replace(
    /(<!-- machine (\w+) -->\n```mermaid\n).*?```/gs,
    (_, opening, name) => {
      shown.push(name);
      return `${opening}${statechart(MACHINES[name])}\n\`\`\``;
    },
  );
  assert.deepEqual(shown.sort(), Object.keys(MACHINES).sort());
  if (process.env.SHARDLAB_REWRITE) writeFileSync(path, current);
  assert.equal(read(path), current, 'Run: SHARDLAB_REWRITE=1 node test/harness/run.js docs');
});

test('protocol.md has every rule that the code cites', () => {
  const protocol = read('docs/internals/protocol.md');
  const cited = ['proto', 'nodes', 'coordinator', 'sim']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => join(top, name)))
    .filter((path) => /\.(ts|proto)$/.test(path))
    .flatMap((path) => read(path).match(/\brules? \d+((,| and| to) \d+)*/gi) ?? [])
    .flatMap((citation) => citation.match(/\d+/g));
  assert.ok(cited.length > 0);
  assert.deepEqual(
    cited.filter((number) => !protocol.includes(`**Rule ${number}. `)),
    [],
  );
});

test('every link leads to a file and a heading, and every page is linked', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name)),
  ].filter((path) => path.endsWith('.md'));
  const anchorsOf = (path) =>
    read(path)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const unlinked = new Set(pages.slice(1));
  for (const page of pages) {
    for (const [link, file, anchor] of read(page).matchAll(
      /\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)/g,
    )) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(
        existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)),
        `${page}: ${link}`,
      );
      unlinked.delete(target);
    }
  }
  assert.deepEqual([...unlinked], []);
});

test('errors.md lists every error with its result code', () => {
  const rows = read('docs/reference/errors.md').matchAll(/^\| `([A-Z_]+)` \| (\d*) ?\|/gm);
  assert.deepEqual(
    [...rows].map(([, code, number]) => `${code} ${number}`).sort(),
    Object.entries(ERROR_CODES)
      .map(([code, { resultCode = '' }]) => `${code} ${resultCode}`)
      .sort(),
  );
});

test("library.md's first example runs against the built package, and then exits", async () => {
  const [, example] = /```ts\n(.*?)```/s.exec(read('docs/clients/library.md'));
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    `--eval=${example}`,
  ]);
  assert.deepEqual(stdout.trim().split('\n').sort(), ['Ada', 'Bo']);
});

test("library.md's fixture stops the cluster of a test that fails, so that the run ends", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(read('docs/clients/library.md'));
  const failing = "test('fails', async (t) => { await clusterFor(t); assert.fail(); });";
  const words = ['--test-reporter=tap', '--input-type=module', `--eval=${example}${failing}`];
  const { code, stdout } = await promisify(execFile)(process.execPath, words).catch(
    (error) => error,
  );
  assert.equal(code, 1);
  assert.match(stdout, /^ok 1 - a record outlives a node$.*^not ok 2 - fails$/ms);
});

test.run();
