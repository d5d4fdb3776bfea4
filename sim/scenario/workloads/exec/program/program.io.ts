import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { badInput, type ShardlabError } from '../../../../../proto/base/errors.js';

const STDERR_TAIL_CHARACTERS = 4000;
const STDERR_TAIL_LINES = 20;
/** How long a process that cannot be found may keep the program's standard error open. */
const PIPE_GRACE_MS = 2000;

export interface Launch {
  readonly command: readonly string[];
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
  /** The file to which its standard output is appended. Without one, that is dropped. */
  readonly stdout: string | undefined;
  /** The variable of `env` whose value only this program and its descendants have. */
  readonly mark: string;
}

/** A user's program from one start to its end, in a process group of its own. */
export class Program {
  /** Resolves, once all its output is in, to what went wrong. Rejects if it cannot start. */
  readonly ended: Promise<string | undefined>;
  killed = false;
  /** The names of the processes that outlived it, and were ended. */
  strays: string[] = [];
  private readonly child: ChildProcess;
  private holds = 0;
  private stderr = '';
  private exited = false;

  /** `wrapper` comes before the command, and must become the program. */
  constructor(
    private readonly launch: Launch,
    wrapper: readonly string[] = [],
  ) {
    const { command, folder, env, stdout } = launch;
    const [first, ...words] = [...wrapper, ...command];
    const output = stdout === undefined ? 'ignore' : openSync(stdout, 'a');
    const stdio = ['ignore', output, 'pipe'] as const;
    const child = spawn(first, words, { cwd: folder, env, stdio: [...stdio], detached: true });
    if (output !== 'ignore') closeSync(output);
    this.child = child;
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL_CHARACTERS);
    });
    const killAll = (): void => void this.killAll();
    process.on('exit', killAll);
    let grace: NodeJS.Timeout | undefined;
    child.on('exit', () => {
      this.strays = this.killAll().filter((name) => name !== wrapper[0]);
      this.exited = true;
      grace = setTimeout(() => child.stderr?.destroy(), PIPE_GRACE_MS);
    });
    this.ended = new Promise((resolve, reject) => {
      child.on('error', (error) => reject(cannotStart(first, folder, error)));
      child.on('close', (code, signal) => {
        clearTimeout(grace);
        process.off('exit', killAll);
        const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        resolve(code === 0 ? undefined : this.withStderr(`${command[0]} ${how}.`));
      });
    });
  }

  get isHeld(): boolean {
    return this.holds > 0;
  }

  /** Whether any of its threads has work to do, or waits for a disk. Only Linux tells. */
  get isBusy(): boolean {
    const { env, mark } = this.launch;
    return [...processesWith(`${mark}=${env[mark]}\0`).keys()].some(hasBusyThread);
  }

  /** Kills it and all that it started. False if it had already exited. */
  kill(): boolean {
    this.killed ||= !this.exited;
    this.signal('SIGKILL');
    return this.killed;
  }

  /** Freezes it until `over` settles. */
  holdUntil(over: Promise<unknown>): void {
    if (this.holds++ === 0) this.signal('SIGSTOP');
    const release = (): void => {
      if (--this.holds === 0) this.signal('SIGCONT');
    };
    over.then(release, release);
  }

  withStderr(text: string): string {
    const tail = this.stderr.trimEnd().split('\n').slice(-STDERR_TAIL_LINES).join('\n  ');
    return tail ? `${text} Its standard error ended with:\n  ${tail}` : text;
  }

  private signal(name: NodeJS.Signals): void {
    if (!this.exited && this.child.pid !== undefined) send(-this.child.pid, name);
  }

  /** A daemon leaves the group, but keeps the environment. Gives the names of those that ran. */
  private killAll(): string[] {
    const { env, mark } = this.launch;
    const find = (): Map<number, string> => processesWith(`${mark}=${env[mark]}\0`);
    const found = find();
    this.signal('SIGKILL');
    const killed = new Set<number>();
    // One may have forked before it died.
    for (let left = [...found.keys()]; left.length > 0; ) {
      for (const pid of left) send(pid, 'SIGKILL');
      for (const pid of left) killed.add(pid);
      left = [...find().keys()].filter((pid) => !killed.has(pid));
    }
    return [...found.values()];
  }
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has already gone.
  }
}

/** The name of each process whose environment has `entry`, by its id. Only Linux tells. */
function processesWith(entry: string): Map<number, string> {
  const found = new Map<number, string>();
  for (const pid of process.platform === 'linux' ? readdirSync('/proc').map(Number) : []) {
    try {
      if (pid > 0 && readFileSync(`/proc/${pid}/environ`).includes(entry))
        found.set(pid, readFileSync(`/proc/${pid}/comm`, 'utf8').trim());
    } catch {
      // It has gone, or is another user's.
    }
  }
  return found;
}

function hasBusyThread(pid: number): boolean {
  try {
    return readdirSync(`/proc/${pid}/task`).some((thread) =>
      /\) [RDt] [^)]*$/.test(readFileSync(`/proc/${pid}/task/${thread}/stat`, 'latin1')),
    );
  } catch {
    return true; // It has only just ended, which may wake its parent.
  }
}

function cannotStart(program: string, folder: string, error: NodeJS.ErrnoException): ShardlabError {
  const cause = (): string => {
    if (error.code === 'EACCES')
      return 'it is not executable. Use chmod +x, or name its interpreter first';
    if (error.code !== 'ENOENT') return error.message;
    if (/\s/.test(program))
      return 'there is no such program. No shell splits it, so list each word by itself, or use sh -c';
    if (program.includes('/'))
      return `it, or the interpreter on its first line, is not there. Paths count from ${folder}`;
    return `it is not on the PATH. For a file in ${folder}, write ./${program}`;
  };
  return badInput(`Cannot run ${JSON.stringify(program)}: ${cause()}.`);
}
