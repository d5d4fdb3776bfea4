// The functions that the prelude is given. A script reaches nothing outside Lua but through these.
import { badInput } from '../../proto/base/errors.js';
import { LUA_OK, type Thread } from './lua-api.js';
import { type LuaFunctions, type RecordContext, recordFunctions } from './record-functions.js';
import { luaText } from './source-text.js';

const LOG_LEVELS = ['warn', 'info', 'debug', 'trace'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** An error's message or a line of the log is cut to this. */
export const MESSAGE_BYTES = 1000;

type LuaFunction = LuaFunctions[string];

interface HostContext extends Omit<RecordContext, 'warn'> {
  random(): number;
  source(name: string): Buffer | undefined;
  /** Returns the line as it is logged, with its place. */
  log(L: Thread, level: LogLevel, text: string): string;
  /** False at the end of a stream. */
  advance(): boolean;
}

export function pushHostTable(main: Thread, context: HostContext): void {
  const { interpreter } = context;
  const { lua } = interpreter;
  const pushTable = (fields: Record<string, LuaFunctions | LuaFunction>): void => {
    lua.lua_createtable(main, 0, Object.keys(fields).length);
    for (const [name, field] of Object.entries(fields)) {
      interpreter.pushText(main, name);
      if (typeof field === 'object') pushTable(field);
      else lua.lua_pushcclosure(main, interpreter.luaFunction(field), 0);
      lua.lua_rawset(main, -3);
    }
  };
  pushTable(hostFunctions(context));
}

function hostFunctions(context: HostContext): Record<string, LuaFunctions | LuaFunction> {
  const { interpreter, values, log } = context;
  const { lua } = interpreter;
  const logger =
    (level: LogLevel): LuaFunction =>
    (L) => {
      log(L, level, interpreter.text(L, 1, MESSAGE_BYTES));
      return 0;
    };
  return {
    ...recordFunctions({ ...context, warn: (L, text) => log(L, 'warn', text) }),
    log: Object.fromEntries(LOG_LEVELS.map((level) => [level, logger(level)])),
    box: (L: Thread) => {
      const kind = lua.lua_tonumberx(L, 2, 0);
      lua.lua_settop(L, 1);
      values.box(L, kind);
      return 1;
    },
    compile: (L: Thread) => {
      const name = interpreter.text(L, 1, MESSAGE_BYTES);
      const source = context.source(name);
      if (!source) throw badInput(`require: no module "${name}" is registered. Register it first.`);
      if (interpreter.load(L, luaText(`${name}.lua`, source), `=${name}.lua`, 't') === LUA_OK)
        return 1;
      throw badInput(interpreter.text(L, -1, MESSAGE_BYTES));
    },
    advance: (L: Thread) => {
      lua.lua_pushboolean(L, Number(context.advance()));
      return 1;
    },
    now: (L: Thread) => {
      lua.lua_pushinteger(L, BigInt(Math.floor(context.now())));
      return 1;
    },
    seed: (L: Thread) => {
      lua.lua_pushinteger(L, BigInt(Math.floor(context.random() * 2 ** 53)));
      return 1;
    },
  };
}
