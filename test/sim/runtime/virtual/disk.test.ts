import * as assert from 'uvu/assert';
import { tests } from '../../../harness/suite.js';
import { bareWorld } from '../../cluster/rig.js';

const test = tests();

test('a write takes effect, and resolves, only after the sync and its bytes', async () => {
  const { spawn, host, run, pass } = bareWorld({ disk: { sync: '10ms', bandwidth: '1MB' } });
  let appliedAtMs: number | undefined;
  const write = spawn('n1').disk.write(100_000, () => {
    appliedAtMs = host.elapsed();
  });
  await pass(104);
  assert.is(appliedAtMs, undefined);
  await run(() => write);
  assert.is(appliedAtMs, host.elapsed());
  assert.ok(appliedAtMs < 115);
});

test('a crash keeps what was synced, and a prefix of the rest that varies by seed', async () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const { spawn, run, pass } = bareWorld({ seed });
    const { disk, kill } = spawn('n1');
    let stored = '';
    const write = (text) =>
      disk.write(1, () => {
        stored += text;
      });
    await run(() => write('a'));
    for (const text of 'bc') write(text).then(() => outcomes.add('resolved'));
    kill();
    write('d');
    await pass(100);
    outcomes.add(stored);
  }
  assert.equal([...outcomes].sort(), ['a', 'ab', 'abc']);
});

test.run();
