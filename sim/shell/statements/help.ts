import { badInput } from '../../../proto/base/errors.js';
import type { Statement } from '../language/statement.js';
import { OPTION_NAMES, OPTIONS } from '../options.js';
import type { StatementContext } from './context.js';

/** Each statement's form, what it does, and an example. */
export const HELP: readonly (readonly [form: string, meaning: string, example?: string])[] = [
  [
    'SELECT *|count(*)|bin,… FROM ns[.set] [[IN LIST|MAPKEYS|MAPVALUES] WHERE filter] [LIMIT n]',
    "Prints records. PK is the key, and DIGEST = '…' or EDIGEST = '…' names one record.",
    'SELECT PK, name FROM test.users WHERE age BETWEEN 30 AND 40 LIMIT 10',
  ],
  [
    'EXPLAIN SELECT …',
    'Says which key or index a SELECT would use.',
    'EXPLAIN SELECT * FROM test.users WHERE age = 30',
  ],
  [
    'INSERT INTO ns[.set] (PK, bin,…) VALUES (key, value,…)',
    'Writes these bins and keeps the others. NULL removes one.',
    "INSERT INTO test.users (PK, name, tags) VALUES (1, 'Ada', ['a', 'b'])",
  ],
  [
    'DELETE FROM ns[.set] WHERE filter',
    'Deletes one record by its key, or starts a job that deletes all that match.',
    'DELETE FROM test.users WHERE PK = 1',
  ],
  ['TRUNCATE ns[.set]', 'Deletes every record.'],
  [
    'CREATE INDEX name ON ns.set (bin) type [SORT BY (bin) type] [KEYS_ONLY|INCLUDE (bin,…)] [RATE n [TO n]]',
    'Builds a global index. A type is NUMERIC, STRING or BLOB. A script waits until it is active.',
    'CREATE INDEX by_city ON test.users (city) STRING SORT BY (age) NUMERIC',
  ],
  [
    'CREATE LIST|MAPKEYS|MAPVALUES INDEX name ON ns[.set] (bin) type',
    "Declares an index for Aerospike's clients. The shell's own queries need none.",
    'CREATE LIST INDEX by_tag ON test.users (tags) STRING',
  ],
  [
    'ALTER INDEX ns[.set] name RATE n [TO n]',
    'Changes its entries a second. 0 is no limit, and a range follows the lag.',
  ],
  ['DROP INDEX ns[.set] name', 'Deletes a global index, or cancels its build.'],
  ['SHOW INDEXES [ON ns[.set]]', 'Lists indexes, with their states, progress and lag.'],
  ['DESC INDEX ns[.set] name', 'Shows one, as does STAT INDEX.'],
  ["REGISTER MODULE 'file.lua'", 'Adds a Lua module, or replaces it.'],
  ['REMOVE MODULE name.lua', 'Removes one.'],
  ['DESC MODULE name.lua', 'Prints its source. PACKAGE may stand for MODULE.'],
  [
    'EXECUTE module.function(value,…) ON ns[.set] [WHERE filter]',
    'Runs a function on one record by its key, or starts a job. A script waits for the job.',
    "EXECUTE visits.deleteOlder(time('2026-01-01')) ON test.users WHERE age > 30",
  ],
  [
    'AGGREGATE module.function(value,…) ON ns[.set] [WHERE filter]',
    'Runs a stream UDF on the records, and prints its results.',
    "AGGREGATE stats.sum('age') ON test.users WHERE age > 30",
  ],
  ['WAIT JOB id', 'Waits for a job, and fails unless it succeeds.'],
  ['KILL_QUERY id', 'Aborts a job or a scan.'],
  ['SHOW NAMESPACES|SETS|BINS|MODULES|QUERIES', 'Lists them. Queries are jobs and scans.'],
  [
    'CREATE QUERY EXECUTOR POOL name [(SETTING: value,…)] [IF condition]',
    'Makes a pool, which SET QUERY EXECUTOR POOL chooses.',
    "CREATE QUERY EXECUTOR POOL p (MAX_THREAD_COUNT: 2 * 4) IF NOT queryExecutorPoolExists('p')",
  ],
  ['DROP QUERY EXECUTOR POOL name [IF condition]', 'Removes a pool.'],
  ['SHOW QUERY EXECUTOR POOLS', 'Lists the pools, with their settings.'],
  [
    'SET option value',
    [
      'Changes an option.',
      ...OPTION_NAMES.map((name) => `  ${name.padEnd(24)} ${OPTIONS[name].meaning}`),
    ].join('\n    '),
    'SET OUTPUT JSON',
  ],
  ['GET [option]', 'Shows an option, or all.'],
  ['RESET option', 'Gives an option its first value.'],
  ['PRINT text', 'Prints the rest of the line.'],
  ["RUN 'file'", 'Runs a script.'],
  ['HELP [word]', 'Explains the statements that hold the word.', 'HELP POOL'],
  ['QUIT', 'Leaves, as do EXIT and Ctrl-D.'],
];

const KEYS = `
HELP word says more, as in HELP SELECT. Keywords ignore case, and the semicolon is optional.
Tab completes, \\ at the end of a line continues it, and Ctrl-C cancels.`;

export async function help({ topic }: Statement<'help'>, { out }: StatementContext): Promise<void> {
  if (topic === undefined) return out.say([...HELP.map(([form]) => form), KEYS].join('\n'));
  const word = topic.toUpperCase();
  const having = (part: 0 | 1): typeof HELP =>
    HELP.filter((entry) => entry[part].toUpperCase().includes(word));
  const own = HELP.filter(([form]) => form.startsWith(`${word} `));
  const entries = [own, having(0), having(1)].find(({ length }) => length > 0);
  if (!entries) throw badInput(`There is no help on "${topic}". HELP lists the statements.`);
  await out.say(entries.map((entry) => entry.join('\n    ')).join('\n'));
}
