/** Aerospike's `bytes`. Offsets begin at 1, and a write says whether it could be made. */
export const BYTES = String.raw`
local Bytes = { __name = 'bytes' }

local function text(b) return contents(b, Bytes)[1] end
local function of(s) return box({ [0] = 1, s }, BYTES) end

local function write(b, offset, s)
  local items, at = contents(b, Bytes), index(offset)
  if at < 1 then return false end
  local old = items[1]
  items[1] = sub(old, 1, at - 1) .. rep('\0', at - 1 - #old) .. s .. sub(old, at + #s)
  return true
end

-- A size only reserves room, so new bytes are empty.
bytes = setmetatable({}, { __call = function() return of('') end })
local bytes = bytes

function bytes.size(b) return #text(b) end
function bytes.get_type(b) return contents(b, Bytes).type or 4 end
function bytes.get_string(b, at, n) return sub(text(b), at, at + n - 1) end
function bytes.get_bytes(b, at, n) return of(bytes.get_string(b, at, n)) end
function bytes.set_bytes(b, at, other, n) return write(b, at, sub(text(other), 1, n)) end
function bytes.append_bytes(b, other, n) return bytes.set_bytes(b, #b + 1, other, n) end
function bytes.append_string(b, s) return write(b, #b + 1, s) end
function bytes.append_var_int(b, n) return bytes.set_var_int(b, #b + 1, n) end
bytes.set_string = write

function bytes.set_type(b, kind)
  contents(b, Bytes).type = kind
  return true
end

function bytes.set_size(b, n)
  contents(b, Bytes)[1] = sub(text(b), 1, n) .. rep('\0', n - #b)
  return true
end

-- Seven bits to a byte, the lowest first. Both also tell how many bytes that is.
function bytes.get_var_int(b, at)
  local n, size = 0, 0
  repeat
    local piece = b[at + size] or 0
    n, size = n | (piece & 127) << 7 * size, size + 1
  until piece < 128
  return n, size
end

function bytes.set_var_int(b, at, n)
  local s = ''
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
    return write(b, at, pack(ORDERS[order] .. 'I' .. size, n & (1 << 8 * size) - 1))
  end
  bytes[name] = ({
    set = set,
    append = function(b, n) return set(b, #b + 1, n) end,
    get = function(b, at)
      if at >= 1 and at + size - 1 <= #text(b) then return (unpack(layout, text(b), at)) end
    end,
  })[verb]
  return rawget(bytes, name)
end

Bytes.__len = bytes.size
function Bytes.__index(b, at) return bytes.get_byte(b, index(at)) end
function Bytes.__newindex(b, at, n) bytes.set_byte(b, at, n) end
function Bytes.__eq(b, other) return getmetatable(other) == getmetatable(b) and text(b) == text(other) end

function Bytes.__tostring(b)
  return sub(gsub(text(b), '.', function(c) return format(' %02X', byte(c)) end), 2)
end
`;
