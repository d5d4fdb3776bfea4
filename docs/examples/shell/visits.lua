-- Deletes a record whose last_visited is before the cutoff. One without that bin stays.
function deleteOlder(rec, cutoff)
  local visited = rec['last_visited']
  if visited ~= nil and visited < cutoff then
    aerospike:remove(rec)
  end
end
