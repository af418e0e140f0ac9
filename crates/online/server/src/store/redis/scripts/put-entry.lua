-- { contest, entrant, revision, json, code, most } -> a `Put`
local entrants, codes = key('entrants', request.contest), key('entrant-codes', request.contest)
local held = redis.call('HGET', entrants, request.entrant)
if (held and cjson.decode(held).revision or 0) + 1 ~= request.revision then
  return '"stale"'
elseif not held and redis.call('HLEN', entrants) >= request.most then
  return '"full"'
elseif redis.call('HEXISTS', key('contests'), request.contest) == 0 then
  return '"no_contest"'
end

redis.call('HSET', entrants, request.entrant, request.json)
if given(request.code) then
  redis.call('HSET', codes, request.entrant, request.code)
else
  redis.call('HDEL', codes, request.entrant)
end
redis.call('HINCRBY', key('contest-changes'), request.contest, 1)
return '"done"'
