// Runs the scenario `everything` on real processes, and fails unless what they hold levels off.
//
//   npm run soak -- [MINUTES]

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { open } from 'lmdb';
import { max, mean, sum } from 'simple-statistics';
import { checkedContent } from '../../nodes/storage/checksums.js';
import { ROW_KIND } from '../../proto/encoding/keys.js';
import { rowEnd, rowKey } from '../../proto/encoding/rows.js';
import { explain, runScenario } from '../../sim/index.js';
import { CHAOS_KINDS } from '../../sim/scenario/faults/chaos-kinds.js';
import { planOf } from '../../sim/scenario/file/plan.io.js';
import { shareOf } from '../../sim/scenario/file/quantities.js';
import { withVariations } from '../../sim/scenario/file/variations.js';
import { temporaryFolder } from '../harness/cli.js';
import { childrenOf } from '../harness/processes.js';

const SAMPLE_MS = 5000;
/** A measure may be this many times as high in the last quarter as in the higher of the two before. */
const MAX_GROWTH = 1.05;
/** Logs tell of each fault until they reach their cap, so they must only not grow ever faster. */
const LOGS = 'KB of logs';
/** A count of a few things may differ by this many. */
const SLACK = 2;
/** In a data folder, keys that begin with a lower byte are those of pages. */
const FIRST_OTHER_KEY = 254;

const quarterSeconds = 15 * Number(process.argv[2] ?? 20);
const folder = temporaryFolder();
process.env.TMPDIR = folder;

async function rowsIn(path) {
  const rows = [];
  const database = open({
    path,
    noSubdir: false,
    readOnly: true,
    encoding: 'binary',
    keyEncoding: 'binary',
  });
  for (const { key, value } of database.getRange()) {
    if (key[0] >= FIRST_OTHER_KEY) break;
    const page = checkedContent(key, value);
    for (let at = 0; page && at < page.length; at = rowEnd(page, at))
      rows.push(rowKey(page, at)[0]);
  }
  await database.close();
  return rows;
}

async function sample() {
  const dir = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('shardlab-run-')),
  );
  const pids = childrenOf(process.pid).filter((pid) => existsSync(`/proc/${pid}`));
  const residentKb = (pid) =>
    Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  const rows = [];
  for (const name of readdirSync(dir).filter((each) => each.endsWith('.data')))
    rows.push(...(await rowsIn(join(dir, name))));
  const count = (...kinds) => rows.filter((kind) => kinds.includes(kind)).length;
  const logs = readdirSync(join(dir, 'logs')).map((name) => statSync(join(dir, 'logs', name)).size);
  return {
    'MB in the largest process': max(pids.map(residentKb)) / 1024,
    'MB in all processes': sum(pids.map(residentKb)) / 1024,
    handles: sum(pids.map((pid) => readdirSync(`/proc/${pid}/fd`).length)),
    'request rows': count(ROW_KIND.REQUEST),
    'outbox rows and tombstones': count(ROW_KIND.OUTBOX, ROW_KIND.TOMBSTONE_QUEUE),
    'job rows': count(ROW_KIND.JOB),
    "KB of the coordinator's state": statSync(join(dir, 'coordinator.state')).size / 1024,
    [LOGS]: sum(logs) / 1024,
  };
}

// A restart would hide a leak, and a new node would look like one, so those end after a quarter.
const lasting = Object.keys(CHAOS_KINDS).filter(
  (kind) => !/kill|restart|drain|add-node/.test(kind),
);
const faults = [
  { do: 'chaos', for: `${quarterSeconds}s`, kinds: Object.keys(CHAOS_KINDS) },
  { do: 'chaos', at: `${quarterSeconds}s`, kinds: lasting },
];
const quarters = [[], [], [], []];
const timer = setInterval(() => {
  const quarter = quarters[Math.floor(process.uptime() / quarterSeconds)];
  // A process or a folder may go while it is read.
  sample().then(
    (measures) => quarter?.push(measures),
    (error) => console.error(`No sample: ${error.message}`),
  );
}, SAMPLE_MS);
const everything = planOf('everything').scenario;
const common = everything.variations.filter(({ chance }) => shareOf(chance) >= 0.25);
const mix = withVariations(
  everything,
  common.filter(({ workloads }) => workloads),
);
const scenario = { ...mix, duration: `${4 * quarterSeconds}s`, faults };
const result = await runScenario(scenario, { mode: 'processes' }).finally(() =>
  clearInterval(timer),
);
console.log(`${result.verdict}, with ${result.faultsFired} faults`);
if (result.verdict !== 'pass') {
  console.log(explain(result));
  process.exit(1);
}

const table = {};
for (const name of Object.keys(quarters[3][0])) {
  const [first, second, third, fourth] = quarters.map((all) =>
    Math.round(mean(all.map((each) => each[name]))),
  );
  const most =
    name === LOGS
      ? third + MAX_GROWTH * Math.max(second - first, third - second)
      : MAX_GROWTH * Math.max(second, third) + SLACK;
  // A measure that is always zero has not been measured.
  table[name] = { first, second, third, fourth, level: fourth > 0 && fourth <= most };
}
console.log(`Means of each quarter, from ${quarters.flat().length} samples:`);
console.table(table);
if (!Object.values(table).every(({ level }) => level)) process.exitCode = 1;
