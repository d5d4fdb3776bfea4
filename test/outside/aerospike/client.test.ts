// Aerospike's own client for Node, unmodified, against real processes.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Aerospike from 'aerospike';
import { Digest, startCluster, Typed } from '../../../dist/sim/index.js';
import { privateFiles } from '../../harness/access.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';
import { jobThroughChanges, loadedCluster, SCANS, scanThroughChanges } from './churn.js';

const test = tests();
const { exp, lists, maps, status } = Aerospike;
const TIME_LIMIT_MS = 240_000;
const RECORDS = 40_000;
const PATIENT = { totalTimeout: 30_000, timeout: 30_000 };
const keyOf = (key, set = 'users') => new Aerospike.Key('test', set, key);

test(
  'records, batches, queries and aggregations are on the same data as ours',
  async ({ defer }) => {
    const userPath = temporaryFolder();
    const { own, client } = await loadedCluster(100, defer, { modlua: { userPath } });
    const place = new Aerospike.GeoJSON({ type: 'Point', coordinates: [1, 2] });
    const bins = { place, tags: ['b'], map: { a: 1 }, big: 2n ** 60n, text: 'é'.repeat(500) };
    await client.put(keyOf('ada', 'people'), bins, {}, { ...PATIENT, compress: true });
    const changes = [lists.append('tags', 'a'), maps.increment('map', 'a', 2)];
    assert.deepEqual((await client.operate(keyOf('ada', 'people'), changes, {}, PATIENT)).bins, {
      tags: 2,
      map: 3,
    });
    const stored = await own.get('people', 'ada');
    assert.ok(stored.key instanceof Digest);
    assert.deepEqual(stored.bins, {
      ...bins,
      place: new Typed('geojson', String(place)),
      tags: ['b', 'a'],
      map: { a: 3 },
    });

    const rows = [1, 50, 1000].map((id) => ({ key: keyOf(id), readAllBins: true }));
    const filterExpression = exp.lt(exp.binInt('age'), exp.int(9));
    const results = await client.batchRead(rows, { ...PATIENT, filterExpression });
    assert.deepEqual(
      results.map((row) => row.status),
      [status.OK, status.FILTERED_OUT, status.ERR_RECORD_NOT_FOUND],
    );

    const index = { ns: 'test', set: 'users', bin: 'id', index: 'by-id' };
    await (await client.createIntegerIndex(index, PATIENT)).wait(20);
    const file = join(userPath, 'totals.lua');
    writeFileSync(
      file,
      'function total(s) return s:map(function(r) return r.id end):reduce(function(a, b) return a + b end) end',
    );
    await (await client.udfRegister(file, PATIENT)).wait(20);
    const query = () =>
      client.query('test', 'users', { filters: [Aerospike.filter.range('id', 1, 10)] });
    assert.equal((await query().results()).length, 10);
    assert.equal(await query().apply('totals', 'total'), 55);
  },
  TIME_LIMIT_MS,
);

test(
  'scans and a background job are exactly once through a join, a drain and a kill',
  async ({ defer }) => {
    const world = await loadedCluster(RECORDS, defer);
    const scans = () => scanThroughChanges(world, RECORDS, Object.values(SCANS));
    await jobThroughChanges(world, RECORDS, scans);
  },
  TIME_LIMIT_MS,
);

test(
  'with TLS and users, a client gets in with its token, and has its role',
  async ({ defer }) => {
    const { options, tokens } = await privateFiles();
    const cluster = await startCluster({ nodes: 2, aerospikePort: 0, ...options });
    defer(() => cluster.stop());
    const connect = async (user, password, authMode = Aerospike.auth.EXTERNAL) => {
      const hosts = cluster.aerospike.replace(':', ':127.0.0.1:');
      const tls = { enable: true, cafile: options.tlsCert };
      const client = await Aerospike.connect({
        hosts,
        tls,
        user,
        password,
        authMode,
        connTimeoutMs: 30_000,
        log: { level: Aerospike.log.OFF },
      });
      defer(() => client.close());
      return client;
    };
    const [writer, reader] = [
      await connect('write', tokens.write),
      await connect('read', tokens.read),
    ];
    assert.equal(reader.getNodes().length, 2);
    await writer.put(keyOf(1), { a: 1 }, {}, PATIENT);
    assert.deepEqual((await reader.get(keyOf(1), PATIENT)).bins, { a: 1 });
    await assert.rejects(reader.remove(keyOf(1), PATIENT), { code: status.ROLE_VIOLATION });
    await assert.rejects(writer.truncate('test', 'users', 0, PATIENT), {
      code: status.ROLE_VIOLATION,
    });
    await assert.rejects(connect('write', tokens.read));
    await assert.rejects(connect(undefined, undefined, Aerospike.auth.INTERNAL));
    await assert.rejects(
      startCluster({ partitions: 64, aerospikePort: 0 }),
      /only with 4096 partitions/,
    );
  },
  TIME_LIMIT_MS,
);

test.run();
