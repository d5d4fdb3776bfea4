import { ShardlabError } from '../../../proto/errors.js';
import { literalText } from '../../../proto/filters/format.js';
import type { Key } from '../../../proto/keys.js';
import type { StoredRecord } from '../../../proto/record-reader.js';
import type { Statement } from '../language/statement.js';
import type { Row } from '../output/row-format.js';
import { checkTarget } from './catalog.js';
import { type Context, callOptions } from './context.js';
import { runJob } from './jobs.js';
import { recordRows } from './record-rows.js';

const AFFECTED = 'OK, 1 record affected.';

export async function select(statement: Statement<'select'>, context: Context): Promise<void> {
  await checkTarget(statement.target, context);
  const rowOf = recordRows(statement, context.options);
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const records of selected(statement, context)) yield records.map(rowOf);
  }
  await context.out.stream(rows());
}

async function* selected(
  { target, where, key, keys, bins, limit }: Statement<'select'>,
  context: Context,
): AsyncGenerator<StoredRecord[]> {
  const { client, options } = context;
  const reading = { ...callOptions(context), keepDoubles: true };
  if (typeof target === 'string' && key !== undefined) {
    const record = await client.get(target, key, reading);
    if (!record) throw noRecord(target, key);
    yield [record];
  } else if (typeof target === 'string' && keys) {
    let left = limit ?? Infinity;
    for await (const { record } of client.getMany(target, keys, reading)) {
      if (!record) continue;
      yield [record];
      if (--left === 0) break;
    }
  } else {
    const names = options.NO_BINS ? [] : bins?.filter((name) => name !== null);
    const rps = options.SCAN_RECORDS_PER_SECOND || undefined;
    yield* client.scan(target, { ...reading, where, limit, rps, bins: names }).batches();
  }
}

/** As in aql, bins that are not named stay, and NULL removes one. */
export async function insert(
  { set, key, bins }: Statement<'insert'>,
  context: Context,
): Promise<void> {
  const operations = bins.map(([bin, value]) =>
    value === null ? ({ op: 'remove', bin } as const) : ({ op: 'set', bin, value } as const),
  );
  const ttl = context.options.RECORD_TTL;
  await context.client.operate(set, key, operations, { ...callOptions(context), ttl });
  await context.out.say(AFFECTED);
}

export async function deleteFrom(statement: Statement<'delete'>, context: Context): Promise<void> {
  const { target, key } = statement;
  if (typeof target !== 'string' || key === undefined)
    return runJob(statement, { operations: [{ op: 'delete' }] }, context);
  if (!(await context.client.delete(target, key, callOptions(context))))
    throw noRecord(target, key);
  await context.out.say(AFFECTED);
}

function noRecord(set: string, key: Key): ShardlabError {
  const isNumeral = !(key instanceof Uint8Array) && /^-?\d+$/.test(String(key));
  const hint = isNumeral ? ` The keys ${key} and '${key}' differ.` : '';
  return new ShardlabError(
    'NOT_FOUND',
    `No record has the key ${literalText(key)} in ${set}.${hint}`,
  );
}
