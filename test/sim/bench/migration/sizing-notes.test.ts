import assert from 'node:assert/strict';
import { sizingNotes } from '../../../../sim/bench/migration/sizing-notes.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const notesOf = (...columns) =>
  sizingNotes(
    columns.map((figures, index) => ({
      parameters: { replicas: 2 + index, readRate: 1000, writeRate: 200 },
      measures: Object.fromEntries(
        Object.entries(figures).map(([name, median]) => [name, { median }]),
      ),
    })),
  ).join('\n');

test('a sizing names its assumptions, and warns only of what applies', () => {
  const mild = notesOf({ sendCost: 1, cpuLoad: 30 });
  assert.match(mild, /one core for each node, --replicas 2, --read-rate 1000/);
  assert.doesNotMatch(mild, /CPU is the limit|writes wait|--calibrate/);
  const hard = notesOf({ sendCost: 1, cpuLoad: 99, writesWaiting: 8 }, { cpuLoad: 30 });
  assert.match(hard, /--replicas 2 or 3.*CPU is the limit.*8% of the writes wait/s);
  assert.match(notesOf({}), /Add --calibrate/);
});

test.run();
