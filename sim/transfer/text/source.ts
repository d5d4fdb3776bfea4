import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, open, stat, unlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TextDecoder } from 'node:util';
import { badInput } from '../../../proto/base/errors.js';
import { tooBig } from '../../../proto/encoding/packer.js';

const CHUNK_BYTES = 256 * 1024;
/** The text of one row. Escapes and base64 make it longer than the record that it holds. */
export const MAX_ROW_CHARACTERS = 64 * 1024 * 1024;

/** A file's text, which can be read more than once. What is appended meanwhile is left out. */
export class TextSource {
  /** How far the latest reading has come. */
  bytesRead = 0;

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

  async *text(): AsyncGenerator<string> {
    const decoder = decoderFor(this.encoding);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let at = 0; at < this.sizeBytes; ) {
      const wanted = Math.min(CHUNK_BYTES, this.sizeBytes - at);
      const { bytesRead } = await this.file.read(buffer, 0, wanted, at);
      if (bytesRead === 0) throw badInput(`${this.name} shrank while it was being read.`);
      at += bytesRead;
      this.bytesRead = at;
      yield this.decode(decoder, buffer.subarray(0, bytesRead));
    }
    this.decode(decoder);
  }

  /** The start of the text, to find its layout from. */
  async sample(): Promise<string> {
    for await (const text of this.text()) return text;
    return '';
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private decode(decoder: TextDecoder, bytes?: Buffer): string {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw badInput(
        `${this.name} is not ${this.encoding} text. Name its encoding, as in --encoding ` +
          'windows-1252 or --encoding utf-16le. Unpack an archive, and save a workbook as CSV.',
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

/** The copy has no name from the start, so nothing is left behind however the process ends. */
async function spool(input: AsyncIterable<Buffer>): Promise<FileHandle> {
  const path = join(tmpdir(), `shardlab-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    await writeFile(file, input);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}
