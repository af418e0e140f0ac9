-- { contest, entrant } -> [the entrant's JSON, their run's code or null], or null
local json = redis.call('HGET', key('entrants', request.contest), request.entrant)
if not json then
  return 'null'
end
return cjson.encode({ json, redis.call('HGET', key('entrant-codes', request.contest), request.entrant) or cjson.null })
