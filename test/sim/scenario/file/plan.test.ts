import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { settingsOf } from '../../../../sim/scenario/file/cluster-options.js';
import { planOf } from '../../../../sim/scenario/file/plan.io.js';
import { jsonSchema } from '../../../../sim/scenario/file/schema.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { small } from '../small.js';

const test = tests();
const START = `cluster: { nodes: 3, partitions: 8 }
data:
  - { set: users, generate: 10 }
workloads:
  - scan: { set: users }
`;

function fileOf(text, defer) {
  const folder = mkdtempSync(join(tmpdir(), 'shardlab-test-'));
  defer(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'mine.yaml'), text);
  return join(folder, 'mine.yaml');
}

const fault = (entry) => `${START}faults:\n  - { ${entry} }\n`;

const MISTAKES = [
  [`${START}fault: []`, 6, 'Did you mean "faults"?'],
  [`${START}  - wrtes: { set: users }`, 6, 'Did you mean "writes"?'],
  [`${START}  - reads: { set: user }`, 6, 'Did you mean "users"?'],
  [`${START}  - reads:\n      set: users\n      rate: fast`, 8, '"rate" must be a number'],
  [`${START}  - scan: { set: users, strategy: pernode }`, 6, 'Did you mean "per-node"?'],
  [`${START}  - scan: { namespace: test }\n  - dynamodb: {}`, 6, 'a set of its own'],
  [`${START}version: 3`, 6, 'versions 1 and 2 only'],
  ['version: 2\ncluster: { migration: { copy-bandwidth: 5 } }', 2, 'Give 5 a unit'],
  ['version: 2\ncluster: { migration: { chunk-size: 512 } }', 2, 'Give 512 a unit'],
  ['version: 2\ncluster: { links: { bandwidth: "5" } }', 2, 'Give 5 a unit'],
  [`${fault('at: 1s, do: bandwidth, node: n1, limit: 5')}version: 2`, 7, 'Give 5 a unit'],
  ['cluster: { migration: { chunk-size: 5MB } }', 1, 'from 64B to 4MB'],
  [`${START}duration: 10`, 6, 'Give a unit'],
  [`${START}data: []`, 6, 'not valid YAML'],
  ['cluster:\n  partitions: 100', 2, 'power of two'],
  ['cluster:\n  nodes: 2\n  replicas: 3', 3, 'at least 3 nodes'],
  ['data:\n  - { set: a, file: absent.csv }', 2, 'There is no file'],
  ['data:\n  - { set: a, generate: 3000000 }', 2, 'at most 2000000'],
  ['name: mine\rseed: many', 2, '"seed" must be a'],
  [`name:\u00a0mine\n${START}`, 1, 'no-break space'],
  [`\`\`\`yaml\n${START}\`\`\``, 1, 'Markdown fence'],
  ['', 1, 'A scenario is a map'],
  [fault('at: 1s, do: Kill, node: n1'), 7, 'Did you mean "kill"?'],
  [fault('at: 1s, do: kill, nod: n1'), 7, 'Did you mean "node"?'],
  [fault('at: 1s, do: kill, node: n4'), 7, 'n1, n2, n3.'],
  [fault('at: 1s, do: cut, between: [n1, cordinator]'), 7, 'Did you mean "coordinator"?'],
  [fault('do: kill, node: n1'), 7, 'Say when it fires'],
  [fault('at: 1s, do: kill, node: source'), 7, 'whose machine is migration'],
  [fault('at: 1s, do: kill, node: primary'), 7, 'Say whose primary'],
  [fault('at: 1s, do: add-node, for: 1s'), 7, 'cannot be undone'],
  [fault('at: 1s, do: add-node, every: 1s'), 7, 'repeat for ever'],
  [fault('at: 1s, do: move, partition: 8, to: n1'), 7, 'They are 0 to 7'],
  [fault('when: { scan: 0.6 }, do: add-node'), 7, 'not a percentage'],
  [fault('when: { machine: migraton, state: done }, do: add-node'), 7, 'mean "migration"?'],
  [fault('when: { machine: migration, state: handof }, do: add-node'), 7, 'mean "handoff"?'],
  [fault('do: chaos'), 7, 'how long chaos lasts'],
];

test('a mistake gets its line, its cause and the nearest valid word', async ({ defer }) => {
  for (const [text, line, cause] of MISTAKES) {
    const error = await failureOf(() => planOf(fileOf(text, defer)));
    assert.ok(error.badInput, error.stack);
    assert.match(error.message, `mine.yaml, line ${line}: `, error.message);
    assert.match(error.message, cause, error.message);
  }
});

test('a file saved on Windows, or with an empty section, reads as a clean one', ({ defer }) => {
  const clean = planOf(fileOf(START, defer));
  const saved = planOf(fileOf(`\uFEFF${START}faults:\n`.replaceAll('\n', '\r\n'), defer));
  assert.equal(saved.scenario, clean.scenario);
  assert.is(saved.name, 'mine');
});

test('a node that the scenario adds can be named', () => {
  const faults = [
    { at: '1s', do: 'add-node' },
    { at: '2s', do: 'kill', node: 'n4' },
  ];
  assert.equal(planOf(small({ faults })).scenario.faults, faults);
});

test('overrides change the scenario and stay in its command', () => {
  const { scenario, command } = planOf('chaos', { replicas: 2, strategy: 'restart' });
  assert.is(scenario.cluster.replicas, 2);
  assert.is(scenario.workloads[0].scan.strategy, 'restart');
  assert.is(command.join(' '), 'shardlab run chaos --replicas 2 --strategy restart');
});

test('a flag that does not fit the file is blamed, and a mistake of the file is not put on a flag', async ({
  defer,
}) => {
  const refusal = async (text, flags) =>
    (await failureOf(() => planOf(fileOf(text, defer), flags))).message;
  const shape = await refusal(START, { replicas: 4 });
  assert.match(shape, 'cannot run with --replicas 4. 4 replicas need');
  assert.not.match(shape, 'line');
  assert.match(
    await refusal(fault('at: 1s, do: kill, node: n3'), { nodes: 2 }),
    /with --nodes 2.\n.*line 7/,
  );
  assert.not.match(
    await refusal(fault('at: 1s, do: kill, node: n9'), { replicas: 3 }),
    '--replicas',
  );
  assert.match(await refusal('name: idle', { strategy: 'restart' }), 'the scenario has none');
});

test('a misspelt built-in is named', async () => {
  assert.match((await failureOf(() => planOf('choas'))).message, 'Did you mean "chaos"?');
});

test('any value in any place is either accepted or refused as bad input', () => {
  const entry = { when: { machine: 'replica', state: 'backup' }, do: 'cut', node: 'subject' };
  const paths = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const places = fc.constantFrom(...paths(small({ faults: [entry] })));
  const property = fc.property(places, fc.jsonValue({ maxDepth: 2 }), (path, value) => {
    const scenario = structuredClone(small({ faults: [entry] }));
    path.slice(0, -1).reduce((inner, key) => inner[key], scenario)[path.at(-1)] = value;
    try {
      return planOf(scenario).mode === 'virtual';
    } catch (error) {
      return error.badInput === true;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the published JSON Schema is current', () => {
  assert.equal(
    JSON.parse(readFileSync('docs/scenario.schema.json', 'utf8')),
    JSON.parse(JSON.stringify(jsonSchema())),
    'Run: node dist/sim/cli/main.js scenarios --schema > docs/scenario.schema.json',
  );
});

test('version 1 reads bare numbers as bytes, and version 2 reads units', () => {
  for (const [version, size, rate] of [
    [undefined, 2048, 5000],
    [1, 2048, '5000'],
    [2, '2KB', '5KB'],
  ]) {
    const migration = { 'chunk-size': size, 'copy-bandwidth': rate };
    const { chunkBytes, copyBandwidth } = settingsOf(
      planOf({ version, cluster: { migration } }).scenario.cluster,
    );
    assert.equal([chunkBytes, copyBandwidth], [2048, 5000]);
  }
});

test.run();
