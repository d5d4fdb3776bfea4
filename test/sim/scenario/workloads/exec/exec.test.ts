import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { failureOf, tests } from '../../../../harness/suite.js';
import { newFolder, sh, start } from './rig.js';

const test = tests();

test('a program finds the cluster and the shardlab command', async ({ defer }) => {
  const script = 'echo $SHARDLAB_COORDINATOR $SHARDLAB_SET >seen; shardlab --help >>seen; seq 3';
  const { result, folder } = start(defer, sh(script));
  assert.is((await result()).verdict, 'pass');
  assert.match(readFileSync(join(folder, 'seen'), 'utf8'), /^127.0.0.1:1 users\nUsage: shardlab/);
});

test('a program is judged only once the servers have told what they sent it', async ({ defer }) => {
  const { result } = start(defer, ['seq', '3'], newFolder(), 'late');
  assert.is((await result()).verdict, 'pass');
});

test('arguments reach the program untouched by any shell', async ({ defer }) => {
  const { violations } = await start(defer, ['printf', '%s\\n', 1, 2, 3, '$HOME; *']).result();
  assert.equal(
    violations.map(({ kind, record }) => [kind, record.key]),
    [['unknown-record', '"$HOME; *"']],
  );
});

test('missing, duplicate and unknown keys are counted, the last line without a break too', async ({
  defer,
}) => {
  const { outputs } = await start(defer, ['printf', '1\\n1\\n9\\n3']).result();
  assert.equal(outputs, [{ name: 'exec', delivered: 4, duplicates: 1, missing: 1, unknown: 1 }]);
});

test('a non-zero exit fails the run with the tail of standard error', async ({ defer }) => {
  const { counts, violations } = await start(defer, sh('seq 3; seq 5000 >&2; exit 7')).result();
  assert.equal(counts, { 'consumer-failed': 1 });
  assert.match(violations[0].message, /exited with code 7.*:\n {2}4981\n.*5000$/s);
});

test('a program that cannot be run is bad input, with the cause', async ({ defer }) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'plain'), '');
  for (const [program, cause] of [
    ['no-such-program', 'not on the PATH'],
    ['node backup.js', 'list each word'],
    ['./plain', 'not executable'],
  ]) {
    const error = await failureOf(start(defer, [program], folder).workload.done);
    assert.ok(error.badInput);
    assert.match(error.message, cause);
  }
});

test('a crash kills the whole group, drops a torn line and starts the program again', async ({
  defer,
}) => {
  // The program's child holds a connection, which closes when it dies.
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  defer(() => server.close());
  const connected = new Promise((resolve) => server.on('connection', resolve));
  const child = `node -e 'require("net").connect(${server.address().port}, "127.0.0.1")'`;
  const first = `touch {scratch}/ran; printf '1\\n{"ke'; ${child} & wait`;
  const run = start(defer, sh(`if [ -e {scratch}/ran ]; then seq 2 3; else ${first}; fi`));
  const socket = await connected;
  const closed = new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
  await run.reached(1);
  const restart = await run.workload.crash();
  await closed;
  restart();
  assert.equal((await run.result()).counts, {});
  assert.is(await run.workload.crash(), undefined);
});

test('an output file is followed, and judged on what it holds at the end', async ({ defer }) => {
  const script =
    'if [ -e out ]; then seq 3 >out; echo noise; else printf "1\\n9\\n" >out; sleep 60; fi';
  const run = start(defer, { command: sh(script), output: 'out' });
  await run.reached(2);
  (await run.workload.crash())();
  const { counts, outputs } = await run.result();
  assert.equal([counts, outputs[0].delivered], [{}, 3]);
});

test('an output file left by an earlier run does not pass for this one', async ({ defer }) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'out'), '1\n2\n3\n');
  const { violations } = await start(defer, { command: ['true'], output: 'out' }, folder).result();
  assert.match(violations[0].message, 'did not write its output file');
});

test('abandoning ends a program that is slowed, and one that is down', async ({ defer }) => {
  for (const crashed of [false, true]) {
    const run = start(defer, sh('echo 1; sleep 600'));
    run.workload.slow(600_000);
    await run.reached(1);
    if (crashed) await run.workload.crash();
    await run.workload.abandon();
    assert.equal((await run.result()).counts, { 'unfinished-work': 1 });
  }
});

test('a program that reports what nobody sent it fails', async ({ defer }) => {
  const { counts } = await start(defer, ['seq', 3], newFolder(), false).result();
  assert.equal(counts, { 'unread-record': 1 });
});

test('a program that hangs or floods is stopped, and is not excused', async ({ defer }) => {
  for (const [script, timeout, cause] of [
    ['seq 3; sleep 600', '200ms', /It hung: for 0.2 s/],
    ['yes >&2', '200ms', /It hung/],
    ['yes 1', '1m', /far more than the set holds/],
  ]) {
    const { violations } = await start(defer, {
      command: sh(script),
      timeout,
      'may-fail': true,
    }).result();
    assert.equal(
      violations.map(({ kind }) => kind),
      ['consumer-failed'],
    );
    assert.match(violations[0].message, cause);
  }
});

test('only a wrong success fails a program that may fail', async ({ defer }) => {
  const countsOf = async (script) =>
    (await start(defer, { command: sh(script), 'may-fail': true }).result()).counts;
  assert.equal(await countsOf('echo 1; echo 1; exit 1'), {});
  assert.equal(await countsOf('seq 2'), { 'missing-record': 1 });
});

test('a child that has left the group is ended too', async ({ defer }) => {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  defer(() => server.close());
  const closed = new Promise((resolve) =>
    server.on('connection', (socket) => socket.on('error', () => {}).on('close', resolve)),
  );
  const daemon = `require('net').connect(${server.address().port}, '127.0.0.1', () => console.log())`;
  const script = `require('child_process')
    .spawn(process.execPath, ['-e', process.argv[1]], { detached: true })
    .stdout.on('data', () => process.stdout.write('1\\n2\\n3\\n', () => process.exit()))`;
  const { outputs } = await start(defer, ['node', '-e', script, daemon]).result();
  await closed;
  assert.match(outputs[0].remarks[0], /It left \S+ running/);
});

test("a tidy program leaves the user's files as they were", async ({ defer }) => {
  const folder = newFolder();
  for (const name of ['out', 'out.mine']) writeFileSync(join(folder, name), 'mine');
  const command = sh('seq 3 >>out; touch out.checkpoint');
  const { verdict } = await start(defer, { command, output: 'out', tidy: true }, folder).result();
  assert.is(verdict, 'pass');
  assert.equal(readdirSync(folder).sort(), ['out', 'out.mine']);
  assert.is(readFileSync(join(folder, 'out'), 'utf8'), 'mine');
});

test('a folder is never taken for the output, and so never removed', async ({ defer }) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'mine'), '');
  const run = start(defer, { command: ['true'], output: '.', tidy: true }, folder);
  assert.match((await failureOf(run.workload.done)).message, 'not a regular file');
  assert.equal(readdirSync(folder), ['mine']);
});

test.run();
