// An export that keeps its checkpoint in another set, and is right unless it is given a bug.
// Usage: node checkpoint-in-cluster.mjs FILE [no-cut]
import * as fs from 'node:fs';
import { connect } from 'shardlab';

const [path, bug] = process.argv.slice(2);
const client = connect();
let { cursor, bytes = 0, last } = (await client.get('checkpoints', 'export'))?.bins ?? {};
const file = fs.openSync(path, 'a');
if (bug !== 'no-cut') fs.ftruncateSync(file, bytes);
while (!last) {
  const page = await client.page('users', { cursor, limit: 400 });
  ({ cursor, last } = page);
  bytes += fs.writeSync(file, page.records.map(({ key }) => `${key}\n`).join(''));
  await client.put('checkpoints', 'export', { cursor, bytes, last });
}
client.close();
