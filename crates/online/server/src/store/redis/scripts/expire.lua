-- { oldest_date } -> whether there may be more. Rows go a few at a time, so that others need not wait.
local AT_ONCE = 500

for _, board in ipairs(redis.call('SMEMBERS', key('dailies'))) do
  if precedes(board:match('[^/]*$'), request.oldest_date) then
    local members = redis.call('ZRANGE', key('board', board), 0, AT_ONCE - 1)
    if #members == 0 then
      redis.call('SREM', key('dailies'), board)
    end
    for _, member in ipairs(members) do
      remove_row(board, split_member(member))
    end
    return 'true'
  end
end
return 'false'
