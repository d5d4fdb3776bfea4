// Prints each record of test.users once, as a line of JSON.
const Aerospike = require('aerospike');

const PAGE_RECORDS = 500;
const ATTEMPTS = 20;

async function main() {
  const client = await Aerospike.connect({ hosts: process.env.AEROSPIKE_HOSTS });
  let state;
  do {
    const page = await readPage(client, state);
    // Only a page that ended well is printed, since one that failed is read again.
    for (const { key, bins } of page.records)
      console.log(JSON.stringify({ digest: key.digest.toString('hex'), bins }, exactly));
    state = page.state;
  } while (state);
  client.close();
}

async function readPage(client, scanState) {
  for (let attempt = 1; ; attempt++) {
    const scan = client.scan('test', 'users', { paginate: true });
    scan.scanState = scanState;
    try {
      const records = await scan.results({ maxRecords: PAGE_RECORDS });
      return { records, state: scan.scanState };
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100 * attempt));
    }
  }
}

// JSON.stringify refuses an integer beyond 2^53, and Number() would round it.
function exactly(_, value) {
  return typeof value === 'bigint' ? String(value) : value;
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
