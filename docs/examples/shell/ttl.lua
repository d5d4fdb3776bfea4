local DAY = 24 * 60 * 60

-- Gives a record that never expires a TTL: a day, or as many seconds as are passed.
function expireRecord(rec, seconds)
  if record.ttl(rec) == 0 then
    record.set_ttl(rec, seconds or DAY)
    return aerospike:update(rec)
  end
end
