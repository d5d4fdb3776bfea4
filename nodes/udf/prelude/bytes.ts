/**
 * Aerospike's `bytes`. Offsets begin at 1. A write says whether it could be made, and a read outside
 * the size gives nil.
 */
export const BYTES = String.raw`
local Bytes = { __name = 'bytes' }
local BLOB, GEOJSON, UINT32 = 4, 23, 0xFFFFFFFF

local function text(b) return contents(b, Bytes)[1] end
local function of(s, capacity) return box({ [0] = 1, s, capacity = capacity }, BYTES) end

local function fits(n, size)
  local half = 1 << 8 * size - 1
  if size == 1 then return n >= 0 and n <= 255 end
  return size == 8 or n >= -half and n < half
end

local function write(b, offset, s)
  local items, at = contents(b, Bytes), integer(offset)
  if at < 1 or at > UINT32 then return false end
  local old = items[1]
  items[1] = sub(old, 1, at - 1) .. rep('\0', at - 1 - #old) .. s .. sub(old, at + #s)
  return true
end

local function read(b, offset, count)
  local s, at, n = text(b), integer(offset), integer(count)
  if at >= 1 and n >= 0 and n <= #s - at + 1 then return sub(s, at, at + n - 1) end
end

-- A capacity only reserves room, so new bytes are empty.
bytes = setmetatable({}, { __call = function(_, capacity) return of('', integer(capacity or 0)) end })
local bytes = bytes

function bytes.size(b) return #text(b) end
function bytes.get_type(b) return contents(b, Bytes)[-1] or BLOB end
function bytes.append_bytes(b, other, n) return bytes.set_bytes(b, #b + 1, other, n) end
function bytes.set_string(b, at, s) return s ~= nil and write(b, at, s .. '') end
function bytes.append_string(b, s) return s ~= '' and bytes.set_string(b, #b + 1, s) end
function bytes.append_var_int(b, n) return bytes.set_var_int(b, #b + 1, n) end
bytes.get_string = read

function bytes.get_bytes(b, at, n)
  local s = read(b, at, n)
  return s and of(s, 0)
end

function bytes.set_bytes(b, at, other, n)
  return integer(n) >= 0 and write(b, at, sub(text(other), 1, n))
end

function bytes.set_type(b, kind)
  local items, code = contents(b, Bytes), integer(kind)
  if code ~= 0 then items[-1] = code ~= BLOB and code or nil end
  return code ~= 0
end

-- In spite of its name, it changes nothing: it tells whether there is room.
function bytes.set_size(b, size)
  local n = integer(size)
  return n >= 0 and n <= max(#b, contents(b, Bytes).capacity or 0)
end

-- 32 bits, seven to a byte, the lowest first. They are written signed, and read unsigned. Both
-- functions also tell how many bytes that is.
function bytes.get_var_int(b, at)
  local n, size = 0, 0
  repeat
    local piece = b[at + size]
    if not piece then return nil end
    n, size = n | (piece & 127) << 7 * size, size + 1
  until piece < 128
  return n & UINT32, size
end

function bytes.set_var_int(b, at, value)
  if not fits(integer(value), 4) then return 0 end
  local n, s = integer(value) & UINT32, ''
  repeat
    s, n = s .. pack('B', n & 127 | (n >> 7 == 0 and 0 or 128)), n >> 7
  until n == 0
  return write(b, at, s) and #s or 0
end

-- The 30 functions for integers are made when first named, since each record pays for all that exist.
local SIZES = { byte = 1, int16 = 2, int32 = 4, int64 = 8 }
local ORDERS = { [''] = '>', _be = '>', _le = '<' }

getmetatable(bytes).__index = function(_, name)
  local verb, kind, order = match(name, '^(%l+)_(%w+)(.*)$')
  local size = SIZES[kind]
  if not size or not ORDERS[order] then return nil end
  local layout = ORDERS[order] .. (size == 1 and 'B' or 'i' .. size)
  local function set(b, at, n)
    return fits(integer(n), size) and write(b, at, pack(layout, n))
  end
  bytes[name] = ({
    set = set,
    append = function(b, n) return set(b, #b + 1, n) end,
    get = function(b, at)
      local s = read(b, at, size)
      return s and (unpack(layout, s))
    end,
  })[verb]
  return rawget(bytes, name)
end

Bytes.__len = bytes.size
function Bytes.__index(b, at) return bytes.get_byte(b, at) end
function Bytes.__newindex(b, at, n) bytes.set_byte(b, at, n) end

function geojson(s) return box({ [-1] = GEOJSON, [0] = 1, s .. '' }, BYTES) end

function Bytes.__tostring(b)
  if bytes.get_type(b) == GEOJSON then return text(b) end
  if #b == 0 then return 'Bytes()' end
  return sub(gsub(text(b), '.', function(c) return format(' %02X', byte(c)) end), 2)
end
`;
