-- { items, try_lifetime } -> the number of runs that gained a row
local placed = 0
for _, item in ipairs(request.items) do
  if item.ban then
    redis.call('SADD', key('bans'), item.ban)
    remove_rows(item.ban)
  elseif item.claim then
    redis.call('HSETNX', key('claims'), item.claim.run, given(item.claim.player) or NOBODY)
    if not given(item.claim.player) then
      remove_run(item.claim.run)
    end
  elseif not objection(item.run) and put(item.run, item.run.rows) then
    placed = placed + 1
  end
end
return cjson.encode(placed)
