import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { badInput, type ShardlabError } from '../../../../proto/base/errors.js';
import type { Access } from '../../front-parts.js';
import { fillIn } from './exec-via.js';

const STDERR_TAIL_CHARACTERS = 4000;
const STDERR_TAIL_LINES = 20;
/** How long a process that left the group may keep the program's pipes open. */
const PIPE_GRACE_MS = 2000;

/** What a user's program finds around it, from its first start to the end of the run. */
export class ProgramEnvironment {
  readonly scratch: string;
  readonly env: NodeJS.ProcessEnv;
  private readonly root = mkdtempSync(join(tmpdir(), 'shardlab-exec-'));

  constructor(
    readonly folder: string,
    { coordinator, token }: { coordinator: string; token: string | undefined },
    set: string,
    private readonly access: Access,
  ) {
    const home = dirname(createRequire(import.meta.url).resolve('#package/package.json'));
    const bin = join(this.root, 'bin');
    this.scratch = join(this.root, 'scratch');
    for (const path of [bin, this.scratch]) mkdirSync(path);
    const words = [process.execPath, join(home, 'dist/sim/cli/main.js')].map(
      (word) => `'${word.replaceAll("'", "'\\''")}'`,
    );
    writeFileSync(join(bin, 'shardlab'), `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, {
      mode: 0o755,
    });
    this.env = {
      ...process.env,
      PATH: [bin, process.env.PATH ?? dirname(process.execPath)].join(delimiter),
      SHARDLAB_DIR: undefined,
      SHARDLAB_COORDINATOR: coordinator,
      SHARDLAB_TOKEN: token,
      SHARDLAB_TOKEN_FILE: undefined,
      SHARDLAB_TLS_CA: undefined,
      SHARDLAB_SET: set,
      ...access.env,
      SHARDLAB_SCRATCH: this.scratch,
      SHARDLAB_PROTO: join(home, 'proto'),
    };
  }

  expand(word: string): string {
    return fillIn(word, this.access).replaceAll('{scratch}', () => this.scratch);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** One life of a user's program, in a process group of its own. */
export class Program {
  /** Resolves, once all its output is in, to what went wrong. Rejects if it cannot start. */
  readonly ended: Promise<string | undefined>;
  killed = false;
  private readonly child: ChildProcess;
  private holds = 0;
  private stderr = '';
  private exited = false;

  constructor(
    command: readonly string[],
    around: ProgramEnvironment,
    print: (text: string) => void,
  ) {
    const [program, ...words] = command.map((word) => around.expand(word));
    const child = spawn(program, words, {
      cwd: around.folder,
      env: around.env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    this.child = child;
    child.stdout.setEncoding('utf8').on('data', print);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL_CHARACTERS);
    });
    const killGroup = (): void => this.signal('SIGKILL');
    process.on('exit', killGroup);
    let grace: NodeJS.Timeout | undefined;
    child.on('exit', () => {
      killGroup();
      this.exited = true;
      grace = setTimeout(() => {
        for (const pipe of [child.stdout, child.stderr]) pipe.destroy();
      }, PIPE_GRACE_MS);
    });
    this.ended = new Promise((resolve, reject) => {
      child.on('error', (error) => reject(cannotStart(program, around.folder, error)));
      child.on('close', (code, signal) => {
        clearTimeout(grace);
        process.off('exit', killGroup);
        resolve(code === 0 ? undefined : this.failure(program, code, signal));
      });
    });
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

  private signal(name: NodeJS.Signals): void {
    if (this.exited || this.child.pid === undefined) return;
    try {
      process.kill(-this.child.pid, name);
    } catch {
      // The whole group has already gone.
    }
  }

  private failure(program: string, code: number | null, signal: string | null): string {
    const how = `${program} ${signal ? `was ended by ${signal}` : `exited with code ${code}`}`;
    const tail = this.stderr.trimEnd().split('\n').slice(-STDERR_TAIL_LINES).join('\n  ');
    return tail ? `${how}. Its standard error ended with:\n  ${tail}` : `${how}.`;
  }
}

function cannotStart(program: string, folder: string, error: NodeJS.ErrnoException): ShardlabError {
  const cause = (): string => {
    if (error.code === 'EACCES')
      return 'it is not executable. Use chmod +x, or name its interpreter first';
    if (error.code !== 'ENOENT') return error.message;
    if (/\s/.test(program))
      return 'there is no such program. No shell splits it, so list each word, as in [node, backup.js]';
    if (program.includes('/'))
      return `it, or the interpreter on its first line, is not there. Paths count from ${folder}`;
    return `it is not on the PATH. For a file beside the scenario, write ./${program}`;
  };
  return badInput(`Cannot run ${JSON.stringify(program)}: ${cause()}.`);
}
