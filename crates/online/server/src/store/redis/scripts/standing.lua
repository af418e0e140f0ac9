-- { board, player } -> a standing, or null
return cjson.encode(standing(request.board, request.player))
