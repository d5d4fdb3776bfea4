import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { Recorder } from '../../../../../sim/check/history/recorder.js';
import { OutputFile } from '../../../../../sim/scenario/workloads/exec/exec-file.io.js';
import { KeyLog } from '../../../../../sim/scenario/workloads/exec/exec-keys.js';
import { temporaryFolder } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';

const test = tests();
const path = join(temporaryFolder(), 'out');

test('keys that are cut and written again count as new ones', () => {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  const file = new OutputFile(path, new KeyLog(recorder.output('exec', 'users'), 'users'));
  const ordersAfter = (text) => {
    writeFileSync(path, text);
    file.follow();
    return [...recorder.history.outputs[0].keys.order];
  };
  const [first, second] = ordersAfter('1\n2\n');
  assert.equal(ordersAfter('1\n'), [first]);
  assert.ok(ordersAfter('1\n2\n')[1] > second);
});

test.run();
