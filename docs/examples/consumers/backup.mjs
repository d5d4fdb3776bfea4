// Copies a set to a JSON Lines file, and survives being killed at any moment.
// Usage: node backup.mjs SET FILE
import * as fs from 'node:fs';
import { connect } from 'shardlab';

const [set, path] = process.argv.slice(2);
const checkpointPath = `${path}.checkpoint`;
const checkpoint = fs.existsSync(checkpointPath)
  ? JSON.parse(fs.readFileSync(checkpointPath, 'utf8'))
  : { bytes: 0 };

const file = fs.openSync(path, 'a');
// Whatever was written after the checkpoint is about to be delivered again.
fs.ftruncateSync(file, checkpoint.bytes);

const client = connect();
const scan = client.scan(set, { cursor: checkpoint.cursor });
let records = 0;
for await (const { key, bins } of scan) {
  fs.appendFileSync(file, `${JSON.stringify({ key, bins }, exactly)}\n`);
  if (++records % 500 === 0) save({ cursor: scan.cursor(), bytes: fs.fstatSync(file).size });
}
client.close();

function save(next) {
  fs.fsyncSync(file);
  fs.writeFileSync(`${checkpointPath}.new`, JSON.stringify(next), { flush: true });
  fs.renameSync(`${checkpointPath}.new`, checkpointPath);
}

// JSON.stringify refuses an integer beyond 2^53, and Number() would round it.
function exactly(_, value) {
  return typeof value === 'bigint' ? String(value) : value;
}
