/**
 * Runs a stage of a stream UDF, as `Aggregation` in udf.proto describes them: on records, or else on
 * the list `earlier`. It is loaded for each such call, so that no other call pays for it.
 */
export const STREAMS = `
local define, rec, next_record, map_of, is_last, earlier = ...
local steps, stream = {}, {}

local function step(kind, run)
  stream[kind] = function(self, ...)
    steps[#steps + 1] = { kind = kind, run = run, ... }
    return self
  end
end

-- One object stands for each record in turn, so what is kept of it must be a copy.
local function kept(value) return value == rec and map_of(rec) or value end

local function once(give)
  return function()
    local value = give and give()
    give = nil
    return value
  end
end

step('map', function(source, change)
  return function()
    local value = source()
    if value ~= nil then return change(value) end
  end
end)

step('filter', function(source, test)
  return function()
    for value in source do
      if test(value) then return value end
    end
  end
end)

step('aggregate', function(source, total, add)
  return once(function()
    for value in source do total = add(total, value) end
    return total
  end)
end)

step('reduce', function(source, join)
  return once(function()
    local total = kept(source())
    if total == nil then return nil end
    for value in source do total = kept(join(total, value)) end
    return total
  end)
end)

function stream:groupby(key_of)
  local function add(groups, value)
    local key = key_of(value)
    groups[key] = groups[key] or list()
    list.append(groups[key], kept(value))
    return groups
  end
  return self:aggregate(map(), add):reduce(function(a, b) return map.merge(a, b, list.merge) end)
end

define(stream, select(7, ...))
local source, results = earlier and list.iterator(earlier) or next_record, list()
local has_begun = not earlier
for _, each in ipairs(steps) do
  has_begun = has_begun or each.kind == 'reduce'
  if has_begun then source = each.run(source, each[1], each[2]) end
  if each.kind == 'reduce' and not is_last then break end
end
for value in source do list.append(results, kept(value)) end
return results
`;
