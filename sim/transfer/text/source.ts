import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, open, stat, unlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TextDecoder } from 'node:util';
import { createGunzip } from 'node:zlib';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { tooBig } from '../../../proto/encoding/packer.js';

const CHUNK_BYTES = 256 * 1024;
/** The text of one row. Escapes and base64 make it longer than the record that it holds. */
export const MAX_ROW_CHARACTERS = 64 * 1024 * 1024;
export const GZIP_NAME = /\.gz$/i;

export interface Sample {
  readonly text: string;
  /** It is the whole file. */
  readonly isWhole: boolean;
  readonly newline: '\n' | '\r';
}

/** A file's text, which can be read more than once. What is appended meanwhile is left out. */
export class TextSource {
  /** How far the latest reading has come. */
  bytesRead = 0;
  unpackedBytes = 0;

  private constructor(
    readonly name: string,
    readonly sizeBytes: number,
    private readonly file: FileHandle,
    private readonly encoding: string,
  ) {}

  /** Opens `path`, or standard input for "-". A pipe is first copied to a temporary file. */
  static async open(path: string, encoding = 'utf-8'): Promise<TextSource> {
    const name = path === '-' ? 'standard input' : path;
    decoderFor(encoding);
    try {
      const isFile = path !== '-' && (await stat(path)).isFile();
      const file = isFile
        ? await open(path)
        : await spool(path === '-' ? process.stdin : createReadStream(path));
      return new TextSource(name, (await file.stat()).size, file, encoding);
    } catch (error) {
      throw badInput(`Cannot read ${name}: ${fileProblem(error)}.`);
    }
  }

  /** Unpacked, if its name ends in ".gz". */
  async *bytes(): AsyncGenerator<Buffer> {
    this.unpackedBytes = 0;
    const stored = this.storedBytes();
    for await (const bytes of GZIP_NAME.test(this.name) ? this.unpacked(stored) : stored) {
      this.unpackedBytes += bytes.length;
      yield bytes;
    }
  }

  async *text(): AsyncGenerator<string> {
    const decoder = decoderFor(this.encoding);
    for await (const bytes of this.bytes()) yield this.decode(decoder, bytes);
    this.decode(decoder);
  }

  /** The start of the text, to find its layout from. */
  async sample(): Promise<Sample> {
    let text = '';
    let isWhole = true;
    for await (const piece of this.text()) {
      text += piece;
      isWhole = this.unpackedBytes < CHUNK_BYTES;
      if (!isWhole) break;
    }
    const hasReturns = /^[^\n]*\r[^\n]/.test(text.slice(0, 4096)) && !/\r\n/.test(text);
    return { text, isWhole, newline: hasReturns ? '\r' : '\n' };
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private async *storedBytes(): AsyncGenerator<Buffer> {
    for (let at = 0; at < this.sizeBytes; ) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, this.sizeBytes - at));
      const { bytesRead } = await this.file.read(buffer, 0, buffer.length, at);
      if (bytesRead === 0) throw badInput(`${this.name} shrank while it was being read.`);
      at += bytesRead;
      this.bytesRead = at;
      yield buffer.subarray(0, bytesRead);
    }
  }

  private async *unpacked(stored: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    if (this.sizeBytes === 0) return;
    try {
      // Whatever fails in the pipeline is thrown by its last stream too.
      yield* pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
    } catch (error) {
      if (error instanceof ShardlabError) throw error;
      throw badInput(
        `Cannot unpack ${this.name}: ${fileProblem(error)}. Copy it again, or if it is not gzipped, take ".gz" off its name.`,
      );
    }
  }

  private decode(decoder: TextDecoder, bytes?: Buffer): string {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw badInput(
        `${this.name} is not ${this.encoding} text. Name its encoding, as in --encoding ` +
          "windows-1252 or --encoding utf-16le. End a gzipped file's name in .gz, " +
          'unpack any other archive, and save a workbook as CSV.',
      );
    }
  }
}

/** All of `input`, which is the UTF-8 text of one record. */
export async function readRecordText(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of input) {
    bytes += chunk.length;
    if (bytes > MAX_ROW_CHARACTERS) throw tooBig();
    chunks.push(chunk);
  }
  try {
    return decoderFor('utf-8').decode(Buffer.concat(chunks));
  } catch {
    throw badInput('The bins are not UTF-8 text. Convert them, or use load with --encoding.');
  }
}

/** Why a file operation failed, in words. */
export function fileProblem(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return /^[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** How often `mark` stands in `text[from, to)`. */
export function countOf(mark: string, text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf(mark, from); at >= 0 && at < to; at = text.indexOf(mark, at + 1))
    count++;
  return count;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw badInput(`--encoding: "${encoding}" is unknown. Try utf-8, windows-1252 or utf-16le.`);
  }
}

/** It has no name from the start, so nothing is left behind however the process ends. */
export async function temporaryFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `shardlab-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

async function spool(input: AsyncIterable<Buffer>): Promise<FileHandle> {
  const file = await temporaryFile();
  try {
    await writeFile(file, input);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}
