-- { claims = [[run, claimant], ...] } -> those whose run is not kept
local claims = {}
for _, claim in ipairs(request.claims) do
  if redis.call('EXISTS', key('run', claim[1])) == 0 then
    table.insert(claims, claim)
  end
end
return list(claims)
