// Holds a program still after each of its writes, in any language and without root.
//
// strace prints a call while the thread that made it is stopped, and it serves one thread at a
// time. Each line is padded to more than the pipe holds, so strace is still printing when the
// line's start is read here. Until that is handled, no thread gets past its next traced call.

import { execFileSync, spawnSync } from 'node:child_process';
import { constants, openSync, readlinkSync, readSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { parseCall, type SystemCall, TRACED_CALLS } from './system-calls.io.js';

/** What Node reads at once. */
const READ_BYTES = 64 * 1024;
/** Two paths of the greatest length, with their folders, in hex. */
const LONGEST_CALL_BYTES = 64 * 1024;
const PADDING = ' '.repeat(16);

const optionsFor = (calls: readonly string[]): string[] => [
  ...['-D', '-f', '--seccomp-bpf', '-qq', '-z', '-yy', '-xx', '-s0', '-e', 'signal=none'],
  // With "?", a call that this processor lacks is no error.
  ...['-e', `trace=${calls.map((name) => `?${name}`).join()}`],
];

/** Why programs cannot be traced here, and the cure. */
export function tracingProblem(): string | undefined {
  const probe = spawnSync('strace', [...optionsFor(TRACED_CALLS), '-o', '/dev/null', 'true'], {
    encoding: 'utf8',
  });
  if (probe.error) {
    return (
      'Aiming a crash needs strace 5.3 or later, on Linux. Install it, as with ' +
      '"apt-get install strace", or test in a Linux container that has it.'
    );
  }
  if (probe.status === 0) return undefined;
  return (
    `Aiming a crash needs strace 5.3 or later, and the right to trace a child process. It said: ` +
    `${probe.stderr.trim().split('\n')[0]}`
  );
}

/** Traces one life of a program. The program stands still while `heard` runs. */
export class Tracer {
  /** Put these before the command. The program is still the direct child. */
  readonly words: readonly string[];
  /** How many it has seen, even of those that change nothing. */
  calls = 0;
  private readonly pipe: Socket;

  constructor(
    private readonly path: string,
    calls: readonly string[],
    heard: (call: SystemCall) => void,
  ) {
    execFileSync('mkfifo', [path]);
    const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    const columns = capacityOf(fd) + READ_BYTES + LONGEST_CALL_BYTES;
    this.words = ['strace', ...optionsFor(calls), '-a', String(columns), '-o', path, '--'];
    /** Undefined once this line's call has been handled. */
    let start: string | undefined = '';
    this.pipe = new Socket({ fd, writable: false }).on('data', (bytes: Buffer) => {
      for (let at = 0; at < bytes.length; ) {
        const lineEnd = bytes.indexOf('\n', at);
        const end = lineEnd < 0 ? bytes.length : lineEnd;
        if (start !== undefined) {
          const padded = bytes.subarray(at, end).indexOf(PADDING);
          start += bytes.toString('latin1', at, padded < 0 ? end : at + padded);
          if (padded >= 0) {
            const call = parseCall(start, workingFolderOf);
            start = undefined;
            this.calls++;
            if (call) heard(call);
          }
        }
        if (lineEnd >= 0) start = '';
        at = end + 1;
      }
    });
  }

  close(): void {
    this.pipe.destroy();
    rmSync(this.path, { force: true });
  }
}

/** It depends on the size of the kernel's pages. */
function capacityOf(pipe: number): number {
  const filler = Buffer.alloc(4 * 2 ** 20);
  return readSync(pipe, filler, 0, writeSync(pipe, filler), null);
}

function workingFolderOf(pid: number): string {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return '/'; // It has been killed.
  }
}
