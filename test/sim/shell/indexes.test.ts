import assert from 'node:assert/strict';
import { tests } from '../../harness/suite.js';
import { withShell } from './rig.js';

const test = tests();
const SMALL = { nodes: 1, replicas: 1, partitions: 2 };

test('SELECT uses a global index only where that finds all that match', () =>
  withShell(SMALL, async ({ cluster, script, rows }) => {
    const keys = async (where) =>
      (await rows(`SELECT PK FROM test.u WHERE ${where}`)).map(({ PK }) => PK).sort();
    const plan = async (rest) => (await rows(`EXPLAIN SELECT ${rest}`))[0];
    const { notes } = await script(`
      INSERT INTO test.u (PK, city, age) VALUES (1, 'Oslo', 30)
      INSERT INTO test.u (PK, city) VALUES (2, 'Oslo')
      CREATE INDEX ages ON test.u (age) NUMERIC KEYS_ONLY
      CREATE INDEX cities ON test.u (city) STRING SORT BY (age) NUMERIC RATE 100 TO 900
      ALTER INDEX test cities RATE 500`);
    assert.equal(notes, '');
    await cluster.fault({ do: 'index-lag', by: '1s' });
    await script("INSERT INTO test.u (PK, city, age) VALUES (3, 'Oslo', 40)");
    assert.deepEqual(await keys("city = 'Oslo' AND age > 35"), [3]);
    assert.deepEqual(await keys("city = 'Oslo'"), [1, 2, 3]);
    assert.deepEqual(await keys('age = 30.0'), [1]);
    assert.deepEqual(await plan("* FROM test.u WHERE city = 'Oslo' AND age BETWEEN 1 AND 35"), {
      access: 'query',
      index: 'cities',
      key: "'Oslo'",
      sort_key: 'between [1, 35]',
      consistent: false,
    });
    assert.equal((await plan('PK FROM test.u WHERE age = 30')).index, 'ages');
    assert.match((await plan('* FROM test.u WHERE age = 30')).unused, /ages does not project/);
    assert.equal((await plan('PK FROM test.u WHERE age = 30 OR age = 40')).access, 'scan');
    await script('DROP INDEX test ages');
    const shown = await rows('SHOW INDEXES ON test.u');
    assert.deepEqual(
      shown.map(({ name, state, write_rate }) => [name, state, write_rate]),
      [['cities', 'active', '500/s']],
    );
    assert.match((await script('DROP INDEX test.u ages')).notes, /\(201\)/);
  }));

test('a sort key names one record, or a range of them', () =>
  withShell(SMALL, async ({ client, script, rows }) => {
    await client.admin.catalog.createSet('o', {
      sortKey: { bin: 'at', type: 'number' },
      localIndexes: [{ name: 'l', sortKey: { bin: 's', type: 'string' }, projection: 'KEYS_ONLY' }],
    });
    for (const [key, at, s] of [
      [1, 3, 'aa'],
      [1, -1, 'b'],
      [1, 2, 'ab'],
      [2, 1, 'a'],
    ])
      await script(`INSERT INTO test.o (PK, at, s, x) VALUES (${key}, ${at}, '${s}', 7)`);
    const ats = async (where) =>
      (await rows(`SELECT * FROM test.o WHERE ${where}`)).map(({ at, x }) => x && at);
    assert.deepEqual(await ats('PK = 1'), [-1, 2, 3]);
    assert.deepEqual(await ats('PK = 1 AND at > -1'), [2, 3]);
    assert.deepEqual(await ats("PK = 1 AND startsWith(s, 'a')"), [3, 2]);
    assert.deepEqual(await ats('PK IN (2, 1) LIMIT 2'), [1, -1]);
    assert.match(
      (await script('DELETE FROM test.o WHERE PK = 1 AND at = 2')).out,
      /1 record affected/,
    );
    assert.match(
      (await script('SELECT * FROM test.o WHERE at = 2 AND PK = 1')).notes,
      /\(2\).*sort key 2/,
    );
    assert.match(
      (await script('INSERT INTO test.o (PK, x) VALUES (1, 1)')).notes,
      /needs the bin "at"/,
    );
    await script('DELETE FROM test.o WHERE PK = 1');
    assert.deepEqual(await ats('x = 7'), [1]);
  }));

test.run();
