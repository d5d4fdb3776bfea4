import { badInput } from '../../../proto/base/errors.js';

export const FILE_FORMATS = ['csv', 'tsv', 'json', 'jsonl', 'ndjson'] as const;
export const COLUMN_TYPES = ['string', 'integer', 'double', 'boolean', 'json'] as const;
export const DUPLICATE_RULES = ['refuse', 'last'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** How to read a file. What is left out is found from the file, but for the encoding. */
export interface ReadOptions {
  /** The column that holds the keys, in any letter case. Without it, rows are numbered from 1. */
  key?: string;
  /** Number the rows, though the first column is named as keys are. */
  numberRows?: boolean;
  /** What rows that share a key but differ come to. The default is to refuse the file. */
  duplicates?: (typeof DUPLICATE_RULES)[number];
  /** One of FILE_FORMATS, or a front's. */
  format?: string;
  /** Where in a JSON object the list of rows is, as in "data.items". */
  rows?: string;
  /** Which set to take from a file that holds several. */
  fromSet?: string;
  /** Of a file that holds several sets, take them all, and give each record its own. */
  takesAllSets?: boolean;
  /** A label that `TextDecoder` knows. The default is UTF-8. */
  encoding?: string;
  separator?: string;
  /** False for a table in which a quote is text like any other. */
  quotes?: boolean;
  /** A backslash escapes the next character, as in MySQL's exports. */
  backslashEscapes?: boolean;
  decimal?: '.' | ',';
  /** The line that names the columns, counted from 1. */
  headerLine?: number;
  /** How many rows the header has. Their cells are joined into the names. */
  headerRows?: number;
  /** A last row that looks like a total is data. */
  keepTotal?: boolean;
  /** The columns' names, for a table without a header. */
  columns?: readonly string[];
  /** Types by column name, in place of those that the values suggest. */
  types?: Readonly<Record<string, ColumnType>>;
  /** Cells that mean "no value", besides the empty one. */
  missing?: readonly string[];
  /** Leave bad rows out. Otherwise one bad row refuses the whole file. */
  skipBadRows?: boolean;
  /** Give the records that `scan` wrote their expiries, and leave out those that have passed. */
  keepsExpiries?: boolean;
  /** Told what was skipped or assumed. */
  onNote?: (note: string) => void;
}

/** The name among `names` that the user means by `wanted`, whatever its case and padding. */
export function findColumn(names: readonly string[], wanted: string): string | undefined {
  if (names.includes(wanted)) return wanted;
  const fold = (name: string): string => name.trim().normalize().toLowerCase();
  const matches = names.filter((name) => fold(name) === fold(wanted));
  if (matches.length > 1) {
    throw badInput(
      `${quote(wanted)} could mean ${matches.map(quote).join(' or ')}. Spell it exactly.`,
    );
  }
  return matches[0];
}

/** As `findColumn`, for a column that the option `flag` names and that must be there. */
export function requireColumn(names: readonly string[], wanted: string, flag: string): string {
  const name = findColumn(names, wanted);
  if (name !== undefined) return name;
  const shown = names.slice(0, 30).map(quote).join(', ');
  throw badInput(`${flag}: there is no column ${quote(wanted)}. The columns are ${shown}.`);
}

/** As a word of a shell command, for a hint that can be pasted. */
export function shellWord(text: string): string {
  if (/^[\w.,:=@/-]+$/.test(text)) return text;
  if (!/\p{Cc}/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${[...Buffer.from(text)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`;
}

/** Text from a file, made short and safe for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
