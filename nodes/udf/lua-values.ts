// Packed values to Lua's and back, with no JavaScript value between them: that keeps all 64 bits of
// an integer, 2.0 a double, and every byte of a string.

import { isUtf8 } from 'node:buffer';
import { ShardlabError } from '../../proto/base/errors.js';
import { MAX_NESTING, MAX_RECORD_BYTES } from '../../proto/base/limits.js';
import { type Packer, tooBig, tooDeep } from '../../proto/encoding/packer.js';
import { typeWithCode, VALUE_TYPES } from '../../proto/encoding/typed-values.js';
import { isTextTag } from '../../proto/encoding/unpacker.js';
import { Double, TAG } from '../../proto/encoding/values.js';
import type { Interpreter } from './interpreter.js';
import { LUA_REGISTRYINDEX, LUA_TYPE, type LuaApi, type Thread } from './lua-api.js';

/**
 * The kinds of userdata. Each holds its kind as its one byte, and its metatable is in the registry
 * under that number. Its user value is a table with the count at 0 and then the items, where a map
 * has key and value in turn, and bytes have one string. If it has a type, its code is at -1.
 * Typed text is held as bytes.
 */
export const BOX = { RECORD: 1, LIST: 2, MAP: 3, BYTES: 4 } as const;

const TYPE_AT = -1n;
const SLOTS_PER_LEVEL = 6;
const STEPS_PER_VALUE = 10;

export class LuaValues {
  private readonly lua: LuaApi;

  constructor(private readonly interpreter: Interpreter) {
    this.lua = interpreter.lua;
  }

  /** Pushes the packed value at `at`, and returns where it ends. */
  push(L: Thread, packed: Buffer, at: number): number {
    const { lua } = this;
    const tag = packed[at];
    switch (tag) {
      case TAG.UINT8:
        lua.lua_pushinteger(L, BigInt(packed[at + 1]));
        return at + 2;
      case TAG.INT32:
        lua.lua_pushinteger(L, BigInt(packed.readInt32LE(at + 1)));
        return at + 5;
      case TAG.INT64:
        lua.lua_pushinteger(L, packed.readBigInt64LE(at + 1));
        return at + 9;
      case TAG.DOUBLE:
        lua.lua_pushnumber(L, packed.readDoubleLE(at + 1));
        return at + 9;
      case TAG.NULL:
        lua.lua_pushnil(L);
        return at + 1;
      case TAG.FALSE:
      case TAG.TRUE:
        lua.lua_pushboolean(L, Number(tag === TAG.TRUE));
        return at + 1;
      case TAG.SHORT_ASCII:
      case TAG.SHORT_TEXT:
        return this.pushString(L, packed, at + 2, packed[at + 1]);
      case TAG.TEXT:
        return this.pushString(L, packed, at + 5, packed.readUInt32LE(at + 1));
      case TAG.TYPED:
        return this.pushBox(L, packed, at + 2, packed[at + 1]);
      default:
        return this.pushBox(L, packed, at);
    }
  }

  /** Replaces the table on top of the stack with a userdata that holds it. */
  box(L: Thread, kind: number): void {
    const { lua } = this;
    this.interpreter.bytes[lua.lua_newuserdatauv(L, 1, 1)] = kind;
    lua.lua_rotate(L, -2, 1);
    lua.lua_setiuservalue(L, -2, 1);
    lua.lua_rawgetp(L, LUA_REGISTRYINDEX, kind);
    lua.lua_setmetatable(L, -2);
  }

  /** 0 for anything but a userdata. */
  kindOf(L: Thread, index: number): number {
    const at = this.lua.lua_touserdata(L, index);
    return at && this.interpreter.bytes[at];
  }

  /** Pops a value into `packer`. */
  pop(L: Thread, packer: Packer, depth = 0): void {
    const { lua } = this;
    const type = lua.lua_type(L, -1);
    this.interpreter.spend(STEPS_PER_VALUE);
    if (type === LUA_TYPE.NUMBER) {
      if (lua.lua_isinteger(L, -1)) packer.value(lua.lua_tointegerx(L, -1, 0));
      else packer.value(new Double(lua.lua_tonumberx(L, -1, 0)));
    } else if (type === LUA_TYPE.STRING) this.packString(L, packer, TAG.TEXT);
    else if (type === LUA_TYPE.NIL) packer.value(null);
    else if (type === LUA_TYPE.BOOLEAN) packer.value(lua.lua_toboolean(L, -1) !== 0);
    else if (type === LUA_TYPE.TABLE) this.packTable(L, packer, depth + 1);
    else this.packBox(L, packer, depth + 1);
    lua.lua_settop(L, -2);
  }

  private pushString(L: Thread, packed: Buffer, from: number, size: number): number {
    this.interpreter.pushString(L, packed, from, from + size);
    return from + size;
  }

  private pushBox(L: Thread, packed: Buffer, start: number, typeCode = 0): number {
    const { lua } = this;
    const tag = packed[start];
    const isShort = tag === TAG.SHORT_ASCII || tag === TAG.SHORT_TEXT;
    const count = isShort ? packed[start + 1] : packed.readUInt32LE(start + 1);
    const kind = tag <= TAG.BYTES ? BOX.BYTES : tag === TAG.LIST ? BOX.LIST : BOX.MAP;
    const items = kind === BOX.BYTES ? 1 : kind === BOX.LIST ? count : 2 * count;
    let at = start + (isShort ? 2 : 5);
    lua.luaL_checkstack(L, SLOTS_PER_LEVEL, 0);
    lua.lua_createtable(L, items, 1);
    lua.lua_pushinteger(L, BigInt(items));
    lua.lua_rawseti(L, -2, 0n);
    if (typeCode > 0) {
      lua.lua_pushinteger(L, BigInt(typeCode));
      lua.lua_rawseti(L, -2, TYPE_AT);
    }
    for (let item = 1; item <= items; item++) {
      this.interpreter.spend(STEPS_PER_VALUE);
      at = kind === BOX.BYTES ? this.pushString(L, packed, at, count) : this.push(L, packed, at);
      lua.lua_rawseti(L, -2, BigInt(item));
    }
    this.box(L, kind);
    return at;
  }

  private packString(L: Thread, packer: Packer, tag: number): void {
    const { interpreter } = this;
    const at = interpreter.stringAt(L, -1);
    const { size } = interpreter;
    if (size > MAX_RECORD_BYTES) throw tooBig();
    interpreter.spend(STEPS_PER_VALUE + (size >> 3));
    const content = interpreter.bytes.subarray(at, at + size);
    if (tag === TAG.BYTES) packer.value(content);
    else if (isUtf8(content)) packer.value(content.toString());
    else throw unfit('A string that is not UTF-8 cannot be stored or returned. Put it in bytes.');
  }

  private packBox(L: Thread, packer: Packer, depth: number): void {
    const { lua } = this;
    const kind = this.kindOf(L, -1);
    if (kind <= BOX.RECORD) {
      throw unfit('A function, a coroutine or a record cannot be stored or returned.');
    }
    lua.luaL_checkstack(L, SLOTS_PER_LEVEL, 0);
    lua.lua_getiuservalue(L, -1, 1);
    lua.lua_rawgeti(L, -1, 0n);
    const items = lua.lua_tointegerx(L, -1, 0);
    lua.lua_settop(L, -2);
    const wraps = this.packType(L, packer, kind);
    if (kind === BOX.BYTES) {
      lua.lua_rawgeti(L, -1, 1n);
      this.packString(L, packer, wraps === 'text' ? TAG.TEXT : TAG.BYTES);
      lua.lua_settop(L, -2);
    } else if (kind === BOX.LIST) {
      this.packList(L, packer, items, depth);
    } else {
      let item = -1n;
      this.packMap(L, packer, depth, () => {
        // A removed entry leaves a gap.
        for (item += 2n; item < items; item += 2n) {
          this.interpreter.spend(STEPS_PER_VALUE);
          lua.lua_rawgeti(L, -1, item + 1n);
          if (lua.lua_rawgeti(L, -2, item) !== LUA_TYPE.NIL) return true;
          lua.lua_settop(L, -3);
        }
        return false;
      });
    }
    lua.lua_settop(L, -2);
  }

  /** Packs the type of the box whose table is on top of the stack, if it has one, and tells what that wraps. */
  private packType(L: Thread, packer: Packer, kind: number): string | undefined {
    const { lua } = this;
    const isTyped = lua.lua_rawgeti(L, -1, TYPE_AT) !== LUA_TYPE.NIL;
    const code = Number(lua.lua_tointegerx(L, -1, 0));
    lua.lua_settop(L, -2);
    if (!isTyped) return undefined;
    const wraps = VALUE_TYPES[typeWithCode(code) ?? '']?.wraps;
    if (kind === BOX.BYTES && wraps !== 'bytes' && wraps !== 'text')
      throw unfit(
        `Bytes of the type ${code} cannot be stored or returned. Leave out bytes.set_type.`,
      );
    packer.byte(TAG.TYPED);
    packer.byte(code);
    return wraps;
  }

  /** A table with the keys 1 to n is a list, and any other a map. */
  private packTable(L: Thread, packer: Packer, depth: number): void {
    const { lua } = this;
    lua.luaL_checkstack(L, SLOTS_PER_LEVEL, 0);
    let keys = 0n;
    let highest = 0n;
    let areIndexes = true;
    for (lua.lua_pushnil(L); lua.lua_next(L, -2); lua.lua_settop(L, -2)) {
      this.interpreter.spend(STEPS_PER_VALUE);
      const index = lua.lua_isinteger(L, -2) ? lua.lua_tointegerx(L, -2, 0) : 0n;
      areIndexes &&= index > 0n;
      if (index > highest) highest = index;
      keys++;
    }
    if (areIndexes && highest === keys) {
      this.packList(L, packer, keys, depth);
      return;
    }
    lua.lua_pushnil(L);
    this.packMap(L, packer, depth, () => {
      if (!lua.lua_next(L, -2)) return false;
      lua.lua_pushvalue(L, -2);
      return true;
    });
  }

  private packList(L: Thread, packer: Packer, items: bigint, depth: number): void {
    if (depth > MAX_NESTING) throw tooDeep();
    packer.byte(TAG.LIST);
    packer.uint32(Number(items));
    for (let item = 1n; item <= items; item++) {
      this.lua.lua_rawgeti(L, -1, item);
      this.pop(L, packer, depth);
    }
  }

  /** `pushEntry` pushes a value and then its key, unless there are no more. */
  private packMap(L: Thread, packer: Packer, depth: number, pushEntry: () => boolean): void {
    if (depth > MAX_NESTING) throw tooDeep();
    const start = packer.at;
    packer.byte(TAG.OBJECT);
    packer.uint32(0);
    let count = 0;
    for (; pushEntry(); count++) {
      const keyAt = packer.at;
      this.pop(L, packer, depth);
      if (!isTextTag(packer.bytes[keyAt])) packer.bytes[start] = TAG.MAP;
      this.pop(L, packer, depth);
    }
    packer.bytes.writeUInt32LE(count, start + 1);
  }
}

function unfit(message: string): ShardlabError {
  return new ShardlabError('WRONG_TYPE', message);
}
