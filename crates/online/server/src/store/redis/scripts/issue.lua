-- { ticket, player, daily, terms, lifetime, try_lifetime } -> { Ok = null } or { Err = why }
if is_banned(request.player) then
  return cjson.encode({ Err = 'banned' })
end
if given(request.daily) then
  if daily_try(request.daily, request.player) then
    return cjson.encode({ Err = 'daily_tried' })
  end
  set_try(request.daily, request.player, 'begun')
end
redis.call('HSET', key('ticket', request.ticket), 'terms', request.terms, 'used', '0')
redis.call('PEXPIRE', key('ticket', request.ticket), request.lifetime)
return cjson.encode({ Ok = cjson.null })
