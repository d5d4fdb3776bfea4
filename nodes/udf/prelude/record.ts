/** The record that a function is given. Its bins are read when first named. */
export const RECORD = `
-- "bins" has what was read or assigned, and "assigned" the names, in order, that the next write saves.
-- Both are made with room, so that most records allocate nothing.
local bins = { a = nil, b = nil, c = nil, d = nil }
local assigned = { nil, nil, nil, nil, a = nil, b = nil, c = nil, d = nil }
local read = host.read
local Record = { __name = 'record' }

function Record.__index(_, name)
  if type(name) == 'number' then name = tostring(name) end
  local value = bins[name]
  if value == nil and not assigned[name] then
    value = read(name)
    if value ~= nil then bins[name] = value end
  end
  return value
end

function Record.__newindex(_, name, value)
  if type(name) == 'number' then name = tostring(name) end
  if type(name) ~= 'string' then error('a bin is named by a string, not by ' .. type(name), 0) end
  if not assigned[name] then assigned[name], assigned[#assigned + 1] = true, name end
  bins[name] = value
end

local bin_names = host.record.bin_names

function Record.__pairs(rec)
  local names, at = bin_names(rec), 0
  return function()
    at = at + 1
    return names[at], rec[names[at]]
  end
end

local function forget()
  for name in next, bins do bins[name] = nil end
  for key in next, assigned do assigned[key] = nil end
end

record, aerospike = host.record, host.aerospike
`;
