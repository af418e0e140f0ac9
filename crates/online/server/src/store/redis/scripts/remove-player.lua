-- { player } -> [the number of rows removed, whether there may be more claims to seal]
local AT_ONCE = 500

local rows = remove_rows(request.player)
local runs = redis.call('SPOP', key('claimed', request.player), AT_ONCE)
for _, run in ipairs(runs) do
  set_claim(run, sealed(request.player, run))
end
return cjson.encode({ rows, #runs == AT_ONCE })
