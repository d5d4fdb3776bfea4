import { BOX } from '../lua-values.js';
import { BYTES } from './bytes.js';
import { COLLECTIONS } from './collections.js';
import { RECORD } from './record.js';

/** Locals, so that a script may redefine any global. */
const LOCALS = `
local host = ...
local RECORD, LIST, MAP, BYTES = ${BOX.RECORD}, ${BOX.LIST}, ${BOX.MAP}, ${BOX.BYTES}
local box, unbox = host.box, debug.getuservalue
local error, getmetatable, next, pairs = error, getmetatable, next, pairs
local rawget, select, tostring, type = rawget, select, tostring, type
local byte, format, gsub, match = string.byte, string.format, string.gsub, string.match
local pack, rep, sub, unpack = string.pack, string.rep, string.sub, string.unpack
local max, min, number_type, tointeger = math.max, math.min, math.type, math.tointeger
local concat, move, sort = table.concat, table.move, table.sort
`;

const SANDBOX = `
local registry = debug.getregistry()
for key in pairs(registry) do
  if type(key) == 'string' then registry[key] = nil end
end
io, package, dofile, loadfile, string.dump = nil
os = { time = os.time, date = os.date, clock = os.clock, difftime = os.difftime }

local required, UNDER_WAY = {}, {}
function require(name)
  if required[name] == UNDER_WAY then error(format('require: %q requires itself', name), 0) end
  if required[name] == nil then
    local chunk = host.compile(name)
    required[name] = UNDER_WAY
    required[name] = chunk(name) or true
  end
  return required[name]
end

-- Lua does not check bytecode.
local load_any = load
function load(chunk, _, _, ...) return load_any(chunk, '=(load)', 't', ...) end

for level, log in pairs(host.log) do
  _G[level] = function(text, ...)
    log(select('#', ...) > 0 and format(text, ...) or (gsub(tostring(text), '%%%%', '%%')))
  end
end

local LEVELS = { 'warn', 'info', 'debug', 'trace' }
function aerospike:log(level, text) host.log[LEVELS[level] or 'warn'](text) end
aerospike.get_current_time = host.now

function print(...)
  local parts = { ... }
  for i = 1, select('#', ...) do parts[i] = tostring(parts[i]) end
  host.log.info(concat(parts, ' '))
end

-- Every record starts from the same state, so each needs a seed of its own. One that is set at the
-- top of a module would give them all the same numbers.
local random, randomseed, seeded, loading = math.random, math.randomseed, false, false

function math.random(...)
  if not seeded then randomseed(host.seed()) end
  seeded = true
  return random(...)
end

function math.randomseed(...)
  seeded = ... ~= nil and not loading
  if seeded then return randomseed(...) end
end
`;

/** The rest of what Aerospike gives a script, or a refusal in its place. */
const EXTRAS = `
_G.List, _G.Map, _G.Bytes = List, Map, Bytes
function math.sum(a, b) return a + b end
function math.product(a, b) return a * b end

local function absent(why)
  return function() error(why, 0) end
end

record.device_size, record.memory_size = record.size, record.size
list.nbytes = absent('list.nbytes and map.nbytes are not there: values are not stored as MessagePack')
map.nbytes = list.nbytes
`;

const CALLS = `
local globals, chunk, exported, rec = _G

local function start()
  loading = true
  exported = chunk()
  chunk, loading = nil, false
end

local function find(name)
  return type(exported) == 'table' and rawget(exported, name) or rawget(globals, name)
end

local function prepare(compiled)
  chunk, rec = compiled, box({}, RECORD)
  collectgarbage()
end

-- Runs the top level, and names the functions that it defines.
local function survey()
  local before, names = {}, {}
  for name, value in next, globals do before[name] = value end
  start()
  for _, scope in next, { globals, type(exported) == 'table' and exported or nil } do
    for name, value in next, scope do
      local own = type(name) == 'string' and type(value) == 'function' and value ~= before[name]
      if own and match(name, '^[%a_][%w_]*$') then names[#names + 1] = name end
    end
  end
  sort(names)
  return names
end

local function next_record()
  forget()
  if host.advance() then return rec end
end

local function call(driver, name, ...)
  if chunk then start() end
  if driver then return driver(find(name), rec, next_record, map_of, ...) end
  local result = find(name)(rec, ...)
  if result == rec then return map_of(rec) end
  return result
end

return call, survey, prepare, Record, List, Map, Bytes, bins, assigned, forget
`;

/**
 * What every module finds in place. It takes the table of host functions, and returns three
 * functions for the engine, then what belongs in the registry.
 */
export const PRELUDE = [LOCALS, COLLECTIONS, BYTES, RECORD, SANDBOX, EXTRAS, CALLS].join('');
