-- { contest, json, most } -> whether there was room
local held = redis.call('HGET', key('contests'), request.contest)
if not held and redis.call('HLEN', key('contests')) >= request.most then
  return 'false'
end
if not held or cjson.decode(request.json).terms.to < cjson.decode(held).terms.to then
  redis.call('HSET', key('contests'), request.contest, request.json)
  redis.call('HINCRBY', key('contest-changes'), request.contest, 1)
end
return 'true'
