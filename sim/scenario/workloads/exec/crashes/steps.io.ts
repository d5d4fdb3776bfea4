// Turns a program's system calls into the steps of its checkpoint cycle.

import { basename } from 'node:path';
import type { SystemCall } from './system-calls.io.js';

/** Any more files than this, such as the parts of an export, are not told apart. */
const MAX_ROLES = 4;

export interface Step {
  /** Equal for steps that play the same part in each cycle, though a temporary name differs. */
  readonly kind: string;
  /** As in "wrote to the output". */
  readonly text: string;
  /** It may have moved the point from which the program resumes. */
  readonly commits: boolean;
  readonly writesOutput: boolean;
}

/** The program's files, as its steps need them. */
export interface ProgramPaths {
  readonly output: string | undefined;
  readonly stdout: string;
  /** Whether a crash leaves this path to the program's next life. */
  owns(path: string): boolean;
}

/** No pipe, device or file of the kernel. */
const LASTING_PATH = /^\/(?!dev\/(?!shm\/)|proc\/|sys\/)/;
/** What npx, tsx and Python write as they start a program. No program resumes from these. */
const LAUNCHER_PATH = /\/_logs\/[^/]+-debug-\d+\.log$|\/tsx-\w+\/\d+-[\da-f]{40}$|\/__pycache__\//;

export class Steps {
  /** The files that it changed and that are not its own, each with whether it replaced it whole. */
  readonly foreign = new Map<string, boolean>();
  /** Each file that exists, and the part that it plays. A file that goes frees its number. */
  private readonly roles = new Map<string, string>();

  /** With `all`, a request to the cluster and a change to a foreign file are steps too. */
  constructor(
    private readonly files: ProgramPaths,
    existing: Iterable<string>,
    private readonly all: boolean,
  ) {
    for (const path of existing) this.roleOf(path);
  }

  /** Undefined if the call changed nothing of the program's. */
  of({ action, path, from, empties }: SystemCall): Step | undefined {
    if (action === 'send') return this.all ? step('send', 'sent a request') : undefined;
    if (path === '') return step('sync', 'synced every file');
    if (!this.files.owns(path)) {
      if (!LASTING_PATH.test(path) || LAUNCHER_PATH.test(path)) return undefined;
      if (action === 'write' || action === 'rename' || empties)
        this.foreign.set(path, this.foreign.get(path) || action !== 'write');
      if (from !== undefined) this.foreign.delete(from);
      if (!this.all || !this.foreign.has(path)) return undefined;
    }
    const existed = this.roles.has(path);
    if (action === 'open' && existed && !empties) return undefined;
    const role = this.roleOf(path);
    const name = this.nameOf(path);
    const isOutput = this.isOutput(path);
    if (action === 'remove') this.roles.delete(path);
    if (from !== undefined) this.roles.delete(from);
    const text = {
      open: existed ? `emptied ${name}` : `created ${name}`,
      write: `wrote to ${name}`,
      truncate: `truncated ${name}`,
      sync: `synced ${name}`,
      rename: `renamed ${this.nameOf(from ?? '')} to ${name}`,
      remove: `removed ${name}`,
    }[action];
    return {
      kind: `${text.split(' ')[0]} ${role}`,
      text,
      commits: action === 'rename' || action === 'remove' || (action === 'write' && !isOutput),
      writesOutput: action === 'write' && isOutput,
    };
  }

  private roleOf(path: string): string {
    let role = this.roles.get(path);
    if (role === undefined) {
      // Numbered apart, so that a log or a cache which only some lives write renumbers no checkpoint.
      const group = this.foreign.has(path) ? 'foreign' : 'own';
      const taken = new Set(this.roles.values());
      let number = 0;
      while (number < MAX_ROLES && taken.has(`${group} ${number}`)) number++;
      role = this.isOutput(path) ? this.nameOf(path) : `${group} ${number}`;
      this.roles.set(path, role);
    }
    return role;
  }

  private isOutput(path: string): boolean {
    return path === this.files.output || path === this.files.stdout;
  }

  private nameOf(path: string): string {
    if (path === this.files.stdout) return 'standard output';
    return path === this.files.output ? 'the output' : basename(path);
  }
}

function step(kind: string, text: string): Step {
  return { kind, text, commits: false, writesOutput: false };
}
