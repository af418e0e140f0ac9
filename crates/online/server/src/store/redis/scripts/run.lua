-- { run } -> [the run's JSON, its player's present name], or null
local json = redis.call('GET', key('run', request.run))
if not json then
  return 'null'
end
return cjson.encode({ json, name_of(redis.call('HGET', key('claims'), request.run)) })
