import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The second `rm` is for a file that a child wrote as it ended. */
const SCRIPT = `
  while read -r word rest; do folder=$word; pids=$rest; done
  [ -z "$pids" ] || kill -CONT $pids
  [ "$folder" = remove ] || exit
  rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }`;

export interface Watchdog {
  /** Replaces the list of living children, and says whether their logs are needed. */
  watch(pids: readonly number[], keepLogs: boolean): void;
  /** The launcher has ended its children, and sees to the folder itself. */
  close(): Promise<void>;
}

/**
 * A child exits when its IPC channel closes, but a stopped one cannot notice that. This shell
 * outlives the launcher just long enough to wake them, and to remove a temporary folder: its input
 * ends however the launcher dies.
 */
export function startWatchdog(temporaryFolder: string | undefined): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'shardlab-watchdog', temporaryFolder ?? ''], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const ended = once(shell, 'exit');
  // Someone may have killed the shell, which is no reason to end the cluster.
  shell.stdin.on('error', () => {});
  return {
    watch(pids, keepLogs) {
      shell.stdin.write(`${temporaryFolder && !keepLogs ? 'remove' : 'keep'} ${pids.join(' ')}\n`);
    },
    async close() {
      shell.stdin.end('keep\n');
      await ended;
    },
  };
}
