-- { run } or { player } -> the number of rows removed
return cjson.encode(request.run and remove_run(request.run) or remove_rows(request.player))
