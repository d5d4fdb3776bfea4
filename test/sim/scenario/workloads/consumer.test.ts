import { setImmediate, setTimeout } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { explain, runScenario } from '../../../../sim/index.js';
import { failureOf, tests } from '../../../harness/suite.js';
import { small } from '../small.js';

const test = tests();
const CRASH = small({ faults: [{ when: { scan: '50%' }, do: 'crash-consumer', for: '200ms' }] });

test('virtual time stands still while a consumer awaits real I/O', async () => {
  const scenario = small({
    faults: [{ when: { scan: '30%' }, do: 'kill', node: 'n2', for: '1s' }],
  });
  const run = (wait) =>
    runScenario(scenario, {
      consumer: async ({ client, set, report }) => {
        for await (const record of client.scan(set)) {
          await wait();
          report(record.key);
        }
      },
    });
  const quick = await run(() => setImmediate());
  const slow = await run(() => setTimeout(2));
  assert.is(slow.verdict, 'pass', explain(slow));
  assert.equal([slow.faultsFired, slow.outputs[0].delivered], [1, 200]);
  assert.is(slow.traceHash, quick.traceHash);
});

/** Runs a consumer through two crashes. `step` gets a record's write and the saving of a checkpoint. */
function crashTwice(seed, { retracts }, step) {
  const faults = ['30%', '60%'].map((scan) => ({ when: { scan }, do: 'crash-consumer' }));
  let saved = { count: 0 };
  return runScenario(small({ faults }), {
    seed,
    consumer: async ({ client, set, report, retract }) => {
      let { cursor, count } = saved;
      if (retracts) retract(count);
      const scan = client.scan(set, { cursor });
      const save = () => {
        saved = { cursor: scan.cursor(), count };
      };
      const write = (key) => {
        report(key);
        count++;
      };
      for await (const { key } of scan) await step(() => write(key), save, count + 1);
    },
  });
}

test('a checkpoint passes only after its writes, and with the output cut back to it', async () => {
  const saveEvery = (records) => (write, save, nth) => {
    write();
    if (nth % records === 0) save();
  };
  const saveFirst = async (write, save) => {
    save();
    await setImmediate();
    write();
  };
  for (const seed of [1, 2, 3]) {
    for (const [retracts, step, kinds] of [
      [true, saveEvery(1), []],
      [true, saveEvery(20), []],
      [false, saveEvery(1), ['duplicate-record']],
      // Both triggers fall on a checkpoint.
      [false, saveEvery(20), ['duplicate-record']],
      [false, saveFirst, ['missing-record']],
    ]) {
      const result = await crashTwice(seed, { retracts }, step);
      assert.equal(Object.keys(result.counts), kinds, `seed ${seed}: ${step}`);
      assert.is(result.verdict, kinds.length > 0 ? 'fail' : 'pass', explain(result));
    }
  }
});

test('one that starts again after a crash has duplicates, unless it retracts them', async () => {
  const run = (retracts) =>
    runScenario(CRASH, {
      consumer: async ({ client, set, report, retract }) => {
        if (retracts) retract(0);
        for await (const record of client.scan(set)) report(record.key);
      },
    });
  const duplicates = (await run(false)).counts['duplicate-record'];
  assert.ok(duplicates > 100 && duplicates <= 104, String(duplicates));
  assert.is((await run(true)).verdict, 'pass');
});

test('a crash ends a run of reports, even if the consumer catches its error', async () => {
  const result = await runScenario(CRASH, {
    consumer: async ({ report, attempt, ...context }) => {
      const keys = [];
      if (attempt === 1) await readAll({ ...context, report: (key) => keys.push(key) });
      for (const key of keys) await Promise.resolve(key).then(report).catch(String);
    },
  });
  assert.equal(Object.keys(result.counts), ['missing-record']);
});

test('one that stops short misses records, and one that throws fails with its error', async () => {
  const short = await runScenario(small(), {
    consumer: async ({ client, set, report }) => {
      for await (const record of client.scan(set, { limit: 150 })) report(record.key);
    },
  });
  assert.equal(short.counts, { 'missing-record': 50 });
  const thrown = await runScenario(small(), {
    consumer: () => Promise.reject(new Error('disk full')),
  });
  assert.match(explain(thrown), 'disk full');
});

async function readAll({ client, set, report }) {
  for await (const record of client.scan(set)) report(record.key);
}

test('one that reports after it has returned fails', async () => {
  const scenario = small({ duration: '5s', workloads: [{ writes: { set: 'users', rate: 50 } }] });
  const result = await runScenario(scenario, {
    consumer: async ({ report }) => void setImmediate().then(() => report(1)),
  });
  assert.match(explain(result), 'It called report() after it had returned');
});

test('one that reports something other than a key is told so', async () => {
  const result = await runScenario(small(), { consumer: async ({ report }) => report(1.5) });
  assert.match(explain(result), 'as in report(record.key), not 1.5');
});

test('one that the faults missed is inconclusive, though they hit other work', async () => {
  const workloads = [
    { scan: { set: 'users' } },
    { scan: { set: 'users', rps: 100 } },
    { writes: { set: 'users', rate: 5 } },
  ];
  const pause = { do: 'pause', node: 'n1', for: '100ms' };
  const reportAtTheEnd = async ({ report, ...context }) => {
    const keys = [];
    await readAll({ ...context, report: (key) => keys.push(key) });
    keys.forEach(report);
  };
  for (const [fault, consumer, doubt] of [
    [{ at: '1s', ...pause }, readAll, 'No fault landed while'],
    [{ when: { scan: '30%' }, ...pause }, reportAtTheEnd, 'No fault landed while'],
    [{ at: '1s', do: 'crash-consumer' }, readAll, 'No crash hit'],
  ]) {
    const result = await runScenario(small({ workloads, faults: [fault] }), { consumer });
    assert.equal([result.verdict, result.faultsFired], ['inconclusive', 1]);
    assert.match(result.doubts.join(), doubt);
  }
});

test("another workload's scan does not pass for the consumer's reading", async () => {
  const workloads = [{ scan: { set: 'users' } }, { count: { set: 'users', every: '100ms' } }];
  const consumer = async ({ report, ...context }) => {
    const keys = [];
    await readAll({ ...context, report: (key) => keys.push(key) });
    await context.sleep('1500ms');
    keys.forEach(report);
  };
  const faults = [{ at: '700ms', do: 'pause', node: 'n1', for: '100ms' }];
  const result = await runScenario(small({ workloads, faults }), { consumer });
  assert.is(result.verdict, 'inconclusive');
  assert.match(result.doubts.join(), 'The nodes had sent');
});

test('one that the faults met only before or after its scan is inconclusive', async () => {
  const kill = { when: { scan: '30%' }, do: 'kill', node: 'n1', for: '100ms' };
  const buffering = async ({ report, ...context }) => {
    const keys = [];
    await readAll({ ...context, report: (key) => keys.push(key) });
    for (const [index, key] of keys.entries()) {
      report(key);
      if (index % 10 === 0) await context.sleep('1ms');
    }
  };
  const slowToStart = (context) => context.sleep('2s').then(() => readAll(context));
  const slowToEnd = async (context) => {
    if (context.attempt === 1) await readAll(context).then(() => context.sleep('5s'));
  };
  for (const [fault, consumer, doubt] of [
    [kill, buffering, 'The nodes had sent'],
    [{ at: '1s', do: 'crash-consumer' }, slowToEnd, 'No crash hit'],
    [{ at: '500ms', do: 'crash-consumer' }, slowToStart, 'No crash hit'],
  ]) {
    const workloads = [{ scan: { set: 'users' } }];
    const result = await runScenario(small({ workloads, faults: [fault] }), { consumer });
    assert.equal([result.verdict, result.faultsFired], ['inconclusive', 1]);
    assert.match(result.doubts.join(), doubt);
  }
});

test('a fault counts only if what was read under it outlives the crashes', async () => {
  const run = (scan) => {
    const faults = [
      { when: { scan }, do: 'kill', node: 'n2', for: '100ms' },
      { when: { scan: '50%' }, do: 'crash-consumer' },
    ];
    return runScenario(small({ faults }), {
      consumer: (context) => {
        context.retract(0);
        return readAll(context);
      },
    });
  };
  const early = await run('10%');
  assert.is(early.verdict, 'inconclusive');
  assert.match(early.doubts.join(), 'threw away all that it had read under the other faults');
  const late = await run('80%');
  assert.is(late.verdict, 'pass', explain(late));
});

test('one that would not be run, or whose misses would be expected, is refused', async () => {
  for (const [scenario, options, cause] of [
    [small(), { consumers: readAll }, 'no option "consumers"'],
    [small(), readAll, 'runScenario(scenario, { consumer })'],
    ['per-node-misses', { consumer: readAll }, 'with the strategy per-node'],
  ]) {
    assert.match((await failureOf(() => runScenario(scenario, options))).message, cause);
  }
});

test.run();
