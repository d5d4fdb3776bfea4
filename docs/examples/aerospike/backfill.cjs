// Adds 1 to the bin "age" of each record of test.users, once.
const Aerospike = require('aerospike');

const { exp, operations, status } = Aerospike;
const AT_ONCE = 20;
const ATTEMPTS = 30;

async function main() {
  const client = await Aerospike.connect({ hosts: process.env.AEROSPIKE_HOSTS });
  const records = await retrying(() => client.scan('test', 'users', { nobins: true }).results());
  const work = async () => {
    for (let record = records.pop(); record; record = records.pop()) {
      const { key } = record;
      await retrying(() => addOnce(client, key));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  client.close();
}

// The mark is written with the sum, so a second attempt is filtered out if the first was applied.
async function addOnce(client, key) {
  const changes = [operations.add('age', 1), operations.write('aged', true)];
  const policy = {
    filterExpression: exp.not(exp.binExists('aged')),
    // By default a write would bring back a record that was deleted since the scan.
    exists: Aerospike.policy.exists.UPDATE,
  };
  await client.operate(key, changes, { ttl: Aerospike.ttl.DONT_UPDATE }, policy).catch((error) => {
    if (![status.FILTERED_OUT, status.ERR_RECORD_NOT_FOUND].includes(error.code)) throw error;
  });
}

async function retrying(attempt) {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (count === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50 * count));
    }
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
