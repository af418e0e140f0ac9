-- { run, ticket, try_lifetime } -> { Ok = [repeat, a standing or null for each row] } or { Err = why }
local run, ticket = request.run, given(request.ticket)
local denied = objection(run, ticket)
if denied then
  return cjson.encode({ Err = denied })
end

local is_repeat = redis.call('HEXISTS', key('claims'), run.id) == 1
local try = given(run.daily) and daily_try(run.daily, run.player)
local tried = try == 'over' or (try == 'begun' and not ticket)
if tried and not is_repeat then
  return cjson.encode({ Err = 'daily_tried' })
end
local open = {}
for _, row in ipairs(run.rows) do
  if not (tried and row.is_daily) then
    table.insert(open, row)
  end
end

if ticket then
  redis.call('HSET', key('ticket', ticket), 'used', '1')
end
put(run, open)
if not is_repeat and redis.call('HEXISTS', key('names'), run.player) == 1 then
  redis.call('HSET', key('names'), run.player, run.name)
end

local standings = {}
for index, row in ipairs(run.rows) do
  standings[index] = standing(row.board, run.player)
end
return cjson.encode({ Ok = { is_repeat, standings } })
