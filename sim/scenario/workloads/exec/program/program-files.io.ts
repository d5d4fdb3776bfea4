import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { type Entry, FileState } from './file-state.io.js';

const NOTHING = Buffer.alloc(0);

/**
 * The files that a program's next life would find: its scratch folder, its output, and what it has
 * made beside its output or in its working folder. Nothing that was there before is among them.
 */
export class ProgramFiles {
  /** By folder outside the scratch folder: the names that it had at the start. */
  private readonly before = new Map<string, Set<string>>();
  private readonly made = new Set<string>();

  /** All paths are real ones. */
  constructor(
    private readonly scratch: string,
    readonly stdout: string,
    readonly output: string | undefined,
    workingFolder: string,
  ) {
    const outside = output !== undefined && !isWithin(scratch, output) ? [dirname(output)] : [];
    for (const folder of [workingFolder, ...outside])
      this.before.set(folder, new Set(namesIn(folder)));
  }

  /** Ask this only of a path that the program has written to. */
  owns(path: string): boolean {
    if (this.roots().some((root) => isWithin(root, path))) return true;
    if (this.before.get(dirname(path))?.has(basename(path)) !== false) return false;
    this.made.add(path);
    return true;
  }

  capture(): FileState {
    const entries = new Map<string, Entry>();
    const visit = (path: string): void => {
      const entry = entryAt(path);
      if (entry) entries.set(path, entry);
      if (entry?.type === 'folder') for (const name of namesIn(path)) visit(join(path, name));
    };
    for (const root of this.roots()) visit(root);
    return new FileState(entries);
  }

  restore({ entries }: FileState): void {
    this.remove();
    for (const [path, { type, mode, content }] of entries) {
      if (type === 'folder') fs.mkdirSync(path, { recursive: true, mode });
      else if (type === 'link') fs.symlinkSync(content, path);
      else fs.writeFileSync(path, content, { mode });
    }
  }

  /** Drops a last line that a kill tore, as whoever reads the program's output would. */
  mendStdout(): void {
    fs.truncateSync(this.stdout, fs.readFileSync(this.stdout).lastIndexOf('\n') + 1);
  }

  remove(): void {
    for (const root of this.roots()) fs.rmSync(root, { recursive: true, force: true });
  }

  private roots(): string[] {
    const { scratch, stdout, output, made } = this;
    if (output === undefined || isWithin(scratch, output)) return [scratch, stdout, ...made];
    return [...new Set([scratch, stdout, output, ...made])];
  }

  /** Takes in files such as "out.csv.checkpoint", which an untraced life has made. */
  adoptCompanions(): void {
    const { output } = this;
    if (output === undefined) return;
    for (const name of namesIn(dirname(output)))
      if (name.startsWith(`${basename(output)}.`)) this.owns(join(dirname(output), name));
  }
}

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

function namesIn(folder: string): string[] {
  return unlessGone(() => fs.readdirSync(folder).sort()) ?? [];
}

function entryAt(path: string): Entry | undefined {
  return unlessGone((): Entry | undefined => {
    const found = fs.lstatSync(path);
    const { mode } = found;
    if (found.isDirectory()) return { type: 'folder', mode, content: NOTHING };
    if (found.isSymbolicLink())
      return { type: 'link', mode, content: fs.readlinkSync(path, 'buffer') };
    return found.isFile() ? { type: 'file', mode, content: fs.readFileSync(path) } : undefined;
  });
}

function unlessGone<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(String((error as NodeJS.ErrnoException).code)))
      return undefined;
    throw error;
  }
}
