import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BINARY, shardlab, startShardlab, temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const cwd = temporaryFolder();
const COUNT = 12_000;
const ALL = [...Array(COUNT).keys()];
const STEERING = '\x1b[2J\x9b1m\x7f\u202e\r';
const run = (words, options = {}) => shardlab(words, { cwd, ...options });
const textOf = (name) => readFileSync(join(cwd, name), 'utf8');
const sorted = (keys) => keys.sort((a, b) => a - b);
const linesOf = (text) => text.split('\n').slice(0, -1);
const keysOf = (text) => sorted(linesOf(text).map((line) => JSON.parse(line).key));
let cluster;

function sh(script) {
  const line = `shardlab() { "$0" "${BINARY}" "$@"; }; ${script}`;
  const env = { PATH: process.env.PATH };
  return new Promise((resolve) => {
    execFile('sh', ['-c', line, process.execPath], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs a command whose standard output claims to be a terminal. */
function onTerminal(words) {
  const NODE_OPTIONS = '--import data:text/javascript,process.stdout.isTTY=true';
  return run(words, { env: { NODE_OPTIONS, NO_COLOR: '' } });
}

test('a cluster starts, with records', async () => {
  cluster = startShardlab(['up', '--nodes', 1, '--partitions', 64, '--no-dashboard', '--json'], {
    cwd,
  });
  process.on('exit', () => cluster.child.kill());
  await cluster.printed(/"coordinator"/);
  assert.equal((await run(['load', 'many', '--generate', COUNT])).code, 0);
});

test('output that a file cannot take whole fails the command', async () => {
  for (const command of [
    'scan many --format csv --limit 100',
    "shell -c 'select * from test.many'",
    '--help',
  ]) {
    const { code, stderr } = await sh(`ulimit -f 1; shardlab ${command} > cut`);
    const message = 'error: Cannot write to standard output: file too large. It is incomplete.\n';
    assert.deepEqual([code, stderr], [1, message]);
  }
});

test('after a short write, the file ends where the cursor stands', async () => {
  const scan = 'shardlab scan many --cursor short.cursor >> short';
  assert.equal((await sh(`ulimit -f 200; ${scan}`)).code, 1);
  assert.ok(keysOf(textOf('short')).length > 0);
  assert.equal((await sh(scan)).code, 0);
  assert.deepEqual(keysOf(textOf('short')), ALL);
});

test('a cursor does not pass what a pipe took and its reader left', async () => {
  const scan = 'shardlab scan many --cursor head.cursor';
  // The page fits in the pipe, and is more than head reads at once.
  for (const page of ['', '--limit 150']) {
    const { stdout, stderr } = await sh(`${scan} ${page} | head -10`);
    assert.equal(linesOf(stdout).length, 10);
    assert.match(stderr, /head.cursor has not moved/);
    assert.equal(existsSync(join(cwd, 'head.cursor')), false);
  }
  await sh(`${scan} --limit 150 | cat > piped; ${scan} | cat >> piped`);
  assert.deepEqual(keysOf(textOf('piped')), ALL);
});

test('an export that is killed, and left with a torn end, resumes with one header', async () => {
  const scan = ['scan', 'many', '--bins', 'id', '--output', 'many.csv'];
  const watcher = watch(cwd);
  const killed = startShardlab([...scan, '--rps', 8000], { cwd });
  const hasRecords = () =>
    existsSync(join(cwd, 'many.csv.checkpoint')) &&
    JSON.parse(textOf('many.csv.checkpoint')).records;
  while (!hasRecords()) await once(watcher, 'change');
  watcher.close();
  killed.child.kill('SIGKILL');
  await killed.ended;
  if (!JSON.parse(textOf('many.csv.checkpoint')).finished)
    appendFileSync(join(cwd, 'many.csv'), '7,7,,\n8,');
  assert.equal((await run(scan)).code, 0);
  const [header, ...rows] = linesOf(textOf('many.csv'));
  assert.equal(header, '_key,id,_other,_expiry');
  assert.deepEqual(rows.sort(), ALL.map((key) => `${key},${key},,`).sort());
});

test('an export outlasts a full disk, keeps its limit, and never touches another file', async () => {
  const scan = 'shardlab scan many --output out --limit 9000';
  const full = await sh(`ulimit -f 200; ${scan}`);
  assert.equal(full.code, 1);
  assert.match(full.stderr, /Cannot write out: file too large/);
  assert.match((await sh(scan)).stderr, /^Resuming.*\nWrote 9,000 records/);
  const whole = textOf('out');
  assert.equal(new Set(keysOf(whole)).size, 9000);
  const untouched = async (command, code, pattern) => {
    const before = textOf('out');
    const result = await sh(command);
    assert.match(result.stderr, pattern);
    assert.deepEqual([result.code, textOf('out') === before], [code, true]);
  };
  await untouched(scan, 0, /already complete, with 9,000/);
  await untouched(`${scan} --format csv`, 2, /begun with --format ndjson/);
  await untouched(`${scan} --bins id`, 2, /holds another export/);
  writeFileSync(join(cwd, 'out'), whole.replace('name', 'nome'));
  await untouched(scan, 2, /has changed/);
  rmSync(join(cwd, 'out.checkpoint'));
  await untouched(scan, 2, /has no checkpoint/);
});

test('stored text cannot steer a terminal, and reaches a pipe exactly', async () => {
  await run(['put', 'odd', 1, JSON.stringify({ text: STEERING })]);
  const csv = ['scan', 'odd', '--format', 'csv'];
  assert.equal((await run(csv)).stdout, `_key,text\n1,"${STEERING}"\n`);
  assert.equal(
    (await onTerminal(csv)).stdout,
    '_key,text\n1,"\\u001b[2J\\u009b1m\\u007f\\u202e\\u000d"\n',
  );
  const { stdout } = await onTerminal(['get', 'odd', 1]);
  assert.match(stdout, /^[ -~]+\n$/);
  assert.equal(JSON.parse(stdout).bins.text, STEERING);
  assert.equal(
    (await onTerminal(['scan', 'odd'])).stdout,
    '\x1b[1mKEY\x1b[22m  \x1b[1mtext\x1b[22m\n1    \\x1b[2J\\x9b1m\\x7f\\u202e\\x0d\n',
  );
  writeFileSync(join(cwd, 'f.lua'), 'function fail(r) error(r.text) end');
  await run(['udf', 'register', 'f.lua']);
  assert.match((await run(['udf', 'run', 'odd', 1, 'f.fail'])).stderr, /^[ -~]+\\u202e[ -~]*\n$/);
});

test('the cluster ends', async () => {
  assert.equal((await run(['down'])).code, 0);
  await cluster.ended;
});

test.run();
