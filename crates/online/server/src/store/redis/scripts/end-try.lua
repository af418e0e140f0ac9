-- { daily, player, try_lifetime } -> null
set_try(request.daily, request.player, 'over')
return 'null'
