/** Aerospike's `list` and `map`. `BOX` in lua-values.ts says how they hold their items. */
export const COLLECTIONS = `
local List, Map = { __name = 'list' }, { __name = 'map' }

local function contents(value, kind)
  if getmetatable(value) ~= kind then
    error(format('a %s was expected, not %s', kind.__name, type(value)), 0)
  end
  return (unbox(value))
end

local function integer(n)
  return tointeger(n) or error(format('an integer was expected, not %s', tostring(n)), 0)
end

local function given(source, kind)
  if source == nil or type(source) == 'table' then return source or {} end
  error(format('%s() takes a table. To copy a %s, use %s.clone.', kind, kind, kind), 0)
end

local function shown(value)
  if value == nil then return 'NIL' end
  if number_type(value) == 'float' then return format('%.16g', value) end
  return type(value) == 'string' and '"' .. value .. '"' or tostring(value)
end

local function slice(items, first, last)
  local count = max(last - first + 1, 0)
  return box(move(items, first, last, 1, { [0] = count }), LIST)
end

list = setmetatable({}, {
  __call = function(_, source)
    local items, count = {}, 0
    for key, value in next, given(source, 'list') do
      if type(key) == 'number' then items[count + 1], count = value, count + 1 end
    end
    items[0] = count
    return box(items, LIST)
  end,
})
local list = list

function list.new() return list() end
function list.size(l) return contents(l, List)[0] end
function list.clone(l) return slice(contents(l, List), 1, #l) end
function list.take(l, n) return integer(n) > 0 and slice(contents(l, List), 1, min(integer(n), #l)) or nil end
function list.drop(l, n) return integer(n) > 0 and slice(contents(l, List), min(integer(n), #l) + 1, #l) or nil end
function list.prepend(l, value) list.insert(l, 1, value) end

function list.append(l, value)
  local items = contents(l, List)
  local count = items[0] + 1
  items[0], items[count] = count, value
end

function list.insert(l, position, value)
  local items, at = contents(l, List), integer(position)
  if at >= 1 and at <= items[0] then
    move(items, at, items[0], at + 1)
    items[0] = items[0] + 1
  end
  l[at] = value
end

function list.remove(l, position)
  local items, at = contents(l, List), integer(position)
  if at < 1 or at > items[0] then return end
  move(items, at + 1, items[0] + 1, at)
  items[0] = items[0] - 1
end

function list.trim(l, position)
  local items, first = contents(l, List), integer(position)
  if first < 1 then return end
  for at = items[0], first, -1 do items[at], items[0] = nil, at - 1 end
end

function list.concat(l, other)
  local items, more = contents(l, List), contents(other, List)
  move(more, 1, more[0], items[0] + 1, items)
  items[0] = items[0] + more[0]
end

function list.merge(l, other)
  local merged = list.clone(l)
  list.concat(merged, other)
  return merged
end

function list.iterator(l)
  local items, at = contents(l, List), 0
  return function()
    at = at + 1
    return items[at]
  end
end

List.__len = list.size

function List.__index(l, at)
  if integer(at) ~= 0 then return contents(l, List)[integer(at)] end
end

function List.__newindex(l, position, value)
  local items, at = contents(l, List), integer(position)
  if at < 1 then error('a list begins at index 1', 0) end
  items[at], items[0] = value, max(items[0], at)
end

function List.__pairs(l)
  return function(items, at)
    if at < items[0] then return at + 1, items[at + 1] end
  end, contents(l, List), 0
end

function List.__tostring(l)
  local parts = {}
  for at, value in pairs(l) do parts[at] = shown(value) end
  return '[' .. concat(parts, ', ') .. ']'
end

list.create, list.tostring = list.new, List.__tostring

-- What a key is looked up by. Bytes are the same key if they hold the same.
local tokens = {}
local function identity(key)
  local kind = type(key) == 'userdata' and getmetatable(key).__name
  if kind ~= 'bytes' then return key end
  local held = unbox(key)[1]
  tokens[held] = tokens[held] or {}
  return tokens[held]
end

-- Keys are looked up in "slots", which is made at the first need. Entries keep their order.
local function entries(m)
  local items = contents(m, Map)
  if not items.slots then
    items.slots, items.size = {}, 0
    for at = 1, items[0], 2 do
      if items[at] ~= nil then items.slots[identity(items[at])], items.size = at, items.size + 1 end
    end
  end
  return items, items.slots
end

local function slot(m, key)
  local items, slots = entries(m)
  local id = identity(key)
  if id == key and (type(key) == 'userdata' or type(key) == 'table') then
    error('a list, a map or a table cannot be used as the key of a map', 0)
  end
  return items, slots[id], slots, id
end

local function put(m, key, value)
  local items, at, slots, id = slot(m, key)
  if not at then
    at = items[0] + 1
    slots[id], items[at], items[0], items.size = at, key, at + 1, items.size + 1
  end
  items[at + 1] = value
end

local function map_of(source)
  local m = box({ [0] = 0 }, MAP)
  for key, value in pairs(source) do put(m, key, value) end
  return m
end

map = setmetatable({}, { __call = function(_, source) return map_of(given(source, 'map')) end })
local map = map

function map.new() return map() end

function map.clone(m)
  local items = contents(m, Map)
  return box(move(items, 0, items[0], 0, {}), MAP)
end

function map.size(m) return entries(m).size end

function map.remove(m, key)
  local items, at, slots, id = slot(m, key)
  if at then items[at], items[at + 1], slots[id], items.size = nil, nil, nil, items.size - 1 end
end

function map.pairs(m)
  local items, at = contents(m, Map), -1
  return function()
    repeat at = at + 2 until items[at] ~= nil or at > items[0]
    return items[at], items[at + 1]
  end
end

function map.keys(m)
  local entry = map.pairs(m)
  return function() return (entry()) end
end

function map.values(m)
  local entry = map.pairs(m)
  return function() return select(2, entry()) end
end

function map.merge(m, other, combine)
  local merged = map.clone(m)
  for key, value in map.pairs(other) do
    put(merged, key, combine and m[key] and combine(m[key], value) or value)
  end
  return merged
end

-- A key whose value is false or nil counts as absent.
function map.diff(m, other)
  local rest = map()
  for key, value in map.pairs(m) do
    if not other[key] then put(rest, key, value) end
  end
  for key, value in map.pairs(other) do
    if not m[key] then put(rest, key, value) end
  end
  return rest
end

map.iterator, Map.__pairs, Map.__len = map.pairs, map.pairs, map.size

-- Assigning nil keeps the key. Only map.remove takes it out.
Map.__newindex = put

function Map.__index(m, key)
  local items, at = slot(m, key)
  return at and items[at + 1]
end

function Map.__tostring(m)
  local parts = {}
  for key, value in map.pairs(m) do parts[#parts + 1] = shown(key) .. ':' .. shown(value) end
  return '{' .. concat(parts, ', ') .. '}'
end

map.create, map.tostring = map.new, Map.__tostring
`;
