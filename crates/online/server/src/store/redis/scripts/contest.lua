-- { contest } -> [its JSON, its count of changes], or null
local json = redis.call('HGET', key('contests'), request.contest)
if not json then
  return 'null'
end
return cjson.encode({ json, tonumber(redis.call('HGET', key('contest-changes'), request.contest)) })
