-- { ticket, player, daily, terms, lifetime, try_lifetime } -> { Ok = null } or { Err = why }
if is_banned(request.player) then
  return cjson.encode({ Err = 'banned' })
end
if given(request.daily) then
  local try = key('try', request.daily, request.player)
  if not redis.call('SET', try, 'begun', 'NX', 'PX', request.try_lifetime) then
    return cjson.encode({ Err = 'daily_tried' })
  end
end
redis.call('HSET', key('ticket', request.ticket), 'terms', request.terms, 'used', '0')
redis.call('PEXPIRE', key('ticket', request.ticket), request.lifetime)
return cjson.encode({ Ok = cjson.null })
