-- { board, first, last } -> [total, [[position, name], ...]]
local board, rows = key('board', request.board), {}
for index, member in ipairs(redis.call('ZRANGE', board, request.first, request.last)) do
  local position, player = split_member(member)
  rows[index] = { position, name_of(player) }
end
return '[' .. redis.call('ZCARD', board) .. ',' .. list(rows) .. ']'
