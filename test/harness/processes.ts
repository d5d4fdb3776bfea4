import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

/** Every process on the machine but the zombies, as `{ pid, parent }`. */
function processTable() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export function childrenOf(pid) {
  return processTable().flatMap((entry) => (entry.parent === pid ? entry.pid : []));
}

/** Those of `pids` that still run. */
export function living(pids) {
  return processTable().flatMap(({ pid }) => (pids.includes(pid) ? pid : []));
}

/** Resolves once none of `pids` runs. Only a process's parent gets an event for that. */
export async function allEnded(pids) {
  for (let looks = 0; living(pids).length > 0; looks++) {
    if (looks === 400) throw new Error(`Still running: ${living(pids)}`);
    await setTimeout(50);
  }
}
