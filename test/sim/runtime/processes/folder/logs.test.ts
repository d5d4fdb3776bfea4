import assert from 'node:assert/strict';
import { appendFileSync, statSync } from 'node:fs';
import { logPath, prepareFolder } from '../../../../../sim/runtime/processes/folder/folder.io.js';
import { readLogs, trimLogs } from '../../../../../sim/runtime/processes/folder/logs.io.js';
import { temporaryFolder } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';

const test = tests();

test('a log past 8 MiB keeps its last whole lines, and a follower goes on', async () => {
  const dir = temporaryFolder();
  prepareFolder(dir);
  const path = logPath(dir, 'n1');
  const log = (time) =>
    appendFileSync(path, `${JSON.stringify({ time, msg: '' }).padEnd(2 ** 20 - 1)}\n`);
  const timesOf = async (reader) => (await reader.next()).value.map(({ time }) => time);
  const follower = readLogs(dir, []);
  for (let time = 1; time <= 8; time++) log(time);
  trimLogs(dir);
  assert.equal(statSync(path).size, 8 * 2 ** 20);
  log(9);
  assert.equal((await timesOf(follower)).length, 9);
  trimLogs(dir);
  assert.deepEqual(await timesOf(readLogs(dir, [])), [7, 8, 9]);
  assert.deepEqual(await timesOf(follower), []);
  log(10);
  assert.deepEqual(await timesOf(follower), [10]);
});

test.run();
