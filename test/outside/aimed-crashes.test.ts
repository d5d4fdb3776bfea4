// Needs strace, and no cluster: the programs export the keys 1 to 3, one a cycle.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { tests } from '../harness/suite.js';
import { newFolder, sh, start } from '../sim/scenario/workloads/exec/rig.js';

const test = tests();
const RESUME = 'n=0; [ -e at ] && read n <at';
const CUT = 'truncate -s $((2 * n)) out';
const WRITE = 'echo $n >>out';
const SAVE = 'echo $n >new; mv new at';

const script = (recovery, cycle) =>
  `${recovery}; while [ "$n" -lt 3 ]; do n=$((n + 1)); ${cycle}; done`;

function judge(defer, recovery, cycle, options = {}) {
  const command = sh(`cd {scratch}; ${script(recovery, cycle)}`);
  return start(defer, { command, output: '{scratch}/out', survives: 'crash', ...options }).result();
}

test('a right program is tried after each step of its cycle', async ({ defer }) => {
  const { verdict, outputs } = await judge(defer, `${RESUME}; ${CUT}`, `${WRITE}; ${SAVE}`);
  assert.equal(verdict, 'pass');
  for (const moment of [
    'after it created the output',
    'after it wrote to the output, before it created new',
    'after it created new, before it wrote to new',
    'after it wrote to new, before it renamed new to at',
    'after it renamed new to at, before it wrote to the output',
    'before it exited',
  ])
    assert.ok(
      outputs[0].survived.some((text) => text.includes(moment)),
      `${moment} in ${outputs[0].survived}`,
    );
});

for (const [bug, recovery, cycle, kind, moment, options] of [
  [
    'saves before it writes',
    RESUME,
    `${SAVE}; ${WRITE}`,
    'missing-record',
    /after it renamed new to at, before it created the output|before it wrote to the output/,
    {
      'at-least-once': true,
      command: sh(`cd {scratch}; touch out; ${script(RESUME, `${SAVE}; ${WRITE}`)}`),
    },
  ],
  [
    'does not cut its file back',
    RESUME,
    `${WRITE}; ${SAVE}`,
    'duplicate-record',
    /after it wrote to the output/,
  ],
  [
    'overwrites its checkpoint',
    `${RESUME}; ${CUT}`,
    `${WRITE}; echo $n >at`,
    'missing-record',
    /after it (created|emptied) at/,
  ],
  [
    'leaves a lock',
    `mkdir lock || exit 1; trap 'rmdir lock' EXIT; ${RESUME}; ${CUT}`,
    `${WRITE}; ${SAVE}`,
    'consumer-failed',
    /after it created lock/,
  ],
  [
    'cuts its file in two steps',
    `${RESUME}; touch out; [ $n -gt 0 ] && { head -n $n out >kept; cat kept >out; } || : >out`,
    `${WRITE}; ${SAVE}`,
    'missing-record',
    /again as it recovered, after it emptied the output/,
  ],
  [
    'does not sync its output',
    `${RESUME}; ${CUT}`,
    `${WRITE}; echo $n >new; sync new; mv new at`,
    'unknown-record',
    /lost what it had not synced of out/,
    { survives: 'power-loss' },
  ],
]) {
  test(`a program that ${bug} fails, and the step is named`, async ({ defer }) => {
    const { violations, counts } = await judge(defer, recovery, cycle, options);
    assert.ok(counts[kind], JSON.stringify(counts));
    assert.match(violations[0].crash, moment);
  });
}

test('a program that syncs in order survives a power cut', async ({ defer }) => {
  const cycle = `${WRITE}; sync out; echo $n >new; sync new; mv new at`;
  const { verdict, outputs } = await judge(defer, `${RESUME}; ${CUT}`, cycle, {
    survives: 'power-loss',
  });
  assert.equal(verdict, 'pass');
  assert.ok(outputs[0].survived.length > 0);
});

test('standard output cannot be taken back, and a checkpoint in the working folder counts', async ({
  defer,
}) => {
  const folder = newFolder();
  const options = {
    command: sh(script(RESUME, `echo $n; ${SAVE}`)),
    survives: 'crash',
    tidy: true,
  };
  assert.deepEqual((await start(defer, options, folder).result()).counts, {
    'duplicate-record': 1,
  });
  const { verdict } = await start(defer, { ...options, 'at-least-once': true }, folder).result();
  assert.equal(verdict, 'pass');
  assert.deepEqual(readdirSync(folder), []);
});

function withCheckpointElsewhere(defer, cycle, end, options = {}) {
  const text = `${script(`${RESUME}; ${CUT}`, cycle)}; ${end}`.replaceAll(
    /\bout\b/g,
    '{scratch}/out',
  );
  return judge(defer, '', '', { command: sh(`cd ${newFolder()}; ${text}`), ...options });
}

test('a checkpoint in another folder is tried by real kills, if the program removes it', async ({
  defer,
}) => {
  const tried = (cycle, options?) => withCheckpointElsewhere(defer, cycle, 'rm at', options);
  const right = await tried(`${WRITE}; ${SAVE}`);
  assert.equal(right.verdict, 'pass');
  assert.match(right.outputs[0].survived.join(), /after it renamed new to at/);
  assert.equal((await tried(`${SAVE}; ${WRITE}`)).verdict, 'fail');
  const { doubts } = await tried(`${WRITE}; ${SAVE}`, { survives: 'power-loss' });
  assert.match(doubts[0], /power cut cannot be tried on \S+\/at\. .*\{scratch\}/);
});

/** Its log is outside its own folders, so each trial runs it from the start and kills it. */
function withLog(defer, cycle, log = `${newFolder()}/log`) {
  return judge(defer, `echo started >>${log}; ${RESUME}; ${CUT}`, cycle);
}

test('real kills reach the steps of a checkpoint that is still there at the end', async ({
  defer,
}) => {
  const wrong = await withLog(defer, `${WRITE}; echo $n >at`);
  assert.match(wrong.violations[0].crash, /after it (created|emptied) at/);
  const right = await withLog(defer, `${WRITE}; ${SAVE}`);
  assert.equal(right.verdict, 'pass');
  const survived = right.outputs[0].survived.join();
  for (const step of ['created new', 'wrote to new', 'renamed new to at', 'wrote to log'])
    assert.ok(survived.includes(`after it ${step}`), `${step} in ${survived}`);
  assert.doesNotMatch(survived, /as it exited/);
});

test('a step that no kill reaches is not survived, and makes the crash inconclusive', async ({
  defer,
}) => {
  const log = `${newFolder()}/log`;
  const atFirst = `if [ $(wc -l <${log}) -le 2 ]; then sync out; fi`;
  const { verdict, doubts } = await withLog(defer, `${WRITE}; ${atFirst}; ${SAVE}`, log);
  assert.equal(verdict, 'inconclusive');
  assert.match(doubts[0], /could not be killed after it synced the output/);
});

test("npm's log is no step of a program that npx starts", async ({ defer }) => {
  const logs = `${newFolder()}/_logs`;
  mkdirSync(logs);
  const log = `${logs}/2027-01-01T00_38_42_842Z-debug-0.log`;
  const { verdict, outputs } = await withLog(defer, `${WRITE}; ${SAVE}`, log);
  assert.equal(verdict, 'pass');
  assert.doesNotMatch(outputs[0].survived.join(), /debug-0/);
});

test('one that stays there makes the crash inconclusive, and is named and left alone', async ({
  defer,
}) => {
  const { verdict, doubts } = await withCheckpointElsewhere(defer, `${WRITE}; ${SAVE}`, 'true');
  assert.equal(verdict, 'inconclusive');
  const [, path] = /keeps state elsewhere, as in (\S+\/at)\. .*\{scratch\}/.exec(doubts[0]);
  assert.equal(readFileSync(path, 'utf8'), '3\n');
});

test('what a program makes in its folder is tidied, though no crash is tried', async ({
  defer,
}) => {
  const { folder, result } = start(defer, {
    command: sh(script(RESUME, `echo $n; ${SAVE}`)),
    tidy: true,
  });
  assert.equal((await result()).verdict, 'pass');
  assert.deepEqual(readdirSync(folder), []);
});

test("the writes of a program's other threads are steps", async ({ defer }) => {
  const code = "require('fs').promises.appendFile(process.argv[1], '1\\n2\\n3\\n')";
  const options = {
    command: ['node', '-e', code, '{scratch}/out'],
    output: '{scratch}/out',
    survives: 'crash',
  };
  const { violations } = await start(defer, options).result();
  assert.equal(violations[0].crash, 'killed after it wrote to the output, before it exited');
});

test('without strace a crash is inconclusive, and the doubt says what to install', async ({
  defer,
}) => {
  const { PATH } = process.env;
  process.env.PATH = newFolder();
  defer(() => Object.assign(process.env, { PATH }));
  const options = { command: ['/bin/sh', '-c', 'echo 1; echo 2; echo 3'], survives: 'crash' };
  const { verdict, doubts } = await start(defer, options).result();
  assert.equal(verdict, 'inconclusive');
  assert.match(doubts[0], /install strace/);
});

test.run();
