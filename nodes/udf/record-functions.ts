import { isUtf8 } from 'node:buffer';
import { badInput } from '../../proto/base/errors.js';
import { MAX_BIN_NAME_BYTES, MAX_TTL_SECONDS } from '../../proto/base/limits.js';
import { DIGEST_BYTES, digestOffset, NO_SET } from '../../proto/encoding/keys.js';
import { Packer } from '../../proto/encoding/packer.js';
import {
  expiryOf,
  generationOf,
  lastUpdateOf,
  RECORD_HEADER_BYTES,
} from '../../proto/encoding/record-format.js';
import { TTL_KEEP } from '../../proto/model/ttl.js';
import { type EditedRecord, NO_BIN } from './edited-record.js';
import type { Interpreter } from './interpreter.js';
import { LUA_REGISTRYINDEX, LUA_TYPE, type Thread } from './lua-api.js';
import { BOX, type LuaValues } from './lua-values.js';

/** What the prelude leaves in the registry, after the metatables. prelude/record.ts says more. */
export const REGISTRY = { BINS: 5, ASSIGNED: 6, FORGET: 7 } as const;

/** What these cost outside the interpreter. */
const UPDATE_STEPS = 200;
const BUFFER_STEPS = 40;
const AEROSPIKE_EPOCH_MS = Date.UTC(2010, 0, 1);
/** What create, update and remove return. */
const RESULT = { DONE: 0n, NOTHING_TO_DO: 1n, BAD_TTL: -1n, NO_RECORD: -2n };

/** Why a TTL that a script has asked for cannot be given. Empty if it can. */
export function ttlProblem(ttl = TTL_KEEP): string {
  if (ttl >= TTL_KEEP && ttl <= MAX_TTL_SECONDS) return '';
  return `The record is left unchanged: a TTL of ${ttl} s is not within -2 and ${MAX_TTL_SECONDS} (ten years).`;
}

export type LuaFunctions = Record<string, (L: Thread) => number>;

export interface RecordContext {
  readonly interpreter: Interpreter;
  readonly values: LuaValues;
  readonly record: EditedRecord;
  now(): number;
  /** Returns the line as it is logged, with its place. */
  warn(L: Thread, text: string): string;
}

/** Aerospike's `record` table, its `aerospike` object, and the reading of a bin. */
export function recordFunctions(context: RecordContext): {
  record: LuaFunctions;
  aerospike: LuaFunctions;
  read(L: Thread): number;
} {
  const { interpreter, values, record } = context;
  const { lua } = interpreter;
  const assigned = new Packer();

  const checkRecord = (L: Thread, index: number, usage: string): void => {
    if (values.kindOf(L, index) !== BOX.RECORD) throw badInput(`Pass the record, as in ${usage}.`);
  };
  const integer = (L: Thread, value: number | bigint): number => {
    lua.lua_pushinteger(L, BigInt(value));
    return 1;
  };
  const stored = (read: (value: Buffer, at: number) => number): number =>
    record.before ? read(record.before, 0) : 0;
  const forget = (L: Thread): void => {
    lua.lua_rawgetp(L, LUA_REGISTRYINDEX, REGISTRY.FORGET);
    lua.lua_callk(L, 0, 0, 0, 0);
  };
  /** Empties the table of assigned names on top of the stack. A later write saves only later ones. */
  const clearAssigned = (L: Thread, count: number): void => {
    for (let at = BigInt(count); at > 0n; at--) {
      lua.lua_rawgeti(L, -1, at);
      lua.lua_pushnil(L);
      lua.lua_rawset(L, -3);
      lua.lua_pushnil(L);
      lua.lua_rawseti(L, -2, at);
    }
  };

  const write = (L: Thread): bigint => {
    const problem = ttlProblem(record.ttl);
    if (problem !== '') {
      record.refusal = context.warn(L, problem);
      record.ttl = record.writtenTtl;
      forget(L);
      return RESULT.BAD_TTL;
    }
    lua.lua_rawgetp(L, LUA_REGISTRYINDEX, REGISTRY.BINS);
    lua.lua_rawgetp(L, LUA_REGISTRYINDEX, REGISTRY.ASSIGNED);
    const names: string[] = [];
    assigned.at = 0;
    while (lua.lua_rawgeti(L, -1, BigInt(names.length + 1)) !== LUA_TYPE.NIL) {
      names.push(binName(interpreter.bytes, interpreter.stringAt(L, -1), interpreter.size));
      lua.lua_rawget(L, -3);
      values.pop(L, assigned);
    }
    const comparisons = names.length * record.binCount;
    interpreter.spend(UPDATE_STEPS + ((record.value.length + assigned.at + comparisons) >> 2));
    record.update(names, assigned.bytes);
    lua.lua_settop(L, -2);
    clearAssigned(L, names.length);
    return RESULT.DONE;
  };

  const getters: LuaFunctions = {
    ttl: (L) => {
      const expiryMs = stored(expiryOf);
      return integer(L, expiryMs && Math.ceil((expiryMs - context.now()) / 1000));
    },
    set_ttl: (L) => {
      const ttl = Number(lua.luaL_checkinteger(L, 2));
      // Aerospike's TTL has 32 bits and no sign, so scripts also spell -1 and -2 that way.
      record.ttl = ttl >= 2 ** 32 + TTL_KEEP && ttl < 2 ** 32 ? ttl - 2 ** 32 : ttl;
      return 0;
    },
    drop_key: () => {
      record.dropsKey = true;
      return 0;
    },
    gen: (L) => integer(L, stored(generationOf)),
    last_update_time: (L) => integer(L, Math.max(0, stored(lastUpdateOf) - AEROSPIKE_EPOCH_MS)),
    size: (L) => integer(L, record.before?.length ?? 0),
    numbins: (L) => integer(L, record.binCount),
    key: (L) => {
      values.push(L, record.value, RECORD_HEADER_BYTES);
      return 1;
    },
    digest: (L) => {
      const at = digestOffset(record.key, 0);
      const packer = new Packer();
      interpreter.spend(BUFFER_STEPS);
      packer.value(record.key.subarray(at, at + DIGEST_BYTES));
      values.push(L, packer.bytes, 0);
      return 1;
    },
    setname: (L) => {
      const { key } = record;
      const [from, to] = [3 + key[1], digestOffset(key, 0)];
      if (key.toString('latin1', from, to) === NO_SET) lua.lua_pushnil(L);
      else interpreter.pushString(L, key, from, to);
      return 1;
    },
    bin_names: (L) => {
      lua.lua_createtable(L, record.binCount, 0);
      for (let bin = 0; bin < record.binCount; bin++) {
        const name = record.nameOf(bin);
        interpreter.spend(BUFFER_STEPS);
        interpreter.pushString(L, name, 0, name.length);
        lua.lua_rawseti(L, -2, BigInt(bin + 1));
      }
      return 1;
    },
  };

  const writers: LuaFunctions = {
    exists: (L) => {
      lua.lua_pushboolean(L, Number(record.isOpen));
      return 1;
    },
    create: (L) => {
      if (record.binCount === 0) return integer(L, write(L));
      const why = context.warn(L, 'Nothing is created: the record exists. Use aerospike:update.');
      // Some scripts call both update and create, to cover either case.
      if (!record.isWritten) record.refusal ||= why;
      return integer(L, RESULT.NOTHING_TO_DO);
    },
    update: (L) => {
      if (record.isOpen) return integer(L, write(L));
      context.warn(L, 'Nothing is updated: the record does not exist. Use aerospike:create.');
      return integer(L, RESULT.NO_RECORD);
    },
    remove: (L) => {
      if (!record.isOpen) return integer(L, RESULT.NOTHING_TO_DO);
      record.remove();
      forget(L);
      return integer(L, RESULT.DONE);
    },
  };

  const checked = (functions: LuaFunctions, index: number, owner: string): LuaFunctions =>
    Object.fromEntries(
      Object.entries(functions).map(([name, run]) => {
        const usage = `${owner}${name}(rec)`;
        return [
          name,
          (L: Thread) => {
            checkRecord(L, index, usage);
            return run(L);
          },
        ];
      }),
    );

  return {
    record: checked(getters, 1, 'record.'),
    aerospike: checked(writers, 2, 'aerospike:'),
    read: (L) => {
      if (lua.lua_type(L, 1) !== LUA_TYPE.STRING) return 0;
      interpreter.spend(record.binCount);
      const at = record.find(interpreter.bytes, interpreter.stringAt(L, 1), interpreter.size);
      if (at === NO_BIN) return 0;
      values.push(L, record.value, at);
      return 1;
    },
  };
}

/** The splicer refuses one that is empty or too long. */
function binName(bytes: Buffer, at: number, size: number): string {
  const end = at + Math.min(size, MAX_BIN_NAME_BYTES + 1);
  const name = bytes.toString('utf8', at, end);
  if (!name.includes('\ufffd') || isUtf8(bytes.subarray(at, at + size))) return name;
  throw badInput(`${JSON.stringify(name)} cannot name a bin, because it is not UTF-8.`);
}
