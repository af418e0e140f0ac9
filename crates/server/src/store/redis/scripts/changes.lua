-- Put after common.lua in the scripts that write.

local function mark_changed()
  redis.call('INCR', key('revision'))
  if not format then
    redis.call('SET', key('format'), FORMAT)
    format = FORMAT
  end
end

local function is_banned(player)
  return redis.call('SISMEMBER', key('bans'), player) == 1
end

-- Drops a run's record unless one of the player's rows stands on it.
local function release_run(run, player)
  for _, position in pairs(rows_of(player)) do
    if run_at(position) == run then
      return
    end
  end
  redis.call('DEL', key('run', run))
end

local function remove_row(board, position, player)
  mark_changed()
  redis.call('ZREM', key('board', board), position .. player)
  redis.call('HDEL', key('rows', player), board)
  release_run(run_at(position), player)
  if redis.call('EXISTS', key('rows', player)) == 0 then
    redis.call('HDEL', key('names'), player)
  end
end

-- Removes a player's rows, or only those of one of their runs, and counts them.
local function remove_rows(player, only)
  local count = 0
  for board, position in pairs(rows_of(player)) do
    if not only or run_at(position) == only then
      remove_row(board, position, player)
      count = count + 1
    end
  end
  return count
end

local function remove_run(run)
  local player = redis.call('HGET', key('claims'), run)
  if not player then
    return 0
  end
  redis.call('HSET', key('claims'), run, NOBODY)
  return remove_rows(player, run)
end

local function objection(run, ticket)
  local sender = redis.call('HGET', key('claims'), run.id)
  if is_banned(run.player) then
    return 'banned'
  elseif ticket and redis.call('HGET', key('ticket', ticket), 'used') ~= '0' then
    return 'ticket_used'
  elseif sender and sender ~= run.player then
    return 'duplicate'
  end
end

local function improve_row(row, player)
  local held = redis.call('HGET', key('rows', player), row.board)
  if held and held <= row.position then
    return false
  end
  redis.call('ZADD', key('board', row.board), 0, row.position .. player)
  redis.call('HSET', key('rows', player), row.board, row.position)
  if held then
    redis.call('ZREM', key('board', row.board), held .. player)
    release_run(run_at(held), player)
  end
  if row.is_daily then
    redis.call('SADD', key('dailies'), row.board)
  end
  return true
end

-- Claims the run, and keeps it if it wins a row. One that is kept already is left as it is.
local function put(run, rows)
  if redis.call('EXISTS', key('run', run.id)) == 1 then
    return false
  end
  mark_changed()
  redis.call('HSET', key('claims'), run.id, run.player)
  if given(run.daily) then
    redis.call('SET', key('try', run.daily, run.player), 'over', 'PX', request.try_lifetime)
  end
  local placed = false
  for _, row in ipairs(rows) do
    placed = improve_row(row, run.player) or placed
  end
  if placed then
    redis.call('SET', key('run', run.id), run.json)
    redis.call('HSETNX', key('names'), run.player, run.name)
  end
  return placed
end
