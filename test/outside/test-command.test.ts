import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { addProgramOptions, subjectOf } from '../../sim/cli/options/test-options.js';
import { troubleText } from '../../sim/cli/output/test-text.js';
import { planTest } from '../../sim/scenario/hazards/hazard-scenarios.js';
import { runHazards } from '../../sim/scenario/hazards/run-hazards.io.js';
import { shardlab, startShardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';
import { RIGHT, WRONG } from './programs/table.js';

const test = tests();
const TIME_LIMIT_MS = 1_500_000;
const run = (words) => shardlab(['test', ...words], { timeout: TIME_LIMIT_MS });
const only = (hazards) => hazards.flatMap((name) => ['--hazard', name]);
const ORDERS = '--via dynamodb --data test/outside/programs/orders.csv --key customer'.split(' ');
/** With it, only the programs of these names run. */
const isChosen = ([name]) => process.env.SHARDLAB_PROGRAMS?.split(',').includes(name) ?? true;

/** A trial for each named hazard of a program. A wrong one has the `kind` of violation that is due. */
function trialsOf([program, [words, named, kind]]) {
  const command = new Command().argument('[command...]');
  addProgramOptions(command);
  const { args } = command.parse(words, { from: 'user' });
  const hazards = named.length > 0 ? [named].flat() : undefined;
  const plan = planTest({ ...subjectOf(args, command.opts()), hazards });
  const planned = plan.hazards.filter(({ hazard }) => hazards || hazard.needs !== 'no-cycle');
  return planned.map((hazard) => ({ program, via: plan.via, hazard, kind }));
}

const TRIALS = [WRONG, RIGHT].flatMap(Object.entries).filter(isChosen).flatMap(trialsOf);

// The programs of one protocol share a cluster, which costs more to start than most hazards do.
async function misjudged(via) {
  const trials = TRIALS.filter((trial) => trial.via === via);
  const hazards = trials.map(({ hazard }) => hazard);
  const found = [];
  for await (const result of runHazards(hazards, 1, {
    signal: new AbortController().signal,
    isWanted: () => true,
    onSlow() {},
  })) {
    const { program, kind } = trials.shift();
    const { name, run, cause, cure } = result;
    if (kind ? !(run.counts[kind] > 0 && cause && cure) : run.verdict !== 'pass')
      found.push(
        `${program} is due ${kind ?? 'a pass'} under ${name}. ${troubleText(result, false)}`,
      );
  }
  return [...found, ...trials.map(({ program }) => `${program} was not run.`)];
}

test(
  'each wrong program fails its hazard, and each right one passes',
  async () => {
    // One cluster at a time, since starved nodes fail over, which is a fault that nobody planned.
    const found = [];
    for (const via of new Set(TRIALS.map(({ via }) => via))) found.push(...(await misjudged(via)));
    assert.ok(found.length === 0, found.join('\n\n'));
  },
  TIME_LIMIT_MS,
);

test(
  'bad usage exits with 2, and names the cause',
  async () => {
    for (const [words, cause] of [
      [[], /Give your program after --/],
      [['--hazard', 'jion', '--', 'true'], /no hazard "jion".*join/],
      [['--system', 'redis', '--hazard', 'repeats', '--', 'true'], /no hazard.*--system redis/],
      [['--via', 'redis', '--adds', 'value', '--hazard', 'values', '--', 'true'], /no hazard/],
      [
        ['--adds', 'age', '--at-least-once', '--', 'true'],
        /--at-least-once.*cannot be used with.*--adds/,
      ],
      [['--deletes', '--', 'true'], /--match or --where/],
      [[...ORDERS, '--', 'true'], /Duplicate keys.*name the table's sort key with --sort-key/],
      [[...ORDERS, '--sort-key', 'plced', '--', 'true'], /sort key "plced".*placed/],
      [[...ORDERS, '--sort-key', 'customer', '--', 'true'], /another attribute than --key/],
      [
        [...ORDERS, '--sort-key', 'placed', '--adds', 'placed', '--', 'true'],
        /cannot change a key/,
      ],
      [['--via', 'dynamodb', '--sort-key', 'age', '--', 'true'], /give --data FILE and --key/],
      [['--', 'no-such-program'], /not on the PATH/],
    ]) {
      const { code, stderr } = await run(words);
      assert.equal(code, 2);
      assert.match(stderr, cause);
    }
  },
  TIME_LIMIT_MS,
);

test(
  'a failure on a quiet cluster ends the run, and is in each report and in the written scenario',
  async () => {
    const [junit, report, folder] = ['a.xml', 'a.html', 'hazards'].map((name) =>
      join(temporaryFolder(), name),
    );
    const program = ['--records', '20', '--', 'shardlab', 'scan', 'users', '--limit', '19'];
    const { code, stdout } = await run(['--junit', junit, '--report', report, ...program]);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /^FAIL {2}quiet .*1 missing-record\n\nquiet: .*Usual cause: .*Usual cure: .*Repeat: .*until quiet passes/s,
    );
    assert.match(readFileSync(junit, 'utf8'), /name="quiet".*<failure type="missing-record"/s);
    assert.match(readFileSync(report, 'utf8'), /--hazard quiet/);
    assert.equal((await run(['--write', folder, ...program])).code, 0);
    const again = await shardlab(['run', join(folder, 'quiet.yaml'), '--mode', 'processes']);
    assert.match(again.stdout, /FAIL 1 missing-record/);
  },
  TIME_LIMIT_MS,
);

test(
  'a program that reads one page is told so once, and no later fault is blamed',
  async () => {
    const program = ['node', 'test/outside/programs/dynamodb.mjs', 'export', 'one-page'];
    const words = ['--via', 'dynamodb', '--records', '90', ...only(['pages', 'join', 'kill'])];
    const { code, stdout } = await run([...words, '--', ...program]);
    assert.equal(code, 1);
    assert.deepEqual(stdout.match(/(?<=^Usual cause: ).*/gm), [
      'It takes a short or an empty page for the last one.',
    ]);
    assert.match(stdout, /^join, kill: It goes wrong in this way without their faults/m);
  },
  TIME_LIMIT_MS,
);

test(
  'a program that goes on from an earlier hazard is inconclusive, and not wrong',
  async () => {
    const script = 'mkdir "$0/done" || exit 0; shardlab scan users';
    const words = ['--records', '20', '--output', '{scratch}/out', ...only(['quiet', 'values'])];
    const { code, stdout } = await run([
      ...words,
      '--',
      'sh',
      '-c',
      `${script} >{scratch}/out`,
      temporaryFolder(),
    ]);
    assert.equal(code, 1);
    assert.match(stdout, /^PASS {2}quiet.*\nINCONCLUSIVE.*keep its state in \{scratch\}/s);
  },
  TIME_LIMIT_MS,
);

test(
  'a run that is stopped explains the failures so far, and gives no verdict',
  async () => {
    const script = 'mkdir "$0/done" || exec sleep 1000; shardlab scan users --limit 19';
    const words = ['--records', '20', ...only(['quiet', 'values'])];
    const running = startShardlab(['test', ...words, '--', 'sh', '-c', script, temporaryFolder()]);
    await running.printed(/FAIL {2}quiet/);
    running.child.kill('SIGTERM');
    const { code, stdout, stderr } = await running.ended;
    assert.deepEqual([code, stderr], [1, 'error: The run was stopped.\n']);
    assert.match(stdout, /quiet: The program finished without .*Repeat: [^\n]*\n$/s);
  },
  TIME_LIMIT_MS,
);

test.run();
