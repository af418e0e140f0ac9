-- { run } -> the number of rows removed
return cjson.encode(remove_run(request.run))
