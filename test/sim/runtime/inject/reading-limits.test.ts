import * as assert from 'uvu/assert';
import { ReadingLimits } from '../../../../sim/runtime/inject/reading-limits.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

/** How many records a server with `ready` at a time sends before the held reply, and in that. */
function sentUntilHeld(records, ready) {
  const limits = new ReadingLimits(false);
  limits.change([{ kind: 'hold', id: 1, name: 'a', of: 'records', records, perNode: records }]);
  for (let sent = 0; ; ) {
    const page = Math.min(ready, limits.pageLimit('client'));
    limits.spend({ via: 'grpc', caller: 'client', set: '', records: page });
    if (limits.isHeld) return [sent, page];
    sent += page;
  }
}

test('a program is held at the same record, however the server cuts its replies', () => {
  for (let ready = 1; ready <= 100; ready++) assert.equal(sentUntilHeld(80, ready), [79, 1]);
});

test('a hold at 0 keeps the first reply, at its own size', () => {
  assert.equal(sentUntilHeld(0, 50), [0, 50]);
});

test('a hold of one kind of request counts no other', () => {
  const kinds = { scans: undefined, gets: false, writes: true };
  for (const of of Object.keys(kinds)) {
    for (const [kind, writes] of Object.entries(kinds)) {
      const limits = new ReadingLimits(false);
      limits.change([{ kind: 'hold', id: 1, name: 'a', of, records: 1, perNode: 1 }]);
      limits.spend({ via: 'grpc', caller: 'client', set: '', records: 1, writes });
      assert.is(limits.isHeld, kind === of);
    }
  }
});

test('short pages vary, unless they are steady', () => {
  const pagesUnder = (steady) => {
    const limits = new ReadingLimits(false);
    limits.change([{ kind: 'short-pages', id: 1, records: 10, steady }]);
    return [1, 2, 3].map(() => limits.pageLimit('client'));
  };
  assert.equal(
    [pagesUnder(false), pagesUnder(true)],
    [
      [10, 0, 5],
      [10, 10, 10],
    ],
  );
});

test.run();
