// What the CSV that `scan` writes adds to plain CSV, and `load` takes away again.

export const KEY_COLUMN = '_key';
export const SET_COLUMN = '_set';
/** Holds, as a JSON object, a record's bins that have no column. */
export const OTHER_COLUMN = '_other';
/** When the record expires, in ISO 8601. Empty for never. */
export const EXPIRY_COLUMN = '_expiry';
export const OWN_COLUMNS: readonly string[] = [KEY_COLUMN, SET_COLUMN, OTHER_COLUMN, EXPIRY_COLUMN];

/**
 * The names in a header that `scan` wrote, whose columns may since have been moved or put in
 * capitals. Undefined for any other header: `_key` by itself is also other programs' name.
 */
export function exportHeader(cells: readonly string[]): string[] | undefined {
  const own = (cell: string): string =>
    OWN_COLUMNS.find((name) => name === cell.toLowerCase()) ?? cell;
  // Beside `_key` itself, `_KEY` is a bin.
  let names = cells.includes(KEY_COLUMN) ? cells : cells.map(own);
  const hasMark = names.includes(OTHER_COLUMN) || names.includes(EXPIRY_COLUMN);
  if (hasMark && !names.includes(KEY_COLUMN) && isNamedKey(names[0]))
    names = names.with(0, KEY_COLUMN);
  const isExport = names[0] === KEY_COLUMN || (hasMark && names.includes(KEY_COLUMN));
  return isExport ? names.map(unguardFormula) : undefined;
}

/** What is left of `_key` once a spreadsheet or a person has tidied it. */
export function isNamedKey(name: string): boolean {
  return /^[\s_]*key$/i.test(name);
}

/** Apostrophes count too, so that taking one away always gives the original. */
const FORMULA = /^'*(?:[\t\r\n]| *[=+\-@])/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
}
