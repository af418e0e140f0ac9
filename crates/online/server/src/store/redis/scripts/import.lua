-- { items, try_lifetime } -> the number of runs that gained a row

-- Only its player can bring back a run that they removed.
local function import_run(run)
  if claimant_of(run.id) == sealed(run.player, run.id) or objection(run) then
    return false
  end
  return put(run, run.rows)
end

local function import_claim(run, claimant)
  local held = claimant_of(run)
  if not held then
    set_claim(run, claimant)
  elseif claimant == NOBODY then
    remove_run(run)
  elseif is_player(held) and claimant == sealed(held, run) then
    remove_rows(held, run)
    set_claim(run, claimant)
  end
end

local placed = 0
for _, item in ipairs(request.items) do
  if item.ban then
    redis.call('SADD', key('bans'), item.ban)
    remove_rows(item.ban)
  elseif item.claim then
    import_claim(item.claim.run, item.claim.claimant)
  elseif import_run(item.run) then
    placed = placed + 1
  end
end
return cjson.encode(placed)
