import { badInput, ShardlabError } from '../../proto/errors.js';
import { Packer } from '../../proto/packer.js';
import { RecordWriter } from '../../proto/record-format.js';
import { RecordReader, type StoredRecord } from '../../proto/record-reader.js';
import { packRow, rowEnd, rowKey, rowValue } from '../../proto/rows.js';
import { checkTtl } from '../../proto/ttl.js';
import { malformed, skipValue, Unpacker } from '../../proto/unpacker.js';
import { Double, type Value } from '../../proto/values.js';
import { NO_BYTES, wire } from '../../proto/wire.js';
import { checkRow, type Operation, recordToChange, storeRecord, type Target } from './writes.js';

const { SET, ADD, APPEND, REMOVE } = wire.Operate.Kind;

type Bin = Value | null | undefined;

/** What each kind of bin operation makes of a bin. Null or undefined is no bin. */
const BIN_OPERATIONS: Record<wire.Operate.Kind, (bin: Bin, operand: Bin, name: string) => Bin> = {
  [SET]: (_bin, operand) => operand,
  [ADD]: add,
  [APPEND]: append,
  [REMOVE]: () => undefined,
};

/** Changes bins of one record. A record that loses its last bin is deleted. */
export function operateOperation(request: wire.Operate, target: Target): Operation {
  const { row, kinds, bins: names } = request;
  checkRow(row, 0, target);
  checkTtl(target.policy?.ttl ?? 0);
  if (rowEnd(row, 0) !== row.length || names.length !== kinds.length) throw malformed();
  if (!kinds.every((kind) => kind in BIN_OPERATIONS)) throw malformed();
  const operands = unpackOperands(request.operands, kinds.length);
  const key = rowKey(row, 0);
  const userKey = readRecord(key, rowValue(row, 0)).key;
  const pack = (bins: Iterable<[string, Bin]>): Buffer => {
    const packer = new Packer();
    new RecordWriter(packer).write(key, NO_BYTES, userKey, Object.fromEntries(bins));
    return packer.view();
  };
  return {
    grows: kinds.some((kind) => kind !== REMOVE),
    apply: (draft, catalog) => {
      const old = recordToChange(draft, key, target.policy);
      const bins = new Map<string, Bin>(old && Object.entries(readRecord(key, old).bins));
      names.forEach((name, i) => {
        bins.set(name, BIN_OPERATIONS[kinds[i]](bins.get(name), operands[i], name));
      });
      if ([...bins.values()].every((bin) => bin == null)) {
        if (old) draft.delete(key);
        return { write: { existed: old !== undefined } };
      }
      const touched = pack(names.map((name) => [name, bins.get(name)]));
      return {
        write: storeRecord(draft, catalog, key, rowValue(pack(bins), 0), old, target.policy),
        row: touched,
      };
    },
  };
}

function unpackOperands(packed: Buffer, count: number): Bin[] {
  let end = 0;
  for (let i = 0; i < count; i++) end = skipValue(packed, end, packed.length);
  const unpacker = new Unpacker(packed, 0, true);
  return Array.from({ length: count }, () => unpacker.value());
}

function readRecord(key: Buffer, value: Buffer): StoredRecord {
  const packer = new Packer();
  packRow(packer, key, value);
  return new RecordReader(true).read(packer.view(), 0, 0)[0];
}

function add(bin: Bin, operand: Bin, name: string): Value {
  if (!isInteger(operand) && !(operand instanceof Double)) {
    throw badInput(`Only a number can be added to the bin "${name}", not ${typeName(operand)}.`);
  }
  if (bin == null) return operand;
  if (bin instanceof Double) {
    return new Double(bin.value + (operand instanceof Double ? operand.value : Number(operand)));
  }
  if (!isInteger(bin) || !isInteger(operand)) throw wrongType('add', operand, name, bin);
  const sum = BigInt(bin) + BigInt(operand);
  if (BigInt.asIntN(64, sum) !== sum) {
    throw badInput(`Adding ${operand} to the bin "${name}" would overflow its 64 bits.`);
  }
  return sum;
}

/** Text joins text and bytes join bytes. A list takes any value as one more item. */
function append(bin: Bin, operand: Bin, name: string): Value {
  if (Array.isArray(bin)) return [...bin, operand ?? null];
  if (typeof operand === 'string' && typeof (bin ?? '') === 'string')
    return `${bin ?? ''}${operand}`;
  if (operand instanceof Uint8Array && bin == null) return operand;
  if (operand instanceof Uint8Array && bin instanceof Uint8Array)
    return Buffer.concat([bin, operand]);
  if (bin == null) return [operand ?? null];
  throw wrongType('append', operand, name, bin);
}

function isInteger(value: Bin): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

function wrongType(verb: string, operand: Bin, name: string, bin: Value): ShardlabError {
  return new ShardlabError(
    'WRONG_TYPE',
    `Cannot ${verb} ${typeName(operand)} to the bin "${name}", which holds ${typeName(bin)}.`,
  );
}

function typeName(value: Bin): string {
  if (value == null) return 'null';
  if (isInteger(value)) return 'an integer';
  if (value instanceof Double) return 'a double';
  if (value instanceof Uint8Array) return 'bytes';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a map' : `a ${typeof value}`;
}
