import { createHash } from 'node:crypto';
import * as assert from 'uvu/assert';
import { ripemd160 } from '../../../proto/encoding/ripemd160.js';
import { tests } from '../../harness/suite.js';

const test = tests('ripemd160');

test('agrees with OpenSSL at every length up to five blocks', () => {
  const message = createHash('shake256', { outputLength: 320 }).update('seed').digest();
  for (let length = 0; length <= message.length; length++) {
    const digest = Buffer.alloc(23);
    ripemd160(message, length, digest, 3);
    const expected = createHash('ripemd160').update(message.subarray(0, length)).digest('hex');
    assert.is(digest.toString('hex', 3), expected, `length ${length}`);
  }
});

test.run();
