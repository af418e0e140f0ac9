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
--   claims            hash of run to its first sender, or to NOBODY
--   bans              set of players
--   ticket:ID         hash of `terms` and `used`; expires
--   try:DAILY:PLAYER  `begun` or `over`; expires

local FORMAT = 1
local NOBODY = '-'
local POSITION_LENGTH = 60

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

local function run_at(position)
  return position:sub(-32)
end

local function split_member(member)
  return member:sub(1, POSITION_LENGTH), member:sub(POSITION_LENGTH + 1)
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
