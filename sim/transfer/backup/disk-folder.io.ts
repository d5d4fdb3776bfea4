import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { fileProblem } from '../text/source.js';
import type { Folder } from './folder.js';

const READ_BYTES = 1024 * 1024;

/** A folder of the real file system. */
export class DiskFolder implements Folder {
  constructor(readonly path: string) {
    if (typeof path !== 'string' || path === '') throw badInput("Name the backup's folder.");
  }

  list(): Promise<string[] | undefined> {
    return reading(this.path, () => readdir(this.path));
  }

  async create(): Promise<void> {
    const path = resolve(this.path);
    const first = await mkdir(path, { recursive: true }).catch((error) => {
      throw badInput(`Cannot make the folder ${this.path}: ${fileProblem(error)}.`);
    });
    for (let made = path; first && made.startsWith(first); made = dirname(made)) {
      await this.writing(() => syncPath(dirname(made)));
    }
  }

  read(name: string, maxBytes: number): Promise<Buffer | undefined> {
    const path = join(this.path, name);
    const options = { end: maxBytes, highWaterMark: READ_BYTES };
    return reading(path, async () =>
      Buffer.concat(await createReadStream(path, options).toArray()),
    );
  }

  write(name: string, bytes: Buffer): Promise<void> {
    return this.writing(() => writeFile(join(this.path, name), bytes));
  }

  sync(name: string): Promise<void> {
    return this.writing(() => syncPath(join(this.path, name)));
  }

  rename(from: string, to: string): Promise<void> {
    return this.writing(() => rename(join(this.path, from), join(this.path, to)));
  }

  remove(name: string): Promise<void> {
    return this.writing(() => rm(join(this.path, name), { force: true }));
  }

  syncNames(): Promise<void> {
    return this.writing(() => syncPath(this.path));
  }

  private writing(work: () => Promise<void>): Promise<void> {
    return work().catch((cause) => {
      const message = `Cannot write to ${this.path}: ${fileProblem(cause)}.`;
      throw new ShardlabError('INTERNAL', message, { cause });
    });
  }
}

function reading<Result>(path: string, work: () => Promise<Result>): Promise<Result | undefined> {
  return work().catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw badInput(`Cannot read ${path}: ${fileProblem(error)}.`);
  });
}

async function syncPath(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}
