// Programs for `shardlab test`, and what it must say of each.

import { resolve } from 'node:path';

const OUT = '{scratch}/out';
const EXAMPLES = 'docs/examples/consumers';
const RESUMES = ['--resumes', '--output', OUT];
const REDIS = ['--via', 'redis'];
const OLD = ['--where', 'age > 70', '--deletes'];
const exporter = (bug, flags = RESUMES) => [
  ...flags,
  '--',
  'node',
  'test/outside/programs/export.mjs',
  bug,
  OUT,
];
const changer = (flags, ...words) => [
  ...flags,
  '--',
  'node',
  'test/outside/programs/change.mjs',
  ...words,
];
const aerospike = (flags, ...words) => [
  ...['--via', 'aerospike', ...flags, '--'],
  ...['env', `NODE_PATH=${resolve('test/outside/aerospike/node_modules')}`, 'node', ...words],
];
const buggy = (bug, flags = []) => aerospike(flags, 'test/outside/programs/aerospike.cjs', bug);
const AGES = ['--records', '200', '--adds', 'age'];
const redisShell = (script, flags = []) => [
  ...REDIS,
  ...flags,
  '--',
  'sh',
  '-c',
  `cli="redis-cli -u $REDIS_URL"; ${script}`,
];

const scanAndGet = (...bug) => [
  ...REDIS,
  '--',
  '/usr/bin/python3',
  'test/outside/programs/scan-and-get.py',
  ...bug,
];

const scanAndAdd = (...bug) => [
  ...[...REDIS, '--records', '300', '--match', 'key:*', '--adds', 'value', '--'],
  ...['/usr/bin/python3', 'test/outside/programs/scan-and-add.py', ...bug],
];

const inCluster = (...bug) => [
  ...RESUMES,
  '--',
  'node',
  'test/outside/programs/checkpoint-in-cluster.mjs',
  OUT,
  ...bug,
];

const FEW_VALUES = ['--records', '30', '--adds', 'value'];
const COPIES = ['--copies-to', 'copy'];
const PRICES = 'test/outside/programs/prices.csv';
const dynamo = (flags, ...words) => [
  ...['--via', 'dynamodb', ...flags, ...(flags.includes('--data') ? [] : ['--records', '200'])],
  ...['--', 'node', 'test/outside/programs/dynamodb.mjs', ...words],
];
const ORDERS = [
  '--data',
  'test/outside/programs/orders.csv',
  '--key',
  'customer',
  '--sort-key',
  'placed',
];
const sorted = (flags, ...words) => [
  ...['--via', 'dynamodb', ...ORDERS, ...flags],
  ...['--', 'node', 'test/outside/programs/dynamodb-sorted.mjs', ...words],
];
const COSTLY = ['--where', 'total > 70', '--deletes'];
const IMPORTS = ['--imports', '--data', PRICES, '--key', 'sku'];

/** The words after `shardlab test`, the hazard that finds the bug, and the violation. */
// biome-ignore format: one program a line
export const WRONG = {
  'checkpoint-first': [exporter('checkpoint-first'), 'crash', 'consumer-failed'],
  'ahead-of-buffer': [exporter('ahead-of-buffer'), 'crash', 'missing-record'],
  'counts-characters': [exporter('counts-characters'), 'crash', 'consumer-failed'],
  'no-cut': [exporter('no-cut'), 'crash', 'duplicate-record'],
  'in-place': [exporter('in-place'), 'crash', 'consumer-failed'],
  'no-sync': [exporter('no-sync', ['--durable', '--output', OUT]), 'power-loss', 'consumer-failed'],
  'no-cut-rarely': [exporter('no-cut-rarely'), 'crash-large', 'duplicate-record'],
  swallows: [exporter('swallows'), 'error', 'missing-record'],
  'drops-bin': [exporter('drops-bin'), 'quiet', 'missing-bin'],
  'wrong-value': [exporter('wrong-value'), 'quiet', 'wrong-value'],
  'never-reads': [exporter('never-reads'), 'quiet', 'unread-record'],
  'drops-zero': [exporter('drops-zero'), 'values', 'missing-bin'],
  rounds: [exporter('rounds'), 'big-integers', 'wrong-value'],
  'per-node': [['--', 'shardlab', 'scan', 'users', '--strategy', 'per-node'], 'join', 'missing-record'],
  restarts: [['--', 'shardlab', 'scan', 'users', '--strategy', 'restart'], 'kill', 'duplicate-record'],
  'one-page': [redisShell('$cli scan 0 count 100000 | sed 1d'), 'pages', 'missing-record'],
  'hides-errors': [redisShell('$cli --scan || true'), 'lost-reply', 'missing-record'],
  'swallows-page': [scanAndGet('page'), 'failed-page', 'missing-record'],
  'swallows-get': [scanAndGet('get'), 'failed-get', 'missing-record'],
  'greedy-clean-up': [changer(OLD, 'delete', 'greedy'), 'quiet', 'wrongly-deleted'],
  'lossy-copy': [changer(['--copies-to', 'copy'], 'copy', 'retypes'), 'quiet', 'wrongly-changed'],
  'adds-again': [changer(['--resumes', '--adds', 'age'], 'add', 'blindly'), 'crash', 'changed-twice'],
  'aerospike-restarts': [buggy('restarts'), 'outage', 'duplicate-record'],
  'aerospike-filtered': [buggy('restarts-filtered', ['--where', 'age > 70']), 'outage', 'duplicate-record'],
  'aerospike-retries': [buggy('retries-in-doubt', AGES), 'in-doubt', 'changed-twice'],
  'aerospike-trusts': [buggy('trusts-in-doubt', AGES), 'in-doubt', 'not-changed'],
  'aerospike-skips': [buggy('skips-errors', AGES), 'overload', 'not-changed'],
  'deletes-the-ageless': [changer(OLD, 'delete', 'negates'), 'absent-bins', 'wrongly-deleted'],
  'immortal-copy': [changer(COPIES, 'copy', 'immortal'), 'expiries', 'lost-expiry'],
  'writes-back': [changer(['--adds', 'age'], 'add', 'writes-back'), 'race', 'wrongly-changed'],
  'deletes-the-renewed': [changer(OLD, 'delete', 'unchecked'), 'race', 'wrongly-deleted'],
  'copies-none': [changer(COPIES, 'copy', 'copies-none'), 'race', 'wrongly-changed'],
  'brings-back': [changer(['--adds', 'age'], 'add', 'unchecked'), 'gone', 'wrongly-changed'],
  'gets-and-sets': [redisShell('for key in $($cli --scan); do $cli set $key $(($($cli get $key) + 1)); done', FEW_VALUES), 'race', 'wrongly-changed'],
  'no-cut-in-cluster': [inCluster('no-cut'), 'crash', 'duplicate-record'],
  'splits-keys': [redisShell('$cli del $($cli --scan --pattern "key:1*")', ['--match', 'key:1*', '--deletes']), 'keys', 'not-deleted'],
  'writes-none': [redisShell('echo key,value; for key in $($cli --scan); do value=$($cli get $key); [ "$value" ] || value=None; echo $key,$value; done', ['--records', '30']), 'race', 'wrong-value'],
  'trusts-scan': [redisShell('for key in $($cli --scan); do $cli incr $key; done', FEW_VALUES), 'repeats', 'changed-twice'],
  'knows-last-page': [scanAndAdd('last-page'), 'repeats', 'changed-twice'],
  'retries-incr': [redisShell('for key in $($cli --scan --pattern "key:1?"); do $cli incr $key || $cli incr $key; done', ['--match', 'key:1?', '--adds', 'value']), 'lost-reply', 'changed-twice'],
  'stops-at-empty': [dynamo([], 'export', 'stops-at-empty'), 'pages', 'missing-record'],
  'drops-unprocessed': [dynamo(IMPORTS, 'import', 'drops-unprocessed', PRICES), 'unprocessed', 'not-copied'],
  'skips-throttled': [dynamo(COPIES, 'copy', 'skips-throttled'), 'throttle', 'not-copied'],
  'retries-at-once': [dynamo(COPIES, 'copy', 'retries-at-once'), 'capacity', 'not-copied'],
  'reads-stale': [dynamo(['--adds', 'age'], 'add', 'reads-stale'), 'stale-reads', 'changed-twice'],
  'reads-index': [dynamo([], 'export', 'reads-index'), 'index-lag', 'missing-record'],
  'adds-blindly': [dynamo(['--adds', 'age'], 'add', 'adds-blindly'), 'error-after-write', 'changed-twice'],
  'keeps-the-rest': [dynamo([...COPIES, '--resumes'], 'resume', 'keeps-the-rest', OUT), 'crash', 'not-copied'],
  'never-waits': [dynamo([...COPIES, '--creates'], 'copy', 'never-waits'), 'slow-tables', 'consumer-failed'],
  'keeps-expired': [dynamo(['--ttl', 'expires'], 'export', 'keeps-expired'), 'late-expiry', 'unwanted-record'],
  'pairs-by-place': [dynamo([], 'fetch', 'pairs-by-place'), 'shuffle', 'wrong-value'],
  'skips-rest-of-key': [sorted([], 'export', 'skips-rest-of-key'), 'quiet', 'missing-record'],
  'prints-first-day': [sorted([], 'csv', 'first-day'), 'quiet', 'duplicate-record'],
  'copies-first-day': [sorted(COPIES, 'copy', 'first-day'), 'quiet', 'not-copied'],
  'deletes-sorted-blindly': [sorted(COSTLY, 'delete', 'blindly'), 'race', 'wrongly-deleted'],
};

/** The words after `shardlab test`, and the hazards that CI runs. With none, it runs all that apply. */
// biome-ignore format: one program a line
export const RIGHT = {
  node: [[...RESUMES, '--', 'node', `${EXAMPLES}/backup.mjs`, 'users', OUT], ['values', 'big-integers', 'absent-bins', 'race']],
  durable: [['--durable', '--records', '520', '--output', OUT, '--', 'node', `${EXAMPLES}/backup.mjs`, 'users', OUT], ['power-loss']],
  'in-cluster': [inCluster(), ['crash']],
  python: [[...REDIS, '--durable', '--output', OUT, '--', '/usr/bin/python3', `${EXAMPLES}/export.py`, OUT], ['values', 'kill', 'power-loss']],
  'scan-and-get': [scanAndGet(), ['failed-page', 'failed-get']],
  'gets-last': [redisShell('$cli --scan; until $cli get key:1 >&2; do :; done', ['--records', '30']), ['failed-get']],
  shell: [[...REDIS, ...RESUMES, '--', 'sh', `${EXAMPLES}/keys.sh`, OUT], ['lost-reply', 'crash']],
  scan: [['--durable', '--output', `${OUT}.csv`, '--', 'shardlab', 'scan', 'users', '--output', `${OUT}.csv`], ['values', 'crash']],
  'clean-up': [changer(OLD, 'delete'), ['absent-bins', 'race', 'kill', 'lost-reply']],
  incr: [redisShell('for key in $($cli --scan | sort -u); do $cli incr $key; done', FEW_VALUES), ['race', 'repeats']],
  'scan-and-add': [scanAndAdd(), ['repeats', 'lost-reply']],
  copy: [changer(['--copies-to', 'copy'], 'copy'), ['big-integers', 'expiries', 'race']],
  backfill: [changer(['--resumes', '--adds', 'age'], 'add'), ['expiries', 'race', 'gone', 'crash']],
  'dynamodb-export': [dynamo(['--ttl', 'expires'], 'export'), ['values', 'absent-bins', 'race', 'pages', 'kill', 'index-lag', 'late-expiry']],
  'aerospike-export': [aerospike([], 'docs/examples/aerospike/export.cjs'), ['pages', 'outage']],
  'aerospike-backfill': [aerospike(AGES, 'docs/examples/aerospike/backfill.cjs'), ['expiries', 'race', 'gone', 'in-doubt', 'overload']],
  'aerospike-clean-up': [buggy('cleans-up-rightly', OLD), ['race']],
  'dynamodb-fetch': [dynamo([], 'fetch'), ['unprocessed', 'shuffle']],
  'dynamodb-copy': [dynamo([...COPIES, '--creates'], 'copy'), ['throttle', 'capacity', 'slow-tables']],
  'dynamodb-resume': [dynamo([...COPIES, '--resumes'], 'resume', 'right', OUT), ['crash']],
  'dynamodb-import': [dynamo(IMPORTS, 'import', 'right', PRICES), ['lost-reply', 'unprocessed']],
  'dynamodb-backfill': [dynamo(['--adds', 'age'], 'add'), ['race', 'capacity', 'stale-reads', 'error-after-write']],
  'sorted-export': [sorted([], 'export'), ['pages', 'race']],
  'sorted-csv': [sorted([], 'csv'), ['lost-reply']],
  'sorted-copy': [sorted(COPIES, 'copy'), ['race']],
  'sorted-clean-up': [sorted(COSTLY, 'delete'), ['race']],
  'sorted-backfill': [sorted(['--adds', 'visits'], 'add'), ['race', 'gone']],
};
