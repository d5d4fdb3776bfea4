// A clean-up, a copy and a backfill, each right unless it is given a bug.
// Usage: node change.mjs JOB [BUG]
import { connect } from 'shardlab';

const [job, bug] = process.argv.slice(2);
const set = process.env.SHARDLAB_SET;
const client = connect();

const JOBS = {
  delete({ key, bins }) {
    const least = { greedy: 70, timid: 72 }[bug] ?? 71;
    return bins.age >= least && client.delete(set, key);
  },
  copy: ({ key, bins }) => client.put('copy', key, bug ? { ...bins, age: String(bins.age) } : bins),
  // It has a right to be run again only if it can tell the records that it has done.
  add: ({ key, generation }) =>
    (bug || generation === 1) && client.operate(set, key, [{ op: 'add', bin: 'age', value: 1 }]),
};

for await (const batch of client.scan(set).batches()) await Promise.all(batch.map(JOBS[job]));
client.close();
console.log('Done.');
