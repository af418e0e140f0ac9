-- {} -> null
redis.call('SET', key('probe'), 1)
return 'null'
