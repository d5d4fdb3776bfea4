import { badInput, invariant, ShardlabError } from '../../proto/base/errors.js';
import { MAX_LOADED_MODULE_BYTES } from '../../proto/base/limits.js';
import { NO_BYTES, wire } from '../../proto/base/wire.js';
import { Packer } from '../../proto/encoding/packer.js';
import { rowEnd, rowKey, rowValue } from '../../proto/encoding/rows.js';
import { Unpacker } from '../../proto/encoding/unpacker.js';
import { TAG } from '../../proto/encoding/values.js';
import { EditedRecord } from './edited-record.js';
import { type LogLevel, MESSAGE_BYTES, pushHostTable } from './host-table.js';
import {
  type Clocks,
  Interpreter,
  LimitReached,
  type MemoryImage,
  outOfMemory,
  RECURSION_HINT,
} from './interpreter.js';
import { LUA_ERRMEM, LUA_OK, LUA_REGISTRYINDEX, type Thread } from './lua-api.js';
import { LuaValues } from './lua-values.js';
import { PRELUDE } from './prelude/prelude.js';
import { STREAMS } from './prelude/streams.js';
import { REGISTRY } from './record-functions.js';
import { luaText } from './source-text.js';

const NESTED_MESSAGE_BYTES = 16_000;
const LOG_STEPS = 500;
/** What stays at the bottom of the main thread's stack. */
const SLOT = { HANDLER: 1, CALL: 2, SURVEY: 3, PREPARE: 4 } as const;
const LIST_HEADER_BYTES = 5;
/** Without debug information the prelude takes less room, and no error is blamed on its lines. */
const COMPILE = Buffer.from('return string.dump(assert(load(...)), true)');

/** All that a function can learn or affect, besides its record. */
export interface CallContext extends Clocks {
  random(): number;
  /** The source of another registered module. */
  source(name: string): Buffer | undefined;
  /** `place` is the module's file and line. */
  log(level: LogLevel, place: string, text: string): void;
}

/** A module whose functions can be called. */
export interface LoadedModule {
  readonly file: string;
  readonly functions: readonly string[];
  readonly snapshot: MemoryImage;
  /** The modules that its top level required, with the sources that they then had. */
  readonly required: readonly (readonly [string, Buffer | undefined])[];
}

/** Runs the functions of modules on records. It remembers nothing from one call to the next. */
export class Engine {
  /** Open it before a call, and read it afterwards. */
  readonly record = new EditedRecord();
  private readonly interpreter: Interpreter;
  private readonly values: LuaValues;
  /** With the libraries and the prelude, and no module. */
  private readonly base: MemoryImage;
  private callContext: CallContext = {
    now: () => 0,
    elapsed: () => 0,
    random: () => 0,
    source: () => undefined,
    log() {},
  };
  private file = '';
  private readonly streams: Buffer;
  /** The rows that a stream UDF has yet to see. */
  private unread = NO_BYTES;

  /** `binary` is wasmoon's glue.wasm. */
  constructor(binary: Buffer) {
    const interpreter = new Interpreter(binary);
    this.interpreter = interpreter;
    this.values = new LuaValues(interpreter);
    const { lua } = interpreter;
    const prelude = this.compile(PRELUDE);
    this.streams = this.compile(STREAMS);
    const L = this.newState();
    lua.lua_pushcclosure(
      L,
      interpreter.luaFunction((thread) => this.placeError(thread)),
      0,
    );
    invariant(interpreter.load(L, prelude, '=prelude', 'b') === LUA_OK, 'the prelude loads');
    pushHostTable(L, {
      interpreter,
      values: this.values,
      record: this.record,
      now: () => this.callContext.now(),
      random: () => this.callContext.random(),
      source: (name) => this.callContext.source(name),
      log: (thread, level, text) => this.log(thread, level, text),
      advance: () => this.advance(),
    });
    this.protectedCall(1, SLOT.PREPARE - 1 + REGISTRY.FORGET);
    for (let key = REGISTRY.FORGET; key > 0; key--) lua.lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    this.base = interpreter.snapshot();
  }

  /** The work of the latest load or call. */
  get steps(): number {
    return this.interpreter.steps;
  }

  /** Compiles a module and runs its top level. Throws a ShardlabError that names the line at fault. */
  load(
    name: string,
    source: Buffer,
    context: Pick<CallContext, 'elapsed' | 'source'>,
  ): LoadedModule {
    const { interpreter } = this;
    const { lua, main: L } = interpreter;
    const file = `${name}.lua`;
    const text = luaText(file, source);
    let variesByRecord = false;
    const vary = (): number => {
      variesByRecord = true;
      return 0;
    };
    const required = new Map<string, Buffer | undefined>();
    this.begin(file, this.base, {
      now: vary,
      random: vary,
      log: vary,
      elapsed: context.elapsed,
      source: (other) => required.set(other, context.source(other)).get(other),
    });
    try {
      lua.lua_pushvalue(L, SLOT.PREPARE);
      if (interpreter.load(L, text, `@${file}`, 't') !== LUA_OK) {
        const message = interpreter.text(L, -1, MESSAGE_BYTES);
        // The compiler names no place when it runs out of stack.
        const deep = `${file}: its blocks or brackets nest more than 200 deep.`;
        throw new ShardlabError('UDF_FAILED', message === 'C stack overflow' ? deep : message);
      }
      this.protectedCall(1, 0);
      const compiled = interpreter.snapshot();
      lua.lua_pushvalue(L, SLOT.SURVEY);
      this.protectedCall(0, 1);
      const names = new Unpacker(this.popResult()).value() as string[];
      // A top level that reads the clock, draws a number or logs is run again for each record.
      const snapshot = variesByRecord ? compiled : interpreter.snapshot();
      if (snapshot.heap.length > MAX_LOADED_MODULE_BYTES) {
        throw new LimitReached(
          `takes more than ${MAX_LOADED_MODULE_BYTES / 2 ** 20} MiB to load. Pass large data as an argument, or keep it in records.`,
        );
      }
      return { file, functions: [...new Set(names)], snapshot, required: [...required] };
    } catch (error) {
      throw badInput(this.failureOf(error).message);
    }
  }

  /**
   * Calls one of the program's functions with `record` and the packed list `args`. Returns what it
   * returns, packed, if that is wanted. After a ShardlabError, `record` must be ignored.
   */
  call(
    program: LoadedModule,
    name: Buffer,
    args: Buffer,
    callContext: CallContext,
    wantsResult: boolean,
    driver?: Buffer,
  ): Buffer | undefined {
    const { interpreter } = this;
    const { lua, main: L } = interpreter;
    this.begin(program.file, program.snapshot, callContext);
    try {
      const count = args.readUInt32LE(1);
      if (count > 0) lua.luaL_checkstack(L, count + SLOT.PREPARE, 0);
      lua.lua_pushvalue(L, SLOT.CALL);
      if (driver) interpreter.load(L, driver, '=prelude', 'b');
      else lua.lua_pushnil(L);
      interpreter.pushString(L, name, 0, name.length);
      for (let at = LIST_HEADER_BYTES; at < args.length; ) at = this.values.push(L, args, at);
      this.protectedCall(2 + count, 1);
      return wantsResult ? this.popResult() : undefined;
    } catch (error) {
      throw this.failureOf(error);
    }
  }

  /** As `call`, for one stage of a stream UDF. Returns the packed list of its results. */
  aggregate(
    program: LoadedModule,
    name: Buffer,
    args: Buffer,
    callContext: CallContext,
    input: Buffer,
    stage: wire.Aggregation.Stage,
  ): Buffer {
    const { SHARE, FINISH } = wire.Aggregation.Stage;
    this.unread = stage === SHARE ? input : NO_BYTES;
    // The driver takes two arguments before the function's own.
    const all = Buffer.concat([
      args.subarray(0, LIST_HEADER_BYTES),
      Buffer.of(stage === FINISH ? TAG.TRUE : TAG.FALSE),
      stage === SHARE ? Buffer.of(TAG.NULL) : input,
      args.subarray(LIST_HEADER_BYTES),
    ]);
    all.writeUInt32LE(args.readUInt32LE(1) + 2, 1);
    try {
      return this.call(program, name, all, callContext, true, this.streams) as Buffer;
    } finally {
      this.unread = NO_BYTES;
    }
  }

  private begin(file: string, snapshot: MemoryImage, callContext: CallContext): void {
    this.file = file;
    this.callContext = callContext;
    this.interpreter.restore(snapshot, callContext);
  }

  private protectedCall(args: number, results: number): void {
    const { lua, main: L } = this.interpreter;
    const status = lua.lua_pcallk(L, args, results, SLOT.HANDLER, 0, 0);
    if (status === LUA_OK) return;
    if (status === LUA_ERRMEM) throw outOfMemory();
    const message = this.interpreter.text(L, -1, MESSAGE_BYTES);
    if (!/stack overflow|error in error handling/.test(message))
      throw new ShardlabError('UDF_FAILED', message);
    throw new ShardlabError('UDF_LIMIT', `${message}. ${RECURSION_HINT}`);
  }

  private popResult(): Buffer {
    const packer = new Packer();
    try {
      this.values.pop(this.interpreter.main, packer);
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      throw new ShardlabError(
        'UDF_FAILED',
        `${this.file}: its result is refused. ${error.message}`,
      );
    }
    return packer.view();
  }

  /** Whatever a script brings about, even a trap in the interpreter, fails only its record. */
  private failureOf(error: unknown): ShardlabError {
    if (error instanceof ShardlabError) return error;
    const message = `${this.place(this.interpreter.lastLine())}: ${(error as Error).message}`;
    const isLimit = error instanceof LimitReached || error instanceof RangeError;
    return new ShardlabError(isLimit ? 'UDF_LIMIT' : 'UDF_FAILED', message);
  }

  /** The message handler: it makes every error begin with the module's file and line. */
  private placeError(L: Thread): number {
    const { interpreter } = this;
    // The prelude's places say nothing, and each nested coroutine adds its own again.
    const text = interpreter
      .text(L, 1, NESTED_MESSAGE_BYTES)
      .replace(/^\?:(-1|\?): /, '')
      .replace(/^([\w-]+\.lua:\d+: )+/, '$1');
    const isPlaced = text.startsWith(`${this.file}:`);
    interpreter.pushText(L, isPlaced ? text : `${this.place(interpreter.line(L))}: ${text}`);
    return 1;
  }

  private place(line: number): string {
    return line > 0 ? `${this.file}:${line}` : this.file;
  }

  private log(L: Thread, level: LogLevel, text: string): string {
    this.interpreter.spend(LOG_STEPS);
    const place = this.place(this.interpreter.line(L));
    this.callContext.log(level, place, text);
    return `${place}: ${text}`;
  }

  /** Opens the next row of a stream as the record, if there is one. */
  private advance(): boolean {
    const { unread } = this;
    if (unread.length === 0) return false;
    this.record.open(rowKey(unread, 0), rowValue(unread, 0), true);
    this.unread = unread.subarray(rowEnd(unread, 0));
    return true;
  }

  private newState(): Thread {
    const { interpreter } = this;
    interpreter.restore(interpreter.blank, this.callContext);
    interpreter.main = interpreter.lua.luaL_newstate();
    interpreter.lua.luaL_openlibs(interpreter.main);
    return interpreter.main;
  }

  /** In a state of its own, so that the compiler's garbage is in no snapshot. */
  private compile(text: string): Buffer {
    const { interpreter } = this;
    const L = this.newState();
    interpreter.load(L, COMPILE, '=compile', 't');
    interpreter.pushText(L, text);
    const status = interpreter.lua.lua_pcallk(L, 1, 1, 0, 0, 0);
    const at = interpreter.stringAt(L, -1);
    const result = Buffer.from(interpreter.bytes.subarray(at, at + interpreter.size));
    invariant(status === LUA_OK, `the prelude compiles: ${result}`);
    return result;
  }
}
