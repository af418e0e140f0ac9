-- { daily, player } -> true or false
return cjson.encode(daily_try(request.daily, request.player) == 'over')
