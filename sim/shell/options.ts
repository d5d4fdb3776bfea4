// What SET and GET work on. A new option is a line here, and one in docs/clients/shell.md.
import { badInput } from '../../proto/base/errors.js';
import { durationMs } from '../../proto/host/time.js';
import { ttlSeconds } from '../../proto/model/ttl.js';

export const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const NO_POOL = 'NONE';
/** The longest delay that a timer takes. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

interface Option<Value> {
  readonly initial: Value;
  readonly meaning: string;
  readonly choices?: readonly string[];
  read(text: string): Value;
}

function oneOf<const Choice extends string>(meaning: string, ...choices: Choice[]): Option<Choice> {
  const read = (text: string): Choice => {
    const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
    if (choice) return choice;
    throw badInput(`Give ${CHOICES.format(choices)}, not "${text}".`);
  };
  return { initial: choices[0], meaning, choices, read };
}

function flag(meaning: string, initial = false): Option<boolean> {
  const words = oneOf(meaning, 'false', 'true');
  return { ...words, initial, read: (text) => words.read(text) === 'true' };
}

function amount(meaning: string, read: (value: number | string) => number): Option<number> {
  return { initial: 0, meaning, read: (text) => read(/^-?\d+$/.test(text) ? Number(text) : text) };
}

const LUA_PATH: Option<string> = {
  initial: '',
  meaning: 'No effect: nodes run all Lua',
  read: String,
};

export const OPTIONS = {
  OUTPUT: oneOf('TABLE, JSON, RAW, or MUTE for none', 'TABLE', 'JSON', 'RAW', 'MUTE'),
  ECHO: flag('Print each statement before it runs'),
  KEY_SEND: flag('INSERT stores the key, and not only its digest', true),
  RECORD_TTL: amount('Seconds that an INSERT lives. 0: the default; -1: for ever', ttlSeconds),
  RECORD_PRINT_METADATA: flag('Also show digest, set, TTL and generation'),
  NO_BINS: flag('Read no bins'),
  SCAN_RECORDS_PER_SECOND: amount('The rate of scans and jobs. 0: none of their own', (rate) => {
    if (Number.isSafeInteger(rate) && Number(rate) >= 0) return Number(rate);
    throw badInput(`Give a whole number of records, or 0 for no limit, not "${rate}".`);
  }),
  TIMEOUT: amount('Milliseconds for a read, a write or a scan. 0: the defaults', (timeout) => {
    const timeoutMs = timeout === -1 ? 0 : Math.ceil(durationMs(timeout));
    if (timeoutMs <= MAX_TIMEOUT_MS) return timeoutMs;
    throw badInput(`A timeout is at most ${MAX_TIMEOUT_MS} ms.`);
  }),
  QUERY_EXECUTOR_POOL: {
    initial: NO_POOL,
    meaning: 'The pool in which SELECT runs, or NONE',
    choices: [NO_POOL],
    read: (text) => (/^(none|null)$/i.test(text) ? NO_POOL : text),
  } as Option<string>,
  DURABLE_DELETE: flag('No effect: every delete is durable'),
  LINEARIZE_READ: flag('No effect: every read is linearizable'),
  REPLICA_ANY: flag('No effect: the primary serves every read'),
  LUA_USERPATH: LUA_PATH,
  LUA_SYSPATH: LUA_PATH,
};

export type OptionName = keyof typeof OPTIONS;
export type Options = { [Name in OptionName]: (typeof OPTIONS)[Name]['initial'] };

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export function initialOptions(): Options {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].initial])) as Options;
}
