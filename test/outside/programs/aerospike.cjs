// Programs on Aerospike's own client, each with the bug that its name says.
const Aerospike = require('aerospike');

const increment = (client, key) => client.operate(key, [Aerospike.operations.add('age', 1)]);
const everyKey = async (client) =>
  (await client.scan('test', 'users', { nobins: true }).results()).map(({ key }) => key);

const { exp, status } = Aerospike;
const OLD = { filterExpression: exp.gt(exp.binInt('age'), exp.int(70)) };

const PROGRAMS = {
  async 'cleans-up-rightly'(client) {
    for (const { key } of await client.query('test', 'users', { nobins: true }).results(OLD)) {
      await client.remove(key, OLD).catch((error) => {
        if (error.code !== status.FILTERED_OUT) throw error;
      });
    }
  },
  'restarts-filtered': (client) => PROGRAMS.restarts(client, OLD),
  async restarts(client, policy) {
    for (let isDone = false; !isDone; ) {
      const stream = client.scan('test', 'users').foreach(policy);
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
