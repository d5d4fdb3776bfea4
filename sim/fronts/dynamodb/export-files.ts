// DynamoDB's export to S3, which has a line {"Item":…} for each item, the output of "aws dynamodb scan",
// bare items, and the input of "aws dynamodb batch-write-item".
import { badInput } from '../../../proto/base/errors.js';
import { checkRecord } from '../../client/writes/packing.js';
import { BinTypes } from '../../transfer/read/bin-types.js';
import type { FileFormat } from '../../transfer/read/file-formats.js';
import type { Input } from '../../transfer/read/input.js';
import { jsonRows } from '../../transfer/read/json-rows.js';
import { ListFinder } from '../../transfer/read/list-finder.js';
import type { FileRecord, Row, RowReader } from '../../transfer/read/row-reader.js';
import { findColumn, quote, type ReadOptions } from '../../transfer/text/read-options.js';
import { TextSource } from '../../transfer/text/source.js';
import { binsOfItem, recordKeyOf } from './items/stored.js';
import { checkItem, ITEM, type Item, isScalar, typeOf } from './items/values.js';
import { checkItemKeys } from './tables/key-checks.js';
import { allTables, type Table } from './tables/table.js';
import { DynamoError } from './wire/errors.js';
import { readShape } from './wire/shapes.js';

const SUMMARY = 'manifest-summary.json';
const NAME = /"(?:[^"\\]|\\.)+"\s*:\s*/.source;
/** An item's first attribute. A map of sizes, as in {"S":3,"M":4}, is none. */
const ITEM_START = String.raw`\{\s*${NAME}\{\s*(?:"[SNB]"\s*:\s*"(?:[^"\\]|\\.)*"\s*\}|"(?:[SNB]S|L)"\s*:\s*\[|"M"\s*:\s*\{|"(?:BOOL|NULL)"\s*:\s*[tf])`;
const SCAN_OUTPUT = /^\s*\{(?:[^[]*,)?\s*"Items"\s*:\s*\[/;
const BATCH_INPUT = /^\s*\{\s*"([\w.-]+)"\s*:\s*\[\s*\{\s*"PutRequest"\s*:/;
const CHANGE = /^\s*\{\s*"Metadata"\s*:\s*\{\s*"WriteTimestampMicros"/;

export const EXPORT_FILES: FileFormat = {
  name: 'dynamodb',
  title: "DynamoDB's JSON",
  isNamed: (paths) => paths.some((path) => path.endsWith(SUMMARY)),
  start: new RegExp(
    [
      String.raw`^[\s[]*(?:\{\s*"Item"\s*:\s*)?${ITEM_START}`,
      String.raw`${SCAN_OUTPUT.source}\s*(?:${ITEM_START}|\]\s*,\s*"Count"\s*:\s*0\s*,\s*"ScannedCount")`,
      BATCH_INPUT.source,
      CHANGE.source,
    ].join('|'),
  ),
  async reader(input, options, into) {
    if (input.extension === '.ion')
      throw badInput('The export is in Amazon Ion. Export the table again as DynamoDB JSON.');
    if (!input.isFolder && !(await input.sample())) throw badInput(`${input.name} is empty.`);
    const table =
      into?.catalog && allTables(into.catalog).find(({ set }) => `${set}` === `${into.name}`);
    const [key] = table?.keyNames() ?? [];
    if (key !== undefined && findColumn([key], options.key ?? key) === undefined)
      throw badInput(`The table's partition key is ${quote(key)}. Leave --key out.`);
    if (options.types || options.missing)
      throw badInput("DynamoDB's JSON gives every value its type. Leave --type and --missing out.");
    if (into && (key ?? options.key) === undefined && !options.numberRows)
      options.onNote?.(
        `${into.name} is no table, so the items are numbered from 1. Name their key with --key, or create the table first.`,
      );
    return new ItemReader(
      input,
      { ...options, key: key ?? options.key },
      table,
      await statedCount(input),
    );
  },
};

/** How many items the manifest of an export says that it has. */
async function statedCount({ others }: Input): Promise<number | undefined> {
  const [path, another] = others.filter((other) => other.endsWith(SUMMARY));
  if (another)
    throw badInput(
      `The folder holds several exports. Name the folder of one, such as that of ${path}.`,
    );
  if (!path) return undefined;
  const source = await TextSource.open(path);
  const { text } = await source.sample().finally(() => source.close());
  try {
    return JSON.parse(text).itemCount;
  } catch {
    throw badInput(`${path} cannot be read as JSON. Copy it again.`);
  }
}

class ItemReader implements RowReader<string> {
  readonly hasKeys: boolean;
  private readonly types = new BinTypes();
  private rowCount = 0;
  private isFirstPage = false;

  constructor(
    private readonly input: Input,
    private readonly options: ReadOptions,
    private readonly table: Table | undefined,
    private readonly statedCount: number | undefined,
  ) {
    this.hasKeys = options.key !== undefined;
  }

  rows(): AsyncIterable<Row<string>[]> {
    return this.input.rows((part) => this.rowsOf(part));
  }

  survey(text: string): FileRecord {
    this.rowCount++;
    const record = this.record(text, 0);
    checkRecord('any', record.key, record.bins);
    this.types.see(record.bins);
    return record;
  }

  settle(): Record<string, string> {
    const { rowCount, statedCount = rowCount } = this;
    if (rowCount !== statedCount) {
      throw badInput(
        `${SUMMARY} counts ${statedCount} items, and the files hold ${rowCount}. Copy the export again, ` +
          'or to load what is there, name its folder "data" and add --format dynamodb.',
      );
    }
    if (this.isFirstPage)
      this.options.onNote?.(
        'The file holds a page of a scan that had more after it, so the table may have other items.',
      );
    return this.types.all();
  }

  record(text: string, number: number): FileRecord {
    const item = this.itemIn(text);
    const { key } = this.options;
    if (key === undefined) return { key: number, bins: binsOfItem(item) };
    const name = findColumn(Object.keys(item), key);
    if (name === undefined) {
      const names = Object.keys(item).slice(0, 10).map(quote).join(', ');
      throw badInput(`The item has no ${quote(key)}, which is the key. It has ${names}.`);
    }
    if (!isScalar(typeOf(item[name])))
      throw badInput(`The key ${quote(name)} must be a string, a number or binary.`);
    return {
      key: recordKeyOf(item[name]),
      bins: binsOfItem(item, this.table?.keyNames() ?? [name]),
    };
  }

  private async *rowsOf(part: TextSource): AsyncGenerator<Row<string>[]> {
    const { text } = await part.sample();
    const { rows } = this.options;
    const table = BATCH_INPUT.exec(text)?.[1];
    const path = rows ?? table ?? (SCAN_OUTPUT.test(text) ? 'Items' : undefined);
    const list = path === undefined ? undefined : new ListFinder(path);
    yield* jsonRows(part, undefined, list);
    const tables = table && rows === undefined ? [...(list?.names ?? [])] : [];
    if (tables.length > 1)
      throw badInput(
        `The requests are for the tables ${tables.join(', ')}. Choose one, as in --rows ${table}.`,
      );
    this.isFirstPage = ['LastEvaluatedKey', 'NextToken'].some((name) => list?.names.has(name));
  }

  private itemIn(text: string): Item {
    try {
      const row = JSON.parse(text);
      if (row?.Metadata?.WriteTimestampMicros && row.Keys)
        throw badInput('The row is a change from an incremental export. Load a full export.');
      if (holdsOnly(row, 'DeleteRequest'))
        throw badInput('The row is a DeleteRequest, and only a PutRequest has an item.');
      const put = holdsOnly(row, 'PutRequest') ? row.PutRequest : row;
      const item = readShape(ITEM, (holdsOnly(put, 'Item') ? put.Item : put) ?? 0);
      checkItem(item);
      if (this.table) checkItemKeys(this.table, item);
      return item;
    } catch (error) {
      if (error instanceof SyntaxError)
        throw badInput(`This is not valid JSON: ${error.message.slice(0, 200)}.`);
      if (error instanceof DynamoError)
        throw badInput(
          `DynamoDB would refuse the item: ${error.message || 'it is not in its JSON'}.`,
        );
      throw error;
    }
  }
}

/** The item of a scan may have an attribute named Item, but then it has its key too. */
function holdsOnly<Name extends string>(row: unknown, name: Name): row is Record<Name, unknown> {
  return typeof row === 'object' && row !== null && Object.keys(row).join() === name;
}
