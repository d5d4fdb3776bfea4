// A clean-up, a copy and a backfill, each right unless it is given a bug.
// Usage: node change.mjs JOB [BUG]
import { connect } from 'shardlab';

const [job, bug] = process.argv.slice(2);
const set = process.env.SHARDLAB_SET;
const client = connect();

/** Acts on a record as it is now: if it has changed since it was read, it is read again. */
async function unlessChanged(record, act) {
  for (let now = record; now; now = await client.get(set, record.key)) {
    try {
      return await act(now, bug === 'unchecked' ? {} : { generation: now.generation });
    } catch (error) {
      if (error.code !== 'GENERATION') throw error;
    }
  }
}

const JOBS = {
  delete: (record) =>
    unlessChanged(record, ({ key, bins: { age } }, check) => {
      const isOld = { greedy: age >= 70, negates: !(age <= 70) }[bug] ?? age > 70;
      return isOld && client.delete(set, key, check);
    }),
  async copy({ key, bins, expiry }) {
    if (bug === 'retypes') bins.age = String(bins.age);
    const copy = bug === 'copies-none' ? ((await client.get(set, key))?.bins ?? { age: 0 }) : bins;
    return client.putMany('copy', [
      { key, bins: copy, expiry: bug === 'immortal' ? undefined : expiry },
    ]);
  },
  add: (record) =>
    unlessChanged(record, ({ key, bins }, check) => {
      if (bug === 'writes-back') return client.put(set, key, { ...bins, age: bins.age + 1 });
      // It has a right to be run again only if it can tell the records that it has done.
      if (bins.done && bug !== 'blindly') return undefined;
      const changes = [
        { op: 'add', bin: 'age', value: 1 },
        { op: 'set', bin: 'done', value: true },
      ];
      return client.operate(set, key, changes, check);
    }),
};

for await (const batch of client.scan(set).batches()) await Promise.all(batch.map(JOBS[job]));
client.close();
console.log('Done.');
