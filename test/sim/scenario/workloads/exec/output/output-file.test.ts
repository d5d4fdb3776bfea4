import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { OutputFile } from '../../../../../../sim/scenario/workloads/exec/output/output-file.io.js';
import { temporaryFolder } from '../../../../../harness/cli.js';
import { tests } from '../../../../../harness/suite.js';
import { logOf } from './rig.js';

const test = tests();
const path = join(temporaryFolder(), 'out');

test('keys that are cut and written again count as new ones', () => {
  const { recorder, log } = logOf();
  const file = new OutputFile(path, log);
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
