// Programs on Aerospike's own client, each with the bug that its name says.
const Aerospike = require('aerospike');

const increment = (client, key) => client.operate(key, [Aerospike.operations.add('age', 1)]);
const everyKey = async (client) =>
  (await client.scan('test', 'users', { nobins: true }).results()).map(({ key }) => key);

const PROGRAMS = {
  async restarts(client) {
    for (let isDone = false; !isDone; ) {
      const stream = client.scan('test', 'users').foreach();
      stream.on('data', (record) => console.log(JSON.stringify(record)));
      isDone = await new Promise((resolve) => {
        stream.on('end', () => resolve(true)).on('error', () => resolve(false));
      });
    }
  },
  async 'retries-in-doubt'(client) {
    for (const key of await everyKey(client))
      await increment(client, key).catch(() => increment(client, key));
  },
  async 'trusts-in-doubt'(client) {
    for (const key of await everyKey(client))
      await increment(client, key).catch((error) => error.inDoubt || increment(client, key));
  },
  async 'skips-errors'(client) {
    for (const key of await everyKey(client)) await increment(client, key).catch(() => {});
  },
};

Aerospike.connect({ hosts: process.env.AEROSPIKE_HOSTS }).then(async (client) => {
  await PROGRAMS[process.argv[2]](client);
  client.close();
});
