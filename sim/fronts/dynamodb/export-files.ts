// DynamoDB's export to S3, which has a line {"Item":…} for each item, and the output of "aws dynamodb scan".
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
const TYPED = /"(?:[^"\\]|\\.)+"\s*:\s*\{\s*"(?:[SNB]S?|[LM]|BOOL|NULL)"\s*:/.source;
const SCAN_OUTPUT = /^\s*\{(?:[^[]*,)?\s*"Items"\s*:\s*\[/;

export const EXPORT_FILES: FileFormat = {
  name: 'dynamodb',
  title: "DynamoDB's JSON",
  isNamed: (paths) => paths.some((path) => path.endsWith(SUMMARY)),
  start: new RegExp(
    `^\\s*\\{(?:\\s*"Item"\\s*:|(?:[^[]*,)?\\s*"Items"\\s*:\\s*\\[)\\s*\\{\\s*${TYPED}`,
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
        'The scan stopped at a page with more after it, so the table may have other items.',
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
    const isScan = SCAN_OUTPUT.test((await part.sample()).text);
    const path = this.options.rows ?? (isScan ? 'Items' : undefined);
    const list = path === undefined ? undefined : new ListFinder(path);
    yield* jsonRows(part, undefined, list);
    this.isFirstPage = ['LastEvaluatedKey', 'NextToken'].some((name) => list?.names.has(name));
  }

  private itemIn(text: string): Item {
    try {
      const row = JSON.parse(text);
      if (row?.Metadata?.WriteTimestampMicros && row.Keys)
        throw badInput('The row is a change from an incremental export. Load a full export.');
      const item = readShape(ITEM, (isWrapped(row) ? row.Item : row) ?? 0);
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
function isWrapped(row: unknown): row is { Item: unknown } {
  return typeof row === 'object' && row !== null && Object.keys(row).join() === 'Item';
}
