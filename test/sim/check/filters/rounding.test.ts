import assert from 'node:assert/strict';
import { Typed } from '../../../../proto/encoding/values.js';
import { decidedByRounding } from '../../../../sim/check/filters/rounding.js';
import { Recorder } from '../../../../sim/check/history/recorder.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

test('only a filter whose bound rounds as a decimal does is decided by rounding', () => {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  const long = new Typed('decimal', '1700000000.123456789');
  recorder.loaded('users', 'plain', { at: 1700000000.5 });
  recorder.loaded('users', 'long', { at: long });
  recorder.loaded('users', 'nested', { log: { times: [long] } });
  for (const [where, key] of [
    ['at > 1700000000.123456788', 'long'],
    ['at <= 1700000000.12345679', 'long'],
    ['log.times[0] == 1700000000.123456789', 'nested'],
    ['at > 1700000000.1234', undefined],
    ['at >= 1700000000.5', undefined],
  ])
    assert.equal(decidedByRounding(recorder.history, 'test.users', where)?.key, key, where);
});

test.run();
