-- Put before every script. A script takes one JSON argument, and answers in JSON.
--
-- Keys, each after `undercroft:`. Ids and positions are in hex.
--   format            the version of this layout
--   revision          a count of the changes to rows
--   board:KEY         sorted set of POSITION .. PLAYER, all with score 0, and so in the order of their text
--   dailies           set of the keys of daily boards
--   rows:PLAYER       hash of board key to position
--   names             hash of player to name, for players who have a row
--   run:ID            the JSON of a run that is behind a row
--   claims            hash of run to its first sender, to SEALED .. their seal on it, or to NOBODY
--   claimed:PLAYER    set of the runs whose claims have that id
--   indexed           there once those sets are complete
--   bans              set of players
--   ticket:ID         hash of `terms` and `used`; expires
--   try:DAILY:SEAL    `begun` or `over`; expires
--   contests          hash of contest to its JSON
--   contest-changes   hash of contest to a count of its changes
--   entrants:ID       hash of seal to an entrant's JSON
--   entrant-codes:ID  hash of seal to the code of their best run
--   probe             written by health checks
--
-- Never put text in order with `<` or `table.sort`, which follow the locale that Redis runs in. Use `precedes`.

local FORMAT = 2
local NOBODY = '-'
local SEALED = '#'
local ID_LENGTH = 32

local function key(...)
  return 'undercroft:' .. table.concat({ ... }, ':')
end

local format = tonumber(redis.call('GET', key('format')))
if format and format > FORMAT then
  return redis.error_reply('ERR the store is from a newer Undercroft: it has format ' .. format)
end

local request = cjson.decode(ARGV[1])

-- JSON's null, and a missing value from Redis, as nil.
local function given(value)
  if value ~= cjson.null and value ~= false then
    return value
  end
end

-- cjson would write an empty table as an object.
local function list(values)
  return #values == 0 and '[]' or cjson.encode(values)
end

-- Byte by byte, as a sorted set has it.
local function precedes(one, other)
  for index = 1, math.min(#one, #other) do
    if one:byte(index) ~= other:byte(index) then
      return one:byte(index) < other:byte(index)
    end
  end
  return #one < #other
end

-- The same as `Id::seal`.
local function seal(player, matter)
  return redis.sha1hex(matter .. ':' .. player):sub(1, ID_LENGTH)
end

local function try_key(daily, player)
  return key('try', daily, seal(player, daily))
end

-- `begun`, `over` or false. Stores of format 1 hold tries that are not sealed.
local function daily_try(daily, player)
  return redis.call('GET', try_key(daily, player)) or redis.call('GET', key('try', daily, player))
end

local function run_at(position)
  return position:sub(-ID_LENGTH)
end

local function split_member(member)
  return member:sub(1, -ID_LENGTH - 1), member:sub(-ID_LENGTH)
end

local function name_of(player)
  return redis.call('HGET', key('names'), player) or ''
end

-- A player's rows, as a table of board key to position.
local function rows_of(player)
  local rows, flat = {}, redis.call('HGETALL', key('rows', player))
  for index = 1, #flat, 2 do
    rows[flat[index]] = flat[index + 1]
  end
  return rows
end

local function standing(board, player)
  local position = redis.call('HGET', key('rows', player), board)
  if not position then
    return cjson.null
  end
  return {
    rank = redis.call('ZRANK', key('board', board), position .. player) + 1,
    total = redis.call('ZCARD', key('board', board)),
    row = { position, name_of(player) },
  }
end
