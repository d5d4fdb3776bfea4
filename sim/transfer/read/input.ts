import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { MANIFEST, PART_NAME } from '../backup/manifest.js';
import { fileProblem, GZIP_NAME, type Sample, TextSource } from '../text/source.js';
import type { Row } from './row-reader.js';

/** Lines are counted through all parts: each part begins at a multiple of this. */
const PART_LINES = 2 ** 32;
/** Hidden files, and the markers, manifests and checksums that Spark and DynamoDB write. */
const NO_PART = /(^|[\\/])([._]|manifest-(summary|files)\.)|\.(crc|md5|checksum)$/;
const BY_NAME = new Intl.Collator('en', { numeric: true });

/** One file, or a folder of parts, which can be read more than once. */
export class Input {
  /** Of the parts that the latest reading has finished. */
  private readonly done = { bytesRead: 0, unpackedBytes: 0 };
  private current: TextSource | undefined;

  private constructor(
    readonly name: string,
    readonly paths: readonly string[],
    /** The files of a folder that are no parts. */
    readonly others: readonly string[],
    readonly sizeBytes: number,
    private readonly encoding: string | undefined,
    /** Stays open, since a pipe can be read only once. */
    private readonly only?: TextSource,
  ) {}

  /** "-" is standard input. */
  static async open(path: string, encoding?: string): Promise<Input> {
    const found = path === '-' ? undefined : await stat(path).catch(() => undefined);
    if (!found?.isDirectory()) {
      const only = await TextSource.open(path, encoding);
      return new Input(only.name, [path], [], only.sizeBytes, encoding, only);
    }
    const files = await filesIn(path);
    const parts = files.filter(({ name }) => !NO_PART.test(name));
    checkParts(
      path,
      parts.map(({ name }) => name),
    );
    return new Input(
      path,
      parts.map(({ name }) => join(path, name)),
      files.filter(({ name }) => NO_PART.test(name)).map(({ name }) => join(path, name)),
      parts.reduce((sum, { size }) => sum + size, 0),
      encoding,
    );
  }

  get isFolder(): boolean {
    return !this.only;
  }

  /** That of every part, in lower case and without ".gz", as in ".csv". */
  get extension(): string {
    return extensionOf(this.paths[0]);
  }

  /** Such as "year=2026". Spark and Hive leave that column out of the parts below it. */
  valueInFolderName(): string | undefined {
    const folders = dirname(relative(this.name, this.paths[0])).split(sep);
    return folders.find((name) => name.includes('='));
  }

  /** How far the latest reading has come. */
  progress(of: 'bytesRead' | 'unpackedBytes'): number {
    return this.done[of] + (this.current?.[of] ?? 0);
  }

  /** Of the first part that is not blank, if there is one. */
  async sample(): Promise<Sample | undefined> {
    for await (const part of this.parts()) {
      const sample = await part.sample();
      if (!sample.isWhole || sample.text.trim() !== '') return sample;
    }
    return undefined;
  }

  /** The rows that `cut` finds in each part. */
  async *rows<Content>(
    cut: (part: TextSource) => AsyncIterable<Row<Content>[]>,
  ): AsyncGenerator<Row<Content>[]> {
    let linesBefore = 0;
    for await (const part of this.parts()) {
      try {
        for await (const rows of cut(part)) {
          for (const row of rows) row.line += linesBefore;
          yield rows;
        }
      } catch (error) {
        if (!this.isFolder || !(error instanceof ShardlabError)) throw error;
        throw new ShardlabError(error.code, `In ${part.name}: ${error.message}`);
      }
      linesBefore += PART_LINES;
    }
  }

  /** What follows the word "line": "7", or "7 of part-2.csv". */
  lineName(line: number): string {
    if (!this.isFolder) return String(line);
    return `${line % PART_LINES} of ${relative(this.name, this.paths[Math.floor(line / PART_LINES)])}`;
  }

  async close(): Promise<void> {
    await this.only?.close();
  }

  private async *parts(): AsyncGenerator<TextSource> {
    Object.assign(this.done, { bytesRead: 0, unpackedBytes: 0 });
    for (const path of this.paths) {
      const part = this.only ?? (await TextSource.open(path, this.encoding));
      this.current = part;
      try {
        yield part;
      } finally {
        this.current = undefined;
        this.done.bytesRead += part.bytesRead;
        this.done.unpackedBytes += part.unpackedBytes;
        if (this.isFolder) await part.close();
      }
    }
  }
}

export function extensionOf(path: string): string {
  return extname(path.replace(GZIP_NAME, '')).toLowerCase();
}

/** At any depth, in the order of their names. */
async function filesIn(folder: string): Promise<{ name: string; size: number }[]> {
  try {
    const files = [];
    for (const name of (await readdir(folder, { recursive: true })).sort(BY_NAME.compare)) {
      const found = await stat(join(folder, name));
      if (found.isFile()) files.push({ name, size: found.size });
    }
    return files;
  } catch (error) {
    throw badInput(`Cannot read the folder ${folder}: ${fileProblem(error)}.`);
  }
}

function checkParts(folder: string, names: readonly string[]): void {
  if (names.length === 0) throw badInput(`The folder ${folder} holds no file of data.`);
  if (names.includes(MANIFEST) && names.some((name) => PART_NAME.test(basename(name))))
    throw badInput(`${folder} holds a backup. Put it into a cluster with shardlab restore.`);
  const kindOf = (name: string): string => extensionOf(name).replace(/\d+/g, '');
  const other = names.find((name) => kindOf(name) !== kindOf(names[0]));
  if (other === undefined) return;
  throw badInput(
    `The folder ${folder} holds files of several kinds, such as ${names[0]} and ${other}. Move out those that are no parts of the data.`,
  );
}
