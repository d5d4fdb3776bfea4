// Refuses an import that points up the layout, a source folder that has no place in it, and an
// entry point that would run without the fronts' reserved namespaces.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';

const within = (parent, names) => names.split(' ').map((name) => join(parent, name));

/** From the bottom up. A folder may import from those before it. */
const LAYERS = [
  ...within('proto', 'generated base encoding host filters model rpc os'),
  ...within('nodes', 'storage replication quotas records indexes scans udf jobs extensions .'),
  ...within('coordinator', 'placement state membership rebalance catalog api failover .'),
  ...within('sim', 'client transfer shell fronts runtime cluster launcher check systems scenario'),
  ...within('sim', 'bench dashboard cli .'),
];

/** What a folder must not import, though it lies below. */
const APART = [
  { from: 'coordinator', to: /^nodes/, reason: 'The coordinator knows nodes only by their calls.' },
  {
    from: 'sim/check',
    to: /^(?!proto|sim\/check)/,
    reason: 'A checker shares no code with what it judges.',
  },
];

/** What a front or a system brings to scenarios lies in its folder, and belongs to their layer. */
const OF_SCENARIOS = /^sim\/(fronts|systems)\/(scenario-parts\.|[^/]+\/scenario\/)/;

/** Loading it reserves the fronts' namespaces, whose rules the others enforce. */
const FRONTS = 'sim/fronts/namespaces.ts';
const NEED_FRONTS = ['sim/client/client.ts', 'nodes/node.ts', 'coordinator/coordinator.ts'];
/** What a system needs to run as a cluster lies in its folder, and belongs to the clusters' layer. */
const OF_CLUSTERS = /^sim\/systems\/(peers\.|peer-clusters\.|[^/]+\/(cluster|proxy|client)\/)/;

function layerOf(path) {
  if (OF_CLUSTERS.test(path)) return LAYERS.indexOf('sim/cluster');
  const folder = dirname(path).split('/').slice(0, 2).join('/');
  return LAYERS.indexOf(OF_SCENARIOS.test(path) ? 'sim/scenario' : folder);
}

function* problemsOf(path) {
  if (layerOf(path) < 0) return yield 'Give its folder a place in .ci/layout.js.';
  const imports = readFileSync(path, 'utf8').matchAll(/\b(?:from|import) ?\(?'(\.\.?\/[^']+)'/g);
  for (const [, name] of imports) {
    const target = join(dirname(path), name);
    const apart = APART.find(({ from, to }) => path.startsWith(`${from}/`) && to.test(target));
    if (layerOf(target) < 0 || layerOf(target) > layerOf(path))
      yield `It imports ${target}, which is not below it in .ci/layout.js.`;
    else if (apart) yield `It imports ${target}. ${apart.reason}`;
  }
}

const sources = ['proto', 'nodes', 'coordinator', 'sim'].flatMap((top) =>
  readdirSync(top, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(top, name)),
);

/** By file, the files that are loaded before it runs. */
const loads = new Map(
  sources.map((path) => {
    const found = readFileSync(path, 'utf8').matchAll(
      /^(?:import|export) (?!type )(?:[^;']* from )?'(\.[^']+)\.js'/gm,
    );
    return [path, [...found].map(([, name]) => `${join(dirname(path), name)}.ts`)];
  }),
);
const loaded = new Set([...loads.values()].flat());

/** A file that no other loads begins a process, a thread or a command. */
function* problemsOfEntry(path) {
  if (loaded.has(path)) return;
  const reached = new Set([path]);
  for (const file of reached) for (const next of loads.get(file) ?? []) reached.add(next);
  if (NEED_FRONTS.some((file) => reached.has(file)) && !reached.has(FRONTS))
    yield `It can run a client, a node or a coordinator, so it must import ${FRONTS}.`;
}

for (const path of sources) {
  for (const problem of [...problemsOf(path), ...problemsOfEntry(path)]) {
    console.error(`${path}: ${problem}`);
    process.exitCode = 1;
  }
}
