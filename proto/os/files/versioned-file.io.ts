import { readFileSync } from 'node:fs';
import { badInput } from '../../base/errors.js';

/**
 * Reads a JSON object whose field `format` is its version, `format` or an earlier one. Undefined
 * if there is no such file. `fix` tells the user what to do about one that is not `whole`.
 */
export function readVersioned<Content>(
  path: string,
  format: number,
  whole: (content: Content) => boolean,
  fix: string,
): (Content & { format: number }) | undefined {
  let content: (Content & { format: number }) | undefined;
  try {
    content = JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    if (code) throw badInput(`Cannot read ${path} (${code}).`);
  }
  if (typeof content?.format === 'number' && content.format > format) {
    throw badInput(
      `${path} was written by a newer Shardlab: it has format ${content.format}, and this ` +
        `version reads format ${format}. Use that version, or another folder.`,
    );
  }
  if (content && Number.isInteger(content.format) && content.format >= 1 && whole(content))
    return content;
  throw badInput(`${path} is damaged, or is not Shardlab's. ${fix}`);
}

export function versionedText(format: number, content: object): string {
  return `${JSON.stringify({ format, ...content }, undefined, 2)}\n`;
}
