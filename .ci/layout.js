// Refuses an import that points up the layout, and a source folder that has no place in it.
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

/** What a front brings to scenarios lies in its folder, and belongs to their layer. */
const OF_SCENARIOS = /^sim\/fronts\/(scenario-parts\.|[^/]+\/scenario\/)/;

function layerOf(path) {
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

for (const top of ['proto', 'nodes', 'coordinator', 'sim']) {
  for (const name of readdirSync(top, { recursive: true }).filter((each) => /\.tsx?$/.test(each))) {
    for (const problem of problemsOf(join(top, name))) {
      console.error(`${join(top, name)}: ${problem}`);
      process.exitCode = 1;
    }
  }
}
