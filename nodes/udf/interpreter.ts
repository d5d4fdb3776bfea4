import { invariant, ShardlabError } from '../../proto/base/errors.js';
import { MAX_UDF_MEMORY_BYTES, MAX_UDF_MS, MAX_UDF_STEPS } from '../../proto/base/limits.js';
import { calendarImports } from './calendar-imports.js';
import { instantiate, LUA_MASKCOUNT, type LuaApi, type Pointer, type Thread } from './lua-api.js';
import { metered, STEPS_AT } from './metering.js';

const PAGE_BYTES = 65_536;
/** In wasmoon 1.16.0, all below is constants. Variables follow, then the C stack, then the heap. */
const VARIABLES_AT = 30_976;
/** The unused first KiB also holds these. */
const SIZE_AT = 20;
const INFO_OPTIONS_AT = 24;
const INFO_AT = 32;
const SCRATCH_AT = 256;
const SCRATCH_BYTES = 768;
/** Fields of a `lua_Debug`. */
const SOURCE_AT = INFO_AT + 16;
const LINE_AT = INFO_AT + 24;
const FILE_MARK = '@'.charCodeAt(0);
const SEARCHED_FRAMES = 32;

/** The clock is read after this many steps. */
const SLICE_STEPS = 250_000;
/** A slice that took longer was not running all the while: its process was paused or starved. */
const LONGEST_SLICE_MS = 50;
/** Enough to reach the next Lua instruction, which knows its line, or to look the line up. */
const GRACE_STEPS = 4000;
const DEEP_CALLS = 1000;
const LARGE_HEAP_MIB = 8;
const MEMORY_HINT = 'Look for a table or a string that keeps growing.';
export const RECURSION_HINT = 'Look for a recursion that does not end.';
/** What these cost outside the interpreter. */
const CALENDAR_STEPS = 1000;
const THROW_STEPS = 1000;
const CROSSING_STEPS = 50;
const RESTORED_BYTES_PER_STEP = 128;
/** Up to here a loop copies faster than a call into the runtime does. */
const LOOP_COPY_BYTES = 48;
const LONGJMP = Symbol('longjmp');
/** Signatures in WebAssembly: counted lists of parameters and of results. */
const I32 = 0x7f;
const FUNCTION_TYPE = [1, I32, 1, I32];
const HOOK_TYPE = [2, I32, I32, 0];

/** The clocks of a run. */
export interface Clocks {
  /** What os.time tells, in milliseconds since 1970. */
  now(): number;
  elapsed(): number;
}

/** All that the interpreter remembers at one moment. */
export interface MemoryImage {
  readonly variables: Uint8Array;
  readonly heap: Uint8Array;
}

/** Ends a run at once. It is no Lua error, so no pcall sees it. */
export class LimitReached extends Error {}

/**
 * Lua, metered, with no file, process or clock of its own. Every run starts from a snapshot of its
 * memory, so nothing passes from one run to the next and a run may be dropped at any point.
 */
export class Interpreter {
  readonly lua: LuaApi;
  readonly bytes: Buffer;
  /** Before Lua has a state. */
  readonly blank: MemoryImage;
  /** The thread whose line a limit is blamed on. */
  main: Thread = 0;
  private readonly words: Int32Array;
  private readonly heapAt: Pointer;
  private readonly variablesEnd: Pointer;
  /** Which word holds the end of the heap. */
  private readonly breakWord: number;
  private readonly limitHook: Pointer;
  private clocks: Clocks = { now: () => 0, elapsed: () => 0 };
  private grantedSteps = 0;
  private spentMs = 0;
  private sliceStartMs: number | undefined;
  private reached: LimitReached | undefined;

  constructor(binary: Buffer) {
    const absent = new Proxy(
      {},
      { get: (_, name) => () => invariant(false, `Lua has no ${String(name)}`) },
    );
    const env = Object.setPrototypeOf(this.imports(), absent);
    const wasi = Object.setPrototypeOf({ environ_sizes_get: () => 1 }, absent);
    const lua = instantiate<LuaApi>(metered(binary), { env, wasi_snapshot_preview1: wasi });
    this.lua = lua;
    // Pages cost nothing until they are touched, and memory that never grows never moves.
    lua.memory.grow((MAX_UDF_MEMORY_BYTES - lua.memory.buffer.byteLength) / PAGE_BYTES);
    this.bytes = Buffer.from(lua.memory.buffer);
    this.words = new Int32Array(lua.memory.buffer);
    this.bytes.write('Sl', INFO_OPTIONS_AT);
    lua.emscripten_stack_init();
    this.heapAt = lua.emscripten_stack_get_base();
    this.variablesEnd = lua.emscripten_stack_get_end();
    this.breakWord = this.words.indexOf(this.heapAt);
    invariant(this.breakWord * 4 >= VARIABLES_AT, "the heap's end is among the variables");
    this.grant(SLICE_STEPS);
    lua.__wasm_call_ctors();
    this.blank = this.snapshot();
    this.limitHook = this.define(HOOK_TYPE, () => {
      throw this.reached;
    });
  }

  /** Of the latest run. */
  get steps(): number {
    return this.grantedSteps - this.words[STEPS_AT / 4];
  }

  /** The size of the string that `stringAt` last found. */
  get size(): number {
    return this.words[SIZE_AT / 4];
  }

  snapshot(): MemoryImage {
    const copy = (from: Pointer, to: Pointer): Uint8Array =>
      new Uint8Array(this.bytes.subarray(from, to));
    return {
      variables: copy(VARIABLES_AT, this.variablesEnd),
      heap: copy(this.heapAt, this.words[this.breakWord]),
    };
  }

  /** Begins a run, with all of its steps and time before it. */
  restore({ variables, heap }: MemoryImage, clocks: Clocks): void {
    this.bytes.set(variables, VARIABLES_AT);
    this.bytes.set(heap, this.heapAt);
    this.lua.stackRestore(this.heapAt);
    this.clocks = clocks;
    this.reached = this.sliceStartMs = undefined;
    this.spentMs = this.grantedSteps = this.words[STEPS_AT / 4] = 0;
    this.grant(SLICE_STEPS);
    this.spend(Math.floor(heap.length / RESTORED_BYTES_PER_STEP));
  }

  /** Counts work done for the script outside the interpreter. */
  spend(steps: number): void {
    this.words[STEPS_AT / 4] -= steps;
    if (this.words[STEPS_AT / 4] < 0) this.nextSlice();
  }

  /** Makes a `lua_CFunction`. A ShardlabError that it throws becomes a Lua error. */
  luaFunction(run: (L: Thread) => number): Pointer {
    return this.define(FUNCTION_TYPE, (L) => {
      try {
        this.spend(CROSSING_STEPS);
        return run(L);
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        this.pushText(L, error.message);
        return this.lua.lua_error(L);
      }
    });
  }

  /** The innermost line of the module's own file that `L` is in, or 0. It allocates nothing. */
  line(L: Thread): number {
    const { lua, words } = this;
    for (let level = 0; level < SEARCHED_FRAMES && lua.lua_getstack(L, level, INFO_AT); level++) {
      lua.lua_getinfo(L, INFO_OPTIONS_AT, INFO_AT);
      if (this.bytes[words[SOURCE_AT / 4]] === FILE_MARK) return Math.max(0, words[LINE_AT / 4]);
    }
    return 0;
  }

  /** Where a run stood when it was dropped. Its memory may be in any state. */
  lastLine(): number {
    this.grant(GRACE_STEPS - Math.min(0, this.words[STEPS_AT / 4]));
    try {
      return this.line(this.main);
    } catch {
      return 0;
    }
  }

  pushString(L: Thread, source: Uint8Array, from: number, to: number): void {
    const { lua, bytes } = this;
    const size = to - from;
    const at = size <= SCRATCH_BYTES ? SCRATCH_AT : lua.malloc(size);
    if (size > LOOP_COPY_BYTES) bytes.set(source.subarray(from, to), at);
    else for (let i = 0; i < size; i++) bytes[at + i] = source[from + i];
    lua.lua_pushlstring(L, at, size);
    if (at !== SCRATCH_AT) lua.free(at);
  }

  pushText(L: Thread, text: string): void {
    const encoded = Buffer.from(text);
    this.pushString(L, encoded, 0, encoded.length);
  }

  /** Where the bytes of the string at `index` are. Their number is then `size`. */
  stringAt(L: Thread, index: number): Pointer {
    return this.lua.lua_tolstring(L, index, SIZE_AT);
  }

  /** The start of what `tostring` makes of the value at `index`. */
  text(L: Thread, index: number, maxBytes: number): string {
    const at = this.lua.luaL_tolstring(L, index, SIZE_AT);
    const { size } = this;
    const text = this.bytes.toString('utf8', at, at + Math.min(size, maxBytes));
    this.lua.lua_settop(L, -2);
    return size > maxBytes ? `${text}...` : text;
  }

  /** Pushes the function of a chunk, or else a message, and returns Lua's status. */
  load(L: Thread, chunk: Uint8Array, name: string, mode: 't' | 'b'): number {
    const { lua, bytes } = this;
    const at = lua.malloc(chunk.length + 1);
    bytes.set(chunk, at);
    bytes.write(`${mode}\0${name}\0`, SCRATCH_AT);
    const status = lua.luaL_loadbufferx(L, at, chunk.length, SCRATCH_AT + 2, SCRATCH_AT);
    lua.free(at);
    return status;
  }

  private grant(steps: number): void {
    this.grantedSteps += steps;
    this.words[STEPS_AT / 4] += steps;
  }

  private nextSlice(): void {
    if (this.reached) throw this.reached;
    const nowMs = this.clocks.elapsed();
    this.spentMs += Math.min(nowMs - (this.sliceStartMs ?? nowMs), LONGEST_SLICE_MS);
    this.sliceStartMs = nowMs;
    const isLate = this.spentMs >= MAX_UDF_MS;
    const isOver = isLate || this.steps >= MAX_UDF_STEPS;
    this.grant((isOver ? GRACE_STEPS : SLICE_STEPS) - this.words[STEPS_AT / 4]);
    if (!isOver) return;
    const limit = isLate ? `${MAX_UDF_MS} ms` : `${MAX_UDF_STEPS / 1e6} million steps`;
    this.reached = new LimitReached(`stopped at the limit of ${limit}`);
    this.reached.message += this.likelyCause();
    this.lua.lua_sethook(this.main, this.limitHook, LUA_MASKCOUNT, 1);
  }

  /** Steps often run out before the stack or the memory does. */
  private likelyCause(): string {
    if (this.lua.lua_getstack(this.main, DEEP_CALLS, INFO_AT))
      return `, over ${DEEP_CALLS} calls deep. ${RECURSION_HINT}`;
    const heapMib = (this.words[this.breakWord] - this.heapAt) >> 20;
    if (heapMib >= LARGE_HEAP_MIB) return `, with ${heapMib} MiB of memory taken. ${MEMORY_HINT}`;
    return '. Look for an endless loop, or a pattern that backtracks.';
  }

  private imports(): object {
    const protectedBodies: ((first: number, second: number) => void)[] = [];
    return {
      ...calendarImports(() => {
        this.spend(CALENDAR_STEPS);
        return this.bytes;
      }),
      abort: () => {
        invariant(this.words[STEPS_AT / 4] < 0, 'Lua raises errors only in protected calls');
        this.nextSlice();
      },
      emscripten_resize_heap: () => {
        throw outOfMemory();
      },
      emscripten_date_now: () => this.clocks.now(),
      // Lua's errors are longjmps, which Emscripten leaves to these two.
      _emscripten_throw_longjmp: () => {
        this.spend(THROW_STEPS);
        throw LONGJMP;
      },
      invoke_vii: (index: number, first: number, second: number) => {
        const { lua } = this;
        const top = lua.stackSave();
        protectedBodies[index] ??= lua.__indirect_function_table.get(index);
        try {
          protectedBodies[index](first, second);
        } catch (error) {
          if (error !== LONGJMP) throw error;
          lua.stackRestore(top);
          lua.setThrew(1, 0);
        }
      },
    };
  }

  /** Only WebAssembly's functions may stand in its table, so `run` goes through a tiny module. */
  private define(type: number[], run: (L: Thread) => unknown): Pointer {
    const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    const name = [1, 'f'.charCodeAt(0)];
    const types = [1, type.length + 2, 1, 0x60, ...type];
    const imports = [2, 7, 1, ...name, ...name, 0, 0];
    const exports = [7, 5, 1, ...name, 0, 0];
    const binary = Uint8Array.from([header, types, imports, exports].flat());
    const { f } = instantiate<{ f: unknown }>(binary, { f: { f: run } });
    return this.lua.__indirect_function_table.grow(1, f);
  }
}

export function outOfMemory(): LimitReached {
  return new LimitReached(
    `stopped at the limit of ${MAX_UDF_MEMORY_BYTES / 2 ** 20} MiB of memory. ${MEMORY_HINT}`,
  );
}
