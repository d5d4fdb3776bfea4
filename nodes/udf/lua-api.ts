/** An address in the interpreter's memory. */
export type Pointer = number;
/** A `lua_State`: the main thread, or a coroutine. */
export type Thread = Pointer;

export const LUA_TYPE = {
  NONE: -1,
  NIL: 0,
  BOOLEAN: 1,
  NUMBER: 3,
  STRING: 4,
  TABLE: 5,
  USERDATA: 7,
} as const;
export const LUA_OK = 0;
export const LUA_ERRMEM = 4;
export const LUA_MASKCOUNT = 8;
export const LUA_REGISTRYINDEX = -1_001_000;

/** The exports of wasmoon's glue.wasm that are in use. Lua's reference manual describes the C API. */
export interface LuaApi {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly __indirect_function_table: {
    get(index: number): (first: number, second: number) => void;
    grow(count: number, value: unknown): number;
  };
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_base(): Pointer;
  emscripten_stack_get_end(): Pointer;
  stackSave(): Pointer;
  stackRestore(top: Pointer): void;
  setThrew(threw: number, value: number): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  luaL_newstate(): Thread;
  luaL_openlibs(L: Thread): void;
  luaL_loadbufferx(L: Thread, text: Pointer, size: number, name: Pointer, mode: Pointer): number;
  luaL_checkstack(L: Thread, slots: number, message: Pointer): void;
  luaL_checkinteger(L: Thread, index: number): bigint;
  luaL_tolstring(L: Thread, index: number, size: Pointer): Pointer;
  lua_callk(L: Thread, args: number, results: number, context: 0, next: 0): void;
  lua_pcallk(
    L: Thread,
    args: number,
    results: number,
    handler: number,
    context: 0,
    next: 0,
  ): number;
  lua_error(L: Thread): number;
  lua_sethook(L: Thread, hook: Pointer, mask: number, count: number): void;
  lua_getstack(L: Thread, level: number, info: Pointer): number;
  lua_getinfo(L: Thread, what: Pointer, info: Pointer): number;
  lua_settop(L: Thread, index: number): void;
  lua_rotate(L: Thread, index: number, by: number): void;
  lua_type(L: Thread, index: number): number;
  lua_isinteger(L: Thread, index: number): number;
  lua_toboolean(L: Thread, index: number): number;
  lua_tointegerx(L: Thread, index: number, isInteger: Pointer): bigint;
  lua_tonumberx(L: Thread, index: number, isNumber: Pointer): number;
  lua_tolstring(L: Thread, index: number, size: Pointer): Pointer;
  lua_touserdata(L: Thread, index: number): Pointer;
  lua_pushnil(L: Thread): void;
  lua_pushboolean(L: Thread, value: number): void;
  lua_pushinteger(L: Thread, value: bigint): void;
  lua_pushnumber(L: Thread, value: number): void;
  lua_pushlstring(L: Thread, text: Pointer, size: number): Pointer;
  lua_pushcclosure(L: Thread, code: Pointer, upvalues: number): void;
  lua_pushvalue(L: Thread, index: number): void;
  lua_createtable(L: Thread, items: number, fields: number): void;
  lua_newuserdatauv(L: Thread, size: number, values: number): Pointer;
  lua_getiuservalue(L: Thread, index: number, which: number): number;
  lua_setiuservalue(L: Thread, index: number, which: number): number;
  lua_setmetatable(L: Thread, index: number): number;
  lua_rawget(L: Thread, index: number): number;
  lua_rawset(L: Thread, index: number): void;
  lua_rawgeti(L: Thread, index: number, key: bigint): number;
  lua_rawseti(L: Thread, index: number, key: bigint): void;
  lua_rawgetp(L: Thread, index: number, key: Pointer): number;
  lua_rawsetp(L: Thread, index: number, key: Pointer): void;
  lua_next(L: Thread, index: number): number;
}

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export function instantiate<Exports>(binary: Uint8Array, imports: object): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(binary), imports).exports as Exports;
}
