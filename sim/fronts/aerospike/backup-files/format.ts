// What asbackup writes: one file, or a folder of them.
import { badInput } from '../../../../proto/base/errors.js';
import { entryOf } from '../../../../proto/model/udf.js';
import { checkRecord } from '../../../client/writes/packing.js';
import { BinTypes } from '../../../transfer/read/bin-types.js';
import type { FileFormat } from '../../../transfer/read/file-formats.js';
import { extensionOf, type Input } from '../../../transfer/read/input.js';
import type { Definition, FileRecord, Row, RowReader } from '../../../transfer/read/row-reader.js';
import type { ReadOptions } from '../../../transfer/text/read-options.js';
import { checkedIndex, createIndex } from '../server/index-changes.js';
import { type Entry, entriesOf, type RecordEntry } from './entries.js';
import { recordOf } from './records.js';

const KINDS: Readonly<Record<string, string>> = {
  N: 'default',
  L: 'list',
  K: 'mapkeys',
  V: 'mapvalues',
};
const TYPES: Readonly<Record<string, string>> = {
  N: 'numeric',
  S: 'string',
  G: 'geo2dsphere',
  B: 'blob',
};

export const ASBACKUP: FileFormat = {
  name: 'asbackup',
  title: 'a file of asbackup',
  isBackup: true,
  isNamed: (paths) => paths.some((path) => extensionOf(path) === '.asb'),
  start: /^Version 3\.\d\r?\n[#*+] /,
  reader: async (input, options) => new BackupReader(input, options),
};

class BackupReader implements RowReader<RecordEntry> {
  readonly hasKeys = true;
  private readonly found = new Map<string, Definition>();
  private readonly types = new BinTypes();

  constructor(
    private readonly input: Input,
    private readonly options: ReadOptions,
  ) {}

  get definitions(): Definition[] {
    return [...this.found.values()];
  }

  rows(): AsyncIterable<Row<RecordEntry>[]> {
    return this.input.rows((part) => this.recordsAmong(entriesOf(part.bytes())));
  }

  survey(entry: RecordEntry): FileRecord {
    const record = this.record(entry);
    checkRecord(record.set as string, record.key, record.bins);
    this.types.see(record.bins);
    return record;
  }

  settle(): Record<string, string> {
    return this.types.all();
  }

  record(entry: RecordEntry): FileRecord {
    const { name, key, bins, ...lifetime } = recordOf(entry);
    return { key, bins, set: String(name), ...(this.options.keepsExpiries && lifetime) };
  }

  private async *recordsAmong(
    chunks: AsyncIterable<Row<Entry>[]>,
  ): AsyncGenerator<Row<RecordEntry>[]> {
    for await (const rows of chunks) {
      const records: Row<RecordEntry>[] = [];
      for (const { line, content } of rows) {
        if (content.kind === 'record') records.push({ line, content });
        else {
          const definition = content.kind === 'index' ? indexIn(content, line) : moduleIn(content);
          this.found.set(definition.title, definition);
        }
      }
      yield records;
    }
  }
}

function indexIn({ words, isOnExpression }: Entry & { kind: 'index' }, line: number): Definition {
  const [namespace, set, name, kind, paths, bin, type, ...rest] = words;
  if (paths !== '1' || !Object.hasOwn(KINDS, kind) || !Object.hasOwn(TYPES, type))
    throw badInput(`Line ${line}: the index is not on one value of a known type.`);
  const expression = isOnExpression ? rest.pop() : undefined;
  const index = checkedIndex({
    namespace,
    set,
    name,
    bin,
    kind: KINDS[kind],
    type: TYPES[type],
    context: rest[0],
    expression,
  });
  return {
    title: `the index ${name}`,
    set: set ? `${namespace}.${set}` : undefined,
    async restore(client, rename) {
      const [, into, intoSet] = /^([^.]*)\.(.*)$/s.exec(rename(`${namespace}.${set}`)) as string[];
      await createIndex(client, { ...index, namespace: into, set: intoSet });
    },
  };
}

function moduleIn({ name, source }: Entry & { kind: 'module' }): Definition {
  entryOf(name, source); // Refuses a bad name or size.
  return {
    title: `the module ${name}`,
    async restore(client) {
      await client.udf.register(name, source);
    },
  };
}
