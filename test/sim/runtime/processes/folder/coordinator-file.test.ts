import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeState } from '../../../../../coordinator/state/stored-state.js';
import {
  encodeCoordinatorFile,
  readCoordinatorFile,
} from '../../../../../sim/runtime/processes/folder/coordinator-file.io.js';
import { temporaryFolder } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';

const test = tests();
const path = join(temporaryFolder(), 'coordinator.state');
const STATE = readFileSync('test/slow/launcher/format-1/folder/coordinator.state');

function read(file) {
  writeFileSync(path, file);
  return readCoordinatorFile(path);
}

test('a state is read from a bare file, a checked one, and one with room after it', () => {
  const file = encodeCoordinatorFile(STATE);
  for (const each of [STATE, file, Buffer.concat([file, Buffer.alloc(100, 0xff)])])
    assert.deepEqual(read(each), STATE);
});

test('a file with any byte changed, or cut anywhere, is refused', () => {
  const file = encodeCoordinatorFile(STATE);
  for (let at = 0; at < file.length; at++) {
    const changed = Buffer.from(file);
    changed[at] ^= 1 << (at % 8);
    for (const spoiled of [changed, file.subarray(0, at)])
      assert.throws(() => decodeState(read(spoiled)), /is damaged|newer Shardlab/);
  }
});

test.run();
