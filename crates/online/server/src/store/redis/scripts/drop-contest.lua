-- { contest } -> null
redis.call('HDEL', key('contests'), request.contest)
redis.call('HDEL', key('contest-changes'), request.contest)
redis.call('DEL', key('entrants', request.contest), key('entrant-codes', request.contest))
return 'null'
