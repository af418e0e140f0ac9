-- { players } -> [[a run's JSON, its player's present name, [board, ...]], ...]
local runs = {}
for _, player in ipairs(request.players) do
  local boards_by_run = {}
  for board, position in pairs(rows_of(player)) do
    local run = run_at(position)
    if not boards_by_run[run] then
      boards_by_run[run] = {}
      table.insert(runs, { redis.call('GET', key('run', run)), name_of(player), boards_by_run[run] })
    end
    table.insert(boards_by_run[run], board)
  end
end
return list(runs)
