import assert from 'node:assert/strict';
import fc from 'fast-check';
import { KEY_OPERATORS } from '../../../proto/model/key-conditions.js';
import { compare, SORT_KEYS } from '../../harness/sort-keys.js';
import { tests } from '../../harness/suite.js';
import { holdersOf, simulate } from '../../harness/virtual.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 2 };
const RANKED = {
  sortKey: { bin: 's', type: 'number' },
  localIndexes: [{ name: 'by-r', sortKey: { bin: 'r', type: 'number' } }],
};

const MEETS = {
  eq: (value, operand) => compare(value, operand) === 0,
  lt: (value, operand) => compare(value, operand) < 0,
  le: (value, operand) => compare(value, operand) <= 0,
  gt: (value, operand) => compare(value, operand) > 0,
  ge: (value, operand) => compare(value, operand) >= 0,
  between: (value, [low, high]) => compare(value, low) >= 0 && compare(value, high) <= 0,
  beginsWith: (value, start) => Buffer.from(value).indexOf(Buffer.from(start)) === 0,
};

async function pagesOf(read, afterPage = async (_) => {}) {
  const pages = [];
  for (let page; !page?.last; ) {
    page = await read(page?.cursor);
    pages.push(page.records);
    await afterPage(page.records);
  }
  return pages;
}

for (const [type, value] of Object.entries(SORT_KEYS)) {
  test(`queries by a ${type} give what a sorted array does, page by page`, () =>
    simulate(SMALL, async ({ client }) => {
      await client.admin.catalog.createSet('t', {
        sortKey: { bin: 's', type },
        localIndexes: [{ name: 'by-r', sortKey: { bin: 'r', type }, projection: 'KEYS_ONLY' }],
      });
      const create = {
        name: 'global',
        partitionKey: { bin: 'k', type: 'number' },
        sortKey: { bin: 'r', type },
      };
      await client.updateTable('t', { create }, { wait: true });
      const operators = KEY_OPERATORS.filter((name) => name !== 'beginsWith' || type !== 'number');
      const trial = fc.record({
        rows: fc.array(fc.tuple(value, fc.option(value)), { maxLength: 25, size: 'max' }),
        operator: fc.constantFrom(undefined, ...operators),
        operands: fc.tuple(value, value),
        index: fc.constantFrom(undefined, 'by-r', 'global'),
        where: fc.constantFrom(undefined, 'n % 3 != 0'),
        descending: fc.boolean(),
        deletesLast: fc.boolean(),
        limit: fc.integer({ min: 1, max: 6 }),
      });
      let key = 0;
      let delivered = 0;
      for (const { rows, operator, operands, deletesLast, ...options } of fc.sample(trial, {
        seed: 1,
        numRuns: 60,
      })) {
        if (key++ % 5 === 0) await client.admin.catalog.truncate('t');
        const written = rows.map(([s, r], n) => ({ s, r, n }));
        await client.putMany(
          't',
          written.map((bins) => ({ key, bins: { ...bins, k: key } })),
        );
        if (options.index === 'global') await client.waitForIndex('t', 'global');
        const operand = operator === 'between' ? operands.sort(compare) : operands[0];
        const bin = options.index ? 'r' : 's';
        const expected = written
          .filter(({ s, n }) => !written.some((later) => later.n > n && compare(later.s, s) === 0))
          .filter((row) => row[bin] !== null && (!operator || MEETS[operator](row[bin], operand)))
          .filter(({ n }) => !options.where || n % 3 !== 0)
          .sort((a, b) => compare(a[bin], b[bin]) || compare(a.s, b.s))
          .map(({ n }) => n);
        const asked = { ...options, bins: ['n'], sortKey: operator && { [operator]: operand } };
        const scanned = [];
        for await (const record of client.scan('t', {
          ...asked,
          descending: undefined,
          limit: undefined,
        }))
          if (record.key === key) scanned.push(record.bins.n);
        assert.deepEqual(scanned, expected);
        const pages = await pagesOf(
          (cursor) => client.queryPage('t', key, { ...asked, cursor }),
          async (page) => {
            if (deletesLast && page.length > 0)
              assert.ok(await client.delete('t', key, { sortKey: page.at(-1).sortKey }));
            if (deletesLast && options.index === 'global') await client.waitForIndex('t', 'global');
          },
        );
        assert.deepEqual(
          pages.flat().map(({ bins }) => bins.n),
          options.descending ? expected.reverse() : expected,
        );
        assert.ok(pages.slice(0, -1).every((page) => page.length === options.limit));
        delivered += expected.length;
      }
      assert.ok(delivered > 50, `only ${delivered}`);
    }));
}

test('five records that share an index key come in pages of 2, 2 and 1, in both directions', () =>
  simulate(SMALL, async ({ client }) => {
    await client.admin.catalog.createSet('t', RANKED);
    await client.putMany(
      't',
      [1, 2, 3, 4, 5].map((s) => ({ key: 'k', bins: { s, r: 7 } })),
    );
    const read = async (descending) => {
      const options = { index: 'by-r', sortKey: { eq: 7 }, limit: 2, descending };
      const pages = await pagesOf((cursor) => client.queryPage('t', 'k', { ...options, cursor }));
      return pages.map((page) => page.map(({ sortKey }) => sortKey));
    };
    assert.deepEqual(await read(false), [[1, 2], [3, 4], [5]]);
    assert.deepEqual(await read(true), [[5, 4], [3, 2], [1]]);
  }));

test('a query seeks to its records, and reads no more of a larger key', () =>
  simulate(SMALL, async ({ client, runtime }) => {
    await client.admin.catalog.createSet('t', RANKED);
    await client.putMany(
      't',
      Array.from({ length: 5000 }, (_, s) => ({ key: 1, bins: { s, r: -s } })),
    );
    const store = runtime.stores().get('n1');
    let bytes = 0;
    for (const method of ['read', 'readBackward']) {
      const read = store[method].bind(store);
      store[method] = (partition, from, to, take) =>
        read(partition, from, to, (rows) => {
          bytes += rows.length;
          return take(rows);
        });
    }
    for (const index of [undefined, 'by-r']) {
      for (const descending of [false, true]) {
        bytes = 0;
        const options = { index, descending, sortKey: { ge: index ? -2500 : 2500 }, limit: 10 };
        assert.equal((await client.queryPage('t', 1, options)).records.length, 10);
        assert.ok(bytes > 0 && bytes <= 8192, `${bytes} bytes`);
      }
    }
  }));

test('reads of many frames resume within a key, from any record and across a failover', () =>
  simulate({ nodes: 3, partitions: 1 }, async ({ client, cluster }) => {
    await client.admin.catalog.createSet('t', RANKED);
    const all = Array.from({ length: 300 }, (_, s) => s);
    await client.putMany(
      't',
      all.map((s) => ({ key: 1, bins: { s, r: s >> 4, pad: 'x'.repeat(2000) } })),
    );
    const reads = [
      (cursor) => client.scan('t', { cursor }),
      (cursor) => client.scan({ namespace: 'test' }, { cursor }),
      (cursor) => client.scan('t', { index: 'by-r', cursor }),
      (cursor) => client.query('t', 1, { index: 'by-r', descending: true, cursor }),
    ];
    const begun = [];
    for (const read of reads) {
      const scan = read(undefined);
      const seen = [];
      for await (const { sortKey } of scan) if (seen.push(sortKey) === 41) break;
      begun.push({ seen, cursor: scan.cursor() });
    }
    await cluster.kill((await holdersOf(cluster, 0))[0]);
    for (const [i, { seen, cursor }] of begun.entries()) {
      for await (const { sortKey } of reads[i](cursor)) seen.push(sortKey);
      assert.deepEqual(seen, i === 3 ? all.toReversed() : all);
    }
  }));

test.run();
