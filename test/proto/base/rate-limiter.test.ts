import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RateLimiter } from '../../../proto/base/rate-limiter.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test('between any two moments, work that waits its turn keeps to the rate and the capacity', () => {
  const steps = fc.array(fc.tuple(fc.nat(2000), fc.nat(500)));
  const rates = fc.integer({ min: 1, max: 5000 });
  const property = fc.property(rates, fc.nat(100), steps, (rate, capacity, work) => {
    const limiter = new RateLimiter(rate, () => capacity);
    const starts = [];
    let [now, spent] = [0, 0];
    for (const [idleMs, tokens] of work) {
      now += idleMs;
      now += limiter.debtMs(now);
      for (const start of starts)
        assert.ok(spent - start.spent <= (rate * (now - start.now)) / 1000 + capacity + 1e-6);
      starts.push({ now, spent });
      limiter.spend(tokens, now);
      spent += tokens;
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a debt is paid at a new rate, and savings do not outlast the old one', () => {
  const limiter = new RateLimiter(100);
  assert.equal(limiter.available(5000), 0);
  limiter.spend(100, 5000);
  assert.equal(limiter.delayMs(5500), 500);
  limiter.change(1000, 5500);
  assert.equal(limiter.delayMs(5500), 50);
  assert.equal(limiter.available(60_000), 10_000);
  limiter.change(10, 60_000);
  assert.equal(limiter.available(61_000), 0);
});

test('work done with no limit leaves no debt', () => {
  const limiter = new RateLimiter();
  limiter.spend(1e9, 0);
  assert.equal(limiter.debtMs(0), 0);
  limiter.change(1, 0);
  assert.equal(limiter.debtMs(0), 0);
});

test.run();
