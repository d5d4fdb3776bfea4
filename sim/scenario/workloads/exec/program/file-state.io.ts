import { createHash } from 'node:crypto';

export interface Entry {
  readonly type: 'file' | 'folder' | 'link';
  readonly mode: number;
  /** Of a link, its target. */
  readonly content: Buffer;
}

/** A program's files at one moment, by path. A folder comes before what it holds. */
export class FileState {
  constructor(readonly entries: ReadonlyMap<string, Entry>) {}

  get bytes(): number {
    return [...this.entries.values()].reduce((sum, { content }) => sum + content.length, 0);
  }

  /** Equal for equal states. */
  get hash(): string {
    const hash = createHash('sha256');
    for (const [path, { content }] of this.entries)
      hash.update(`${path}\0${content.length}\0`).update(content);
    return hash.digest('hex');
  }

  withContent(path: string, content: Buffer): FileState {
    const entries = new Map(this.entries);
    return new FileState(entries.set(path, { ...(entries.get(path) as Entry), content }));
  }
}
