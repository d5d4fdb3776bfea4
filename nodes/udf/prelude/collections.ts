/** Aerospike's `list` and `map`. `BOX` in lua-values.ts says how they hold their items. */
export const COLLECTIONS = `
local List, Map = { __name = 'list' }, { __name = 'map' }

local function contents(value, kind)
  if getmetatable(value) ~= kind then
    error(format('a %s was expected, not %s', kind.__name, type(value)), 0)
  end
  return (unbox(value))
end

local function index(position)
  return tointeger(position) or error(format('%s cannot be an index', tostring(position)), 0)
end

local function shown(value)
  return type(value) == 'string' and format('"%s"', value) or tostring(value)
end

local function slice(items, first, last)
  local count = max(last - first + 1, 0)
  return box(move(items, first, last, 1, { [0] = count }), LIST)
end

list = setmetatable({}, {
  __call = function(_, items) return slice(items or {}, 1, items and #items or 0) end,
})
local list = list

function list.new() return list() end
function list.size(l) return contents(l, List)[0] end
function list.clone(l) return list.drop(l, 0) end
function list.take(l, n) return slice(contents(l, List), 1, min(index(n), #l)) end
function list.drop(l, n) return slice(contents(l, List), max(index(n), 0) + 1, #l) end
function list.prepend(l, value) list.insert(l, 1, value) end

function list.append(l, value)
  local items = contents(l, List)
  local count = items[0] + 1
  items[0], items[count] = count, value
end

function list.insert(l, position, value)
  local items, at = contents(l, List), index(position)
  if at >= 1 and at <= items[0] then
    move(items, at, items[0], at + 1)
    items[0] = items[0] + 1
  end
  l[at] = value
end

function list.remove(l, position)
  local items, at = contents(l, List), index(position)
  if at < 1 or at > items[0] then return end
  move(items, at + 1, items[0] + 1, at)
  items[0] = items[0] - 1
end

function list.trim(l, position)
  local items = contents(l, List)
  for at = items[0], max(index(position), 1), -1 do items[at], items[0] = nil, at - 1 end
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
  if at ~= 0 then return contents(l, List)[at] end
end

function List.__newindex(l, position, value)
  local items, at = contents(l, List), index(position)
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

-- Keys are looked up in "slots", which is made at the first need. Entries keep their order.
local function entries(m)
  local items = contents(m, Map)
  if not items.slots then
    items.slots, items.size = {}, 0
    for at = 1, items[0], 2 do
      if items[at] ~= nil then items.slots[items[at]], items.size = at, items.size + 1 end
    end
  end
  return items, items.slots
end

local function put(m, key, value)
  local items, slots = entries(m)
  if not slots[key] then
    slots[key] = items[0] + 1
    items[slots[key]], items[0], items.size = key, items[0] + 2, items.size + 1
  end
  items[slots[key] + 1] = value
end

map = setmetatable({}, {
  __call = function(_, source)
    local m = box({ [0] = 0 }, MAP)
    for key, value in pairs(source or {}) do put(m, key, value) end
    return m
  end,
})
local map = map

function map.new() return map() end
function map.clone(m) return map(m) end
function map.size(m) return entries(m).size end

function map.remove(m, key)
  local items, slots = entries(m)
  local at = slots[key]
  if at then items[at], items[at + 1], slots[key], items.size = nil, nil, nil, items.size - 1 end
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
  local merged = map(m)
  for key, value in map.pairs(other) do
    if combine and m[key] ~= nil then value = combine(m[key], value) end
    put(merged, key, value)
  end
  return merged
end

function map.diff(m, other)
  local rest = map(m)
  for key, value in map.pairs(other) do
    if select(2, entries(m))[key] then map.remove(rest, key) else put(rest, key, value) end
  end
  return rest
end

map.iterator, Map.__pairs, Map.__len = map.pairs, map.pairs, map.size

function Map.__index(m, key)
  local items, slots = entries(m)
  return slots[key] and items[slots[key] + 1]
end

function Map.__newindex(m, key, value)
  if value == nil then map.remove(m, key) else put(m, key, value) end
end

function Map.__tostring(m)
  local parts = {}
  for key, value in map.pairs(m) do parts[#parts + 1] = shown(key) .. ':' .. shown(value) end
  return '{' .. concat(parts, ', ') .. '}'
end
`;
