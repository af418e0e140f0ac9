-- { claims = [[run, player], ...] } -> those whose run is not kept, with null for nobody
local claims = {}
for _, claim in ipairs(request.claims) do
  local run, player = claim[1], claim[2]
  if redis.call('EXISTS', key('run', run)) == 0 then
    table.insert(claims, { run, player ~= NOBODY and player or cjson.null })
  end
end
return list(claims)
