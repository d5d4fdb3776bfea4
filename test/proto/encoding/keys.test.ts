import assert from 'node:assert/strict';
import { partitionOf, SetName } from '../../../proto/encoding/keys.js';
import { tests } from '../../harness/suite.js';

const test = tests();

test("digests and partitions are Aerospike's", () => {
  for (const [set, key, hex, partition] of [
    ['testset', 1, 'f59124986e96ad175b374c9487945bbcad537b74', 501],
    ['set', -(2n ** 63n), '7185c2a47fb02c996daed26b4e01b83240aee9d4', 1393],
    ['set', 2n ** 63n - 1n, '1698328974afa62c8e069860c1516f780d63dbb8', 2070],
    ['set', 's', '607cddba7cd111745ef0a3d783d57f0e83c8f311', 3168],
    ['set', Uint8Array.of(0x73), 'ca2d96dc9a184d15a7fa2927565e844e9254e001', 3530],
  ]) {
    const digest = SetName.parse(set).digest(key);
    assert.deepEqual([digest.toString('hex'), partitionOf(digest, 4096)], [hex, partition]);
  }
});

test('a digest depends on the set and the type of key, and not on the namespace', () => {
  const hex = (set, key) => SetName.parse(set).digest(key).toString('hex');
  assert.equal(hex('users', 1), hex('other.users', 1n));
  assert.equal(hex('users', 0), hex('users', -0));
  assert.equal(new Set([hex('users', 1), hex('users', '1'), hex('user', 1)]).size, 3);
});

test('what cannot be a key or a name is refused', () => {
  const set = SetName.parse('users');
  set.digest('x'.repeat(8192));
  for (const key of [1.5, Number.NaN, 2 ** 53, 2n ** 63n, null, true, {}, 'x'.repeat(8193)]) {
    assert.throws(() => set.digest(key), { code: 'PARAMETER', message: /key/ });
  }
  SetName.parse(`${'n'.repeat(31)}.${'s'.repeat(63)}`);
  for (const name of ['', '.a', 'a.', 'a\nb', 's'.repeat(64), `${'n'.repeat(32)}.a`, 7]) {
    assert.throws(() => SetName.parse(name), { code: 'PARAMETER', message: /name/i });
  }
});

test.run();
