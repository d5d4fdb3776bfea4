import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { temporaryFolder } from './harness/cli.js';
import { tests } from './harness/suite.js';

const test = tests();
const GLOBAL = 'lint/style/noRestrictedGlobals';
const CYCLE = 'lint/suspicious/noImportCycles';
const PLUGIN = 'plugin';

const importing = (path) => `import { a } from '${path}';\nexport const b = a;\n`;
const using = (expression) => `export const a = ${expression};\n`;

function folderWith(files) {
  const cwd = realpathSync(temporaryFolder());
  for (const name of ['biome.json', '.gitignore', '.ci']) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  for (const [path, text] of files) {
    mkdirSync(join(cwd, dirname(path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return cwd;
}

/** Lints `[path, text, rule]` files with the project's settings. Each must break just its rule. */
function assertBroken(files) {
  const cwd = folderWith(files);
  const words = ['lint', '--reporter=github', '--colors=off', '--max-diagnostics=none'];
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, ...words], { cwd, encoding: 'utf8' });
  const found = [...stdout.matchAll(/^::error title=(.*?),file=(.*?),/gm)];
  assert.deepEqual(
    [...new Set(found.map(([, rule, path]) => `${relative(cwd, path)} ${rule}`))].sort(),
    files.flatMap(([path, , rule]) => (rule ? `${path} ${rule}` : [])).sort(),
  );
}

test('an import may point down the layout, and never up', () => {
  const allowed = [
    ['sim/cli/commands/a.ts', 'proto/base'],
    ['nodes/session.ts', 'nodes/storage'],
    ['sim/check/checkers/a.ts', 'sim/check/history'],
    ['sim/check/a.ts', 'proto/model'],
  ];
  const refused = [
    ['proto/base/a.ts', 'proto/model'],
    ['nodes/storage/a.ts', 'nodes'],
    ['nodes/records/a.ts', 'coordinator'],
    ['coordinator/api/a.ts', 'nodes/storage'],
    ['coordinator/placement/a.ts', 'coordinator/state'],
    ['sim/cluster/faults/a.ts', 'sim/scenario/workloads'],
    ['sim/client/a.ts', 'sim'],
    ['sim/check/b.ts', 'sim/client'],
    ['sim/bench/a.ts', 'test/harness'],
    ['sim/unplaced/a.ts', 'proto/base'],
  ];
  const cwd = folderWith(
    [...allowed, ...refused].map(([path, to]) => [
      path,
      `import type { A } from './${relative(dirname(path), to)}/a.js';`,
    ]),
  );
  const { status, stderr } = spawnSync(process.execPath, ['.ci/layout.js'], { cwd });
  assert.equal(status, 1);
  assert.deepEqual(
    String(stderr)
      .match(/^[^:\n]+/gm)
      .sort(),
    refused.map(([path]) => path).sort(),
  );
});

test("an entry point that can run a client must reserve the fronts' namespaces", () => {
  const cwd = folderWith([
    ...['proto/base', 'nodes', 'coordinator'].map((folder) => [`${folder}/a.ts`, '']),
    ['sim/client/client.ts', ''],
    ['sim/fronts/namespaces.ts', ''],
    ['sim/cli/shared.ts', importing('../client/client.js')],
    ['sim/cli/loads.ts', `import '../fronts/namespaces.js';\n${importing('./shared.js')}`],
    [
      'sim/cli/forgets.ts',
      `import type { A } from '../fronts/namespaces.js';\n${importing('./shared.js')}`,
    ],
  ]);
  const { stderr } = spawnSync(process.execPath, ['.ci/layout.js'], { cwd });
  assert.deepEqual(String(stderr).match(/^[^:\n]+/gm), ['sim/cli/forgets.ts']);
});

test('an import cycle is refused, even one of types', () => {
  assertBroken([
    ['proto/one.ts', "import { b } from './two.js';\nexport const a = () => b;\n", CYCLE],
    ['proto/two.ts', "import { a } from './one.js';\nexport const b = () => a;\n", CYCLE],
    ['proto/a.ts', "import type { B } from './b.js';\nexport type A = B[];\n", CYCLE],
    ['proto/b.ts', "import type { A } from './a.js';\nexport type B = A[];\n", CYCLE],
  ]);
});

test('only files marked for I/O may use real time, randomness, network and disk', () => {
  const uses = [
    ...['setTimeout', 'setInterval', 'setImmediate', 'performance.now()', 'process.hrtime()']
      .concat(['console.log', 'fetch', 'crypto.randomUUID()', 'globalThis.setTimeout'])
      .map((expression) => [using(expression), GLOBAL]),
    ...['Date.now()', 'new Date()', 'Math.random()', 'AbortSignal.timeout(1)'].map((expression) => [
      using(expression),
      PLUGIN,
    ]),
    ...['node:fs', 'node:timers/promises', 'node:crypto', 'ws', '@grpc/grpc-js'].map((name) => [
      importing(name),
      PLUGIN,
    ]),
    [using('new Date(0)')],
    ["import { createHash } from 'node:crypto';\nexport const a = createHash;\n"],
  ];
  const folders = ['proto', 'nodes/records', 'coordinator', 'sim/client', 'sim/cluster'];
  assertBroken([
    ...uses.flatMap(([text, rule], at) => [
      ...folders.map((folder) => [`${folder}/use-${at}.ts`, text, rule]),
      [`nodes/use-${at}.io.ts`, text],
      [`sim/cli/use-${at}.ts`, text],
    ]),
    ['nodes/indirect.ts', importing('../proto/a.io.js'), PLUGIN],
    ['nodes/indirect.io.ts', importing('../proto/a.io.js')],
  ]);
});

test.run();
