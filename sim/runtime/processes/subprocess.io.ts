import { type ChildProcess, fork, type SendHandle } from 'node:child_process';
import { closeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openLog } from './folder/folder.io.js';

export interface SubprocessOptions<Heard> {
  /** Its file, from the package's sim folder. */
  readonly entry: string;
  readonly args: readonly string[];
  /** Without one, it shares its parent's output. */
  readonly logPath: string | undefined;
  hear(message: Heard): void;
}

/** Any child that a launcher runs: its log, its messages and its end. */
export class Subprocess<Sent extends object | string, Heard> {
  /** Resolves to the signal, the exit code or the error that ended it. */
  readonly ended: Promise<string>;
  private readonly process: ChildProcess;

  constructor({ entry, args, logPath, hear }: SubprocessOptions<Heard>) {
    const log = logPath === undefined ? 'inherit' : openLog(logPath);
    this.process = fork(
      createRequire(import.meta.url).resolve(`#package/dist/bundled/sim/${entry}`),
      args,
      {
        // The parent's own, such as a debugger's port, are not for its children.
        execArgv: [],
        stdio: ['ignore', log, log, 'ipc'],
        serialization: 'advanced',
        // Ctrl-C then reaches only the launcher, which would otherwise see its children crash.
        detached: true,
      },
    );
    if (log !== 'inherit') closeSync(log);
    this.process.on('message', (message) => hear(message as Heard));
    this.ended = new Promise((resolve) => {
      this.process.on('error', (error) => resolve(error.message));
      this.process.on('close', (code, signal) => resolve(signal ?? `exit code ${code}`));
    });
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  /** Secrets go this way, since anyone can read an argument. If the child has died, `ended` says so. */
  send(message: Sent, socket?: SendHandle): void {
    if (this.process.connected) this.process.send(message, socket, { keepOpen: true }, () => {});
  }

  /** False if it has ended. */
  signal(name: 'SIGKILL' | 'SIGSTOP' | 'SIGCONT'): boolean {
    return this.process.kill(name);
  }
}
