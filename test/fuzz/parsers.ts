// Each of our own parsers: inputs that it takes, and how to give it bytes. Checksums are made to
// match, so that the damage reaches the code behind them.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRecordRow } from '../../proto/encoding/record-format.js';
import { RecordReader } from '../../proto/encoding/record-reader.js';
import { rowEnd } from '../../proto/encoding/rows.js';
import { compile } from '../../proto/filters/compile.js';
import { formatFilter } from '../../proto/filters/format.js';
import { parseFilter } from '../../proto/filters/parse.js';
import { Cursor } from '../../sim/client/scan/cursor.js';
import { PartitionSelection } from '../../sim/client/scan/partition-selection.js';
import { CommandReader } from '../../sim/fronts/redis/server/command-reader.js';
import { Mistake } from '../../sim/shell/language/mistake.js';
import { parseStatement } from '../../sim/shell/language/parse.js';
import { statementsOf } from '../../sim/shell/script.js';
import { HELP } from '../../sim/shell/statements/help.js';
import { describePart, encodeRecords, readPart } from '../../sim/transfer/backup/parts.js';
import { readBatches } from '../../sim/transfer/read/read-records.js';
import { NOW_MS, rowOf } from '../proto/filters/rows.js';

const BINS = {
  age: 30,
  name: 'Zoë',
  big: 2n ** 60n,
  tags: [1.5, null, ['a']],
  m: { k: Buffer.of(1) },
};
const ROWS = [rowOf(BINS), rowOf({ a: new Map([[1, true]]) }, { key: 300 }), rowOf({})];
const QUERY = { name: 'test.users', selection: new PartitionSelection() };

function cursorBody() {
  const cursor = new Cursor(QUERY, 'cluster', 64);
  for (const partition of [0, 1, 9, 40]) cursor.finish(partition);
  cursor.advance(7, Buffer.from('position'));
  return Buffer.from(String(cursor), 'base64url').subarray(0, -4);
}

async function loadFile(bytes, folder) {
  writeFileSync(join(folder, 'input'), bytes);
  for await (const _ of readBatches(join(folder, 'input'), {}));
}

export const PARSERS = {
  filters: {
    samples: [
      "age between 18 and 65 and not (name =~ '^[A-Z].*' or `a b` is null)",
      "tags[0] + 0x1f * -2.5e3 >> 1 in [1, 'a', x'00ff', {1: [2]}]",
      "glob(key(), 'u*[0-9]') && digestModulo(3) == 1 || ttl() < '1m'",
    ],
    read(bytes) {
      const filter = parseFilter(String(bytes));
      compile(filter)(ROWS[0], 0, NOW_MS);
      parseFilter(formatFilter(filter));
    },
  },
  statements: {
    samples: HELP.flatMap(([, , example]) => example ?? []),
    async read(bytes) {
      for await (const { text } of statementsOf([String(bytes)], 'a.aql')) {
        const parsed = parseStatement(text);
        if (parsed instanceof Mistake) throw parsed;
      }
    },
  },
  cursors: {
    samples: [cursorBody()],
    read(body) {
      const checksum = createHash('sha256').update(body).digest().subarray(0, 4);
      const cursor = Cursor.parse(Buffer.concat([body, checksum]).toString('base64url'), QUERY);
      Cursor.parse(String(cursor), QUERY);
    },
  },
  'record bytes': {
    samples: ROWS,
    read(rows) {
      for (let at = 0; at < rows.length; at = rowEnd(rows, at)) checkRecordRow(rows, at);
      new RecordReader().read(rows, 0, NOW_MS);
    },
  },
  'backup bytes': {
    samples: ROWS.map((row) => encodeRecords(new RecordReader(true).read(row, 0, NOW_MS))),
    read: (bytes) =>
      readPart({ path: 'backup', read: async () => bytes }, describePart(0, bytes, 1)),
  },
  RESP: {
    samples: [
      '*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$2\r\nvv\r\n*1\r\n$4\r\nPING\r\n',
      `set "a\\x41" 'b'\r\n`,
    ],
    read(bytes) {
      const reader = new CommandReader();
      reader.add(bytes);
      while (reader.next(true));
    },
  },
  tables: {
    samples: ['id,name,price\n1,"Zoë, A",1.5\n2,Bo,2\n', 'Title\n\nid;at\r\n1;2026-01-31\r\n'],
    read: loadFile,
  },
  JSON: {
    samples: [
      '{"id":1,"a":[1.5,{"b":"\\u00e9"}]}\n{"id":2,"a":null}\n',
      '[{"id":1,"a":true},\n{"id":2}]',
    ],
    read: loadFile,
  },
};
