import { closest, distance } from 'fastest-levenshtein';

const MAX_LISTED_WORDS = 24;
const MAX_WORD_LENGTH = 80;

/** The sentence that follows a complaint about `word`: the nearest valid word, and the others. */
export function suggestWord(word: unknown, valid: readonly string[]): string {
  if (valid.length === 0) return 'There are none.';
  const typed = String(word).slice(0, MAX_WORD_LENGTH).toLowerCase();
  const nearest = valid.find((each) => typed.length > 2 && each.includes(typed));
  const alike = closest(typed, valid);
  const isTypo = distance(typed, alike) <= Math.max(2, typed.length / 2);
  const guess = isTypo ? alike : nearest;
  const listed = valid.slice(0, MAX_LISTED_WORDS).join(', ');
  const choices = `The choices are ${listed}${valid.length > MAX_LISTED_WORDS ? ', …' : '.'}`;
  return guess === undefined ? choices : `Did you mean "${guess}"? ${choices}`;
}

/** A user's value, short enough for a message. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > MAX_WORD_LENGTH ? `${text.slice(0, MAX_WORD_LENGTH)}…` : text;
}
