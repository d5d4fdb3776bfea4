// Users' patterns run on RE2, whose time is linear in the text, so none can hang a node.
import { RE2JS, RE2JSException } from 're2js';
import { badInput } from '../base/errors.js';

const MAX_PATTERN_LENGTH = 4096;
const MAX_PATTERN_INSTRUCTIONS = 10_000;

/** A test of whether a regular expression matches anywhere in a text. */
export function regexTest(pattern: string): (text: string) => boolean {
  const regex = compile(checkLength(pattern));
  return (text) => regex.test(text);
}

/** A test of whether a glob, with `*`, `?`, `[…]` and `\`, matches all of some bytes, or of a string's UTF-8. */
export function globTest(glob: string | Uint8Array): (subject: string | Uint8Array) => boolean {
  const parts = checkLength(bytewise(glob)).matchAll(
    /\*+|\[(\^?)((?:\\.|[^\]]-.|[^\]])*)\]?|\\?(.)/gs,
  );
  const translated = [...parts].map(([whole, negated, members, single]) => {
    if (members !== undefined) return classOf(members, negated !== '');
    if (single === undefined) return '.*';
    return whole === '?' ? '.' : escaped(single);
  });
  const regex = compile(`(?s)^${translated.join('')}$`);
  return (subject) => regex.test(bytewise(subject));
}

function classOf(members: string, negated: boolean): string {
  const ranges = [...members.matchAll(/\\(.)|(.)-(.)|(.)/gs)].map(([, quoted, from, to, single]) =>
    from === undefined ? escaped(quoted ?? single) : [from, to].sort().map(escaped).join('-'),
  );
  // RE2 has no empty class, so each holds a character that no byte is.
  return `[${negated ? '^' : ''}\\x{100}${ranges.join('')}]`;
}

function escaped(character: string): string {
  return `\\x{${character.charCodeAt(0).toString(16)}}`;
}

/** One character for each byte. */
function bytewise(subject: string | Uint8Array): string {
  const isAscii = typeof subject === 'string' && !/[\u0080-\uffff]/.test(subject);
  return isAscii ? subject : Buffer.from(subject).toString('latin1');
}

function checkLength(pattern: string): string {
  if (pattern.length <= MAX_PATTERN_LENGTH) return pattern;
  throw badInput(`A pattern has at most ${MAX_PATTERN_LENGTH} characters.`);
}

function compile(pattern: string): RE2JS {
  try {
    const regex = RE2JS.compile(pattern);
    if (regex.programSize() <= MAX_PATTERN_INSTRUCTIONS) return regex;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = error.message.replace('error parsing regexp: ', '').slice(0, 200);
    throw badInput(`The pattern is not in RE2 syntax (${cause}).`);
  }
  throw badInput('The pattern is too complex. Lower its repetition counts.');
}
