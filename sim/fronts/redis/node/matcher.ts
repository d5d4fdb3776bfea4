import { globTest } from '../../../../proto/filters/patterns.js';
import { CannotRun } from '../wire/words.js';

const KEPT_GLOBS = 64;
/** A page ends once the bytes that it has matched, times the glob's, come to this. */
export const PAGE_MATCH_STEPS = 1_000_000;
/** One match cannot be cut into pages. Any key is within this, but not any member. */
const MAX_MATCH_STEPS = 40_000_000;

export interface Matcher {
  /** The steps that each byte may take. */
  readonly cost: number;
  test(bytes: Buffer, from: number, to: number): boolean;
}

const kept = new Map<string, Matcher>();

/** Every page of a scan brings the glob again, so the last few are kept compiled. */
export function matcherOf(glob: Buffer | null | undefined): Matcher {
  const text = glob?.toString('latin1') ?? '*';
  let matcher = kept.get(text);
  if (!matcher) {
    matcher = compile(text);
    if (kept.size >= KEPT_GLOBS) kept.clear();
    kept.set(text, matcher);
  }
  return matcher;
}

function compile(text: string): Matcher {
  const glob = Buffer.from(text, 'latin1');
  const matches = globTest(glob);
  // Most keys differ from what stands before the first wildcard, and most globs end with that one.
  const literal = text.search(/[*?[\\]|$/);
  const isPrefix = text.slice(literal) === '*';
  const cost = isPrefix ? 1 : 1 + text.length - literal;
  return {
    cost,
    test(bytes, from, to) {
      if (to - from < literal) return false;
      for (let i = 0; i < literal; i++) if (bytes[from + i] !== glob[i]) return false;
      if ((to - from) * cost > MAX_MATCH_STEPS) {
        throw new CannotRun(
          `ERR a member of ${to - from} bytes is too large for this glob. Shorten it, or scan without MATCH`,
        );
      }
      return isPrefix || matches(bytes.subarray(from, to));
    },
  };
}
