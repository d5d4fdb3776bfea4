import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allEnded } from './processes.js';

/** Every name in a folder, with a hash of its content. LMDB's lock file is no data. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.endsWith('lock.mdb'),
  );
  return names.sort().map((name) => {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) return name;
    return `${name} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`;
  });
}

/** Puts `to` wherever a file has `from`, which is as long, as an editor of bytes would. */
export function editBytes(path, from, to) {
  const bytes = readFileSync(path);
  if (!bytes.includes(from)) throw new Error(`${path} has no "${from}"`);
  for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1))
    Buffer.from(to).copy(bytes, at);
  // In place, since a running node may have the file mapped.
  writeFileSync(path, bytes, { flag: 'r+' });
}

/** SIGKILL to the launcher, the coordinator and the nodes that a test has started in `dir`. */
export async function killEverything(dir) {
  const { launcher, processes } = JSON.parse(readFileSync(join(dir, 'cluster.json'), 'utf8'));
  const running = processes.filter(({ state }) => state !== 'ended');
  const pids = [launcher, ...running].map(({ pid }) => pid);
  // Frozen, the launcher neither reacts to the others' deaths nor ends them by its own.
  process.kill(launcher.pid, 'SIGSTOP');
  for (const pid of pids.toReversed()) process.kill(pid, 'SIGKILL');
  await allEnded(pids);
}
