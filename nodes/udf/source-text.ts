import { badInput } from '../../proto/base/errors.js';

const BYTECODE_MARK = 0x1b;

/** A module's file as Lua's compiler takes it: without a byte-order mark or a "#!" line. */
export function luaText(file: string, source: Buffer): Buffer {
  const mark = source.toString('hex', 0, 3);
  let text = source;
  if (mark === 'efbbbf') text = source.subarray(3);
  else if (mark.startsWith('fffe')) text = Buffer.from(new TextDecoder('utf-16le').decode(source));
  else if (mark.startsWith('feff')) text = Buffer.from(new TextDecoder('utf-16be').decode(source));
  if (text[0] === BYTECODE_MARK) throw badInput(`${file} is compiled Lua. Register its source.`);
  if (text.subarray(0, 2).includes(0))
    throw badInput(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return text.toString('latin1', 0, 1) === '#' ? Buffer.concat([Buffer.from('--'), text]) : text;
}
