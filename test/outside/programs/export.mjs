// An export that is right, but for the one bug that it is given.
// Usage: node export.mjs BUG FILE
import * as fs from 'node:fs';
import { connect } from 'shardlab';

const [bug, path] = process.argv.slice(2);
const set = process.env.SHARDLAB_SET;
const checkpointPath = `${path}.checkpoint`;

if (bug === 'never-reads') {
  fs.writeFileSync(path, Array.from({ length: 1200 }, (_, key) => `${key}\n`).join(''));
  process.exit();
}

const isResuming = fs.existsSync(checkpointPath);
let { cursor, bytes, last } = isResuming
  ? JSON.parse(fs.readFileSync(checkpointPath))
  : { bytes: 0 };
const file = fs.openSync(path, 'a');
if (bug !== 'no-cut' && !(bug === 'no-cut-rarely' && isResuming)) fs.ftruncateSync(file, bytes);

const client = connect();
let buffer = '';
for (let pages = 1; !last; pages++) {
  const limit = bug === 'no-cut-rarely' ? 5000 : 250;
  const page = await client.page(set, { cursor, limit }).catch((error) => {
    if (bug === 'swallows') process.exit(0);
    throw error;
  });
  ({ cursor, last } = page);
  buffer += page.records.map(lineOf).join('');
  if (bug === 'checkpoint-first') save(bytes + Buffer.byteLength(buffer));
  if (bug !== 'ahead-of-buffer' || pages % 2 === 0 || last) {
    const written = fs.writeSync(file, buffer);
    bytes += bug === 'counts-characters' ? buffer.length : written;
    buffer = '';
  }
  if (bug !== 'no-sync') fs.fsyncSync(file);
  if (bug !== 'checkpoint-first') save(bytes);
}
client.close();

function lineOf({ key, bins }) {
  if (bug === 'drops-bin') delete bins.payload;
  if (bug === 'wrong-value' && key % 100 === 7) bins.age++;
  if (bug === 'drops-zero' && !bins.age) delete bins.age;
  const integer = bug === 'rounds' ? Number : String;
  const exactly = (_, value) => (typeof value === 'bigint' ? integer(value) : value);
  return `${JSON.stringify({ key, bins }, exactly)}\n`;
}

function save(length) {
  const draft = bug === 'in-place' ? checkpointPath : `${checkpointPath}.new`;
  fs.writeFileSync(draft, JSON.stringify({ cursor, bytes: length, last }), { flush: true });
  if (draft !== checkpointPath) fs.renameSync(draft, checkpointPath);
}
