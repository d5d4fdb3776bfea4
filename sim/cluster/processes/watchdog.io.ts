import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SCRIPT = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -CONT $pids';

export interface Watchdog {
  /** Replaces the list of living children. */
  watch(pids: readonly number[]): void;
  close(): Promise<void>;
}

/**
 * A child exits when its IPC channel closes, but a stopped one cannot notice that. This shell
 * outlives the launcher just long enough to wake them: its input ends however the launcher dies.
 */
export function startWatchdog(): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const ended = once(shell, 'exit');
  // Someone may have killed the shell, which is no reason to end the cluster.
  shell.stdin.on('error', () => {});
  return {
    watch: (pids) => void shell.stdin.write(`${pids.join(' ')}\n`),
    async close() {
      shell.stdin.end();
      await ended;
    },
  };
}
