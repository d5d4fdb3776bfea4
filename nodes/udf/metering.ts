// Rewrites Lua's WebAssembly so that it counts its own work. Lua's instruction hook cannot do that:
// it is off in finalizers and error handlers, and never fires within a pattern match. A timer
// could, but would stop a script at another place in every run.
import protobuf from 'protobufjs/minimal.js';
import { invariant } from '../../proto/base/errors.js';

/** The address of the steps left, a 32-bit integer. Emscripten leaves the first KiB unused. */
export const STEPS_AT = 16;

const SECTION = { GLOBAL: 6, CODE: 10 };
const HEADER_BYTES = 8;
const OP = {
  BLOCK: 0x02,
  LOOP: 0x03,
  IF: 0x04,
  END: 0x0b,
  BR: 0x0c,
  BR_IF: 0x0d,
  BR_TABLE: 0x0e,
  CALL: 0x10,
  CALL_INDIRECT: 0x11,
  LOCAL_GET: 0x20,
  GLOBAL_GET: 0x23,
  GLOBAL_SET: 0x24,
  I32_LOAD: 0x28,
  I32_STORE: 0x36,
  I64_STORE32: 0x3e,
  MEMORY_SIZE: 0x3f,
  I32_CONST: 0x41,
  I64_CONST: 0x42,
  F32_CONST: 0x43,
  F64_CONST: 0x44,
  I32_LT_S: 0x48,
  I32_SUB: 0x6b,
  I32_SHR_U: 0x76,
  LAST_PLAIN: 0xc4,
  PREFIX: 0xfc,
};
const MEMORY_COPY = 10;
const MEMORY_FILL = 11;
const NO_RESULT = 0x40;
const MUTABLE_I32 = [0x7f, 1, OP.I32_CONST, 0, OP.END];
/** `env.abort`. Calling an import that exists spares renumbering every function. */
const FIRST_IMPORT = 0;

const LOAD_STEPS = [OP.I32_CONST, 0, OP.I32_LOAD, 2, STEPS_AT];
const spend = (amount: number[]): number[] =>
  [[OP.I32_CONST, 0], LOAD_STEPS, amount, [OP.I32_SUB, OP.I32_STORE, 2, STEPS_AT]].flat();
const STEP = Buffer.from(spend([OP.I32_CONST, 1]));
const CHECKED_STEP = Buffer.from(
  [
    [...STEP],
    LOAD_STEPS,
    [OP.I32_CONST, 0, OP.I32_LT_S],
    [OP.IF, NO_RESULT, OP.CALL, FIRST_IMPORT, OP.END],
  ].flat(),
);

/**
 * A call, a turn of a loop, and 16 bytes copied or filled each take one step. A loop that finds no
 * steps left calls `env.abort`, which gives it more or throws.
 */
export function metered(binary: Buffer): Buffer {
  const reader = protobuf.Reader.create(binary).skip(HEADER_BYTES);
  const parts: Uint8Array[] = [binary.subarray(0, HEADER_BYTES)];
  let spareGlobal = 0;
  while (reader.pos < reader.len) {
    const id = reader.uint32();
    let content = reader.bytes();
    if (id === SECTION.GLOBAL) {
      spareGlobal = content[0];
      content = Buffer.of(spareGlobal + 1, ...content.subarray(1), ...MUTABLE_I32);
    } else if (id === SECTION.CODE) {
      content = meteredCode(content, spareGlobal);
    }
    parts.push(protobuf.Writer.create().uint32(id).bytes(content).finish());
  }
  return Buffer.concat(parts);
}

/** WebAssembly writes counts and lengths as Protocol Buffers does. */
function meteredCode(section: Uint8Array, spareGlobal: number): Uint8Array {
  const length = [OP.GLOBAL_GET, spareGlobal];
  const bulkSteps = Buffer.from(
    [
      [OP.GLOBAL_SET, spareGlobal],
      spend([...length, OP.I32_CONST, 4, OP.I32_SHR_U]),
      length,
    ].flat(),
  );
  const reader = protobuf.Reader.create(section);
  const functions = reader.uint32();
  const writer = protobuf.Writer.create().uint32(functions);
  for (let i = 0; i < functions; i++) writer.bytes(meteredFunction(reader.bytes(), bulkSteps));
  return writer.finish();
}

function meteredFunction(body: Uint8Array, bulkSteps: Buffer): Buffer {
  const reader = protobuf.Reader.create(body);
  const parts: Uint8Array[] = [];
  let copied = 0;
  const insert = (at: number, code: Buffer): void => {
    parts.push(body.subarray(copied, at), code);
    copied = at;
  };
  skipNumbers(reader, 2 * reader.uint32()); // The locals.
  insert(reader.pos, STEP);
  while (reader.pos < reader.len) {
    const at = reader.pos;
    skipInstruction(reader);
    if (body[at] === OP.LOOP) insert(reader.pos, CHECKED_STEP);
    else if (body[at] === OP.PREFIX && body[at + 1] >= MEMORY_COPY) insert(at, bulkSteps);
  }
  return Buffer.concat([...parts, body.subarray(copied)]);
}

function skipInstruction(reader: protobuf.Reader): void {
  const op = reader.buf[reader.pos++];
  const within = (first: number, last: number): boolean => op >= first && op <= last;
  if (op === OP.F32_CONST) reader.skip(4);
  else if (op === OP.F64_CONST) reader.skip(8);
  else if (op === OP.BR_TABLE) skipNumbers(reader, reader.uint32() + 1);
  else if (op === OP.CALL_INDIRECT || within(OP.I32_LOAD, OP.I64_STORE32)) skipNumbers(reader, 2);
  else if (op === OP.CALL || within(OP.BLOCK, OP.IF) || within(OP.BR, OP.BR_IF)) reader.skip();
  else if (within(OP.LOCAL_GET, OP.GLOBAL_SET) || within(OP.MEMORY_SIZE, OP.I64_CONST))
    reader.skip();
  else if (op === OP.PREFIX) skipBulkInstruction(reader);
  else invariant(op <= OP.LAST_PLAIN, 'Lua is built from instructions that the meter knows');
}

function skipBulkInstruction(reader: protobuf.Reader): void {
  const kind = reader.uint32();
  invariant(kind === MEMORY_COPY || kind === MEMORY_FILL, 'Lua only copies and fills in bulk');
  skipNumbers(reader, kind === MEMORY_COPY ? 2 : 1);
}

function skipNumbers(reader: protobuf.Reader, count: number): void {
  for (let i = 0; i < count; i++) reader.skip();
}
