// The official client on 1,000,000 records: its scan rate beside our own client's, and then its
// scans and a job through a join, a drain and a kill.
//
//   npm run build && node --import tsx test/outside/aerospike/million.ts [RECORDS]
import assert from 'node:assert/strict';
import { jobThroughChanges, loadedCluster, SCANS, scanThroughChanges } from './churn.js';

const records = Number(process.argv[2] ?? 1_000_000);

async function rateOf(scan) {
  const [startedMs, startedCpu] = [performance.now(), process.cpuUsage()];
  let count = 0;
  await scan(() => count++);
  const seconds = (performance.now() - startedMs) / 1000;
  assert.equal(count, records);
  const { user, system } = process.cpuUsage(startedCpu);
  return {
    'records/s': Math.round(count / seconds),
    "client's CPU": `${Math.round((user + system) / seconds / 1e4)}%`,
  };
}

const cleanUps = [];
try {
  const world = await loadedCluster(records, (cleanUp) => cleanUps.unshift(cleanUp));
  const { own, client } = world;
  const scans = {
    shardlab: async (take) => {
      for await (const record of own.scan('users')) take(record);
    },
    aerospike: (take) => SCANS.whole(client, take),
  };
  const rates = [];
  for (let round = 1; round <= 3; round++)
    for (const [name, scan] of Object.entries(scans))
      rates.push({ round, name, ...(await rateOf(scan)) });
  console.table(rates);
  const medianOf = (wanted) =>
    rates
      .filter(({ name }) => name === wanted)
      .map((rate) => rate['records/s'])
      .sort((one, other) => one - other)[1];
  const ratio = medianOf('aerospike') / medianOf('shardlab');
  console.log(`Aerospike's client scans at ${ratio.toFixed(2)} times the median rate of ours.`);
  await jobThroughChanges(world, records, () =>
    scanThroughChanges(world, records, Object.values(SCANS)),
  );
  console.log('Each record was scanned once, whole and in pages, and changed once.');
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
