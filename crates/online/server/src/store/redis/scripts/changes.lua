-- Put after common.lua in the scripts that write.

if format ~= FORMAT then
  redis.call('SET', key('format'), FORMAT)
  -- With no claims from before there are none to index, however many are imported next.
  if redis.call('EXISTS', key('claims')) == 0 then
    redis.call('SET', key('indexed'), 1)
  end
end

local function mark_changed()
  redis.call('INCR', key('revision'))
end

local function set_try(daily, player, state)
  redis.call('SET', try_key(daily, player), state, 'PX', request.try_lifetime)
end

local function claimant_of(run)
  return redis.call('HGET', key('claims'), run)
end

local function is_player(claimant)
  return claimant and #claimant == ID_LENGTH
end

local function sealed(player, run)
  return SEALED .. seal(player, run)
end

local function set_claim(run, claimant)
  local before = claimant_of(run)
  redis.call('HSET', key('claims'), run, claimant)
  if is_player(before) then
    redis.call('SREM', key('claimed', before), run)
  end
  if is_player(claimant) then
    redis.call('SADD', key('claimed', claimant), run)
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
  local claimant = claimant_of(run)
  if not claimant then
    return 0
  end
  set_claim(run, NOBODY)
  return is_player(claimant) and remove_rows(claimant, run) or 0
end

local function objection(run, ticket)
  local claimant = claimant_of(run.id)
  if is_banned(run.player) then
    return 'banned'
  elseif ticket and redis.call('HGET', key('ticket', ticket), 'used') ~= '0' then
    return 'ticket_used'
  elseif claimant and claimant ~= run.player and claimant ~= sealed(run.player, run.id) then
    return 'duplicate'
  end
end

local function improve_row(row, player)
  local held = redis.call('HGET', key('rows', player), row.board)
  if held and not precedes(row.position, held) then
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
  set_claim(run.id, run.player)
  if given(run.daily) then
    set_try(run.daily, run.player, 'over')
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
