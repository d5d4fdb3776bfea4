// A clean-up, a copy and a backfill, each right unless it is given a bug.
// Usage: node change.mjs JOB [BUG]
import { connect } from 'shardlab';

const [job, bug] = process.argv.slice(2);
const set = process.env.SHARDLAB_SET;
const client = connect();

const JOBS = {
  delete({ key, bins: { age } }) {
    const isOld = { greedy: age >= 70, negates: !(age <= 70) }[bug] ?? age > 70;
    return isOld && client.delete(set, key);
  },
  copy({ key, bins, expiry }) {
    if (bug === 'retypes') bins.age = String(bins.age);
    return client.putMany('copy', [{ key, bins, expiry: bug === 'immortal' ? undefined : expiry }]);
  },
  add({ key, bins }) {
    if (bug === 'writes-back') return client.put(set, key, { ...bins, age: bins.age + 1 });
    // It has a right to be run again only if it can tell the records that it has done.
    if (bins.done && bug !== 'blindly') return undefined;
    return client.operate(set, key, [
      { op: 'add', bin: 'age', value: 1 },
      { op: 'set', bin: 'done', value: true },
    ]);
  },
};

for await (const batch of client.scan(set).batches()) await Promise.all(batch.map(JOBS[job]));
client.close();
console.log('Done.');
