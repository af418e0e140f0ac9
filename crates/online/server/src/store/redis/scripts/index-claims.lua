-- { claims = [[run, claimant], ...], is_last } -> null
for _, claim in ipairs(request.claims) do
  -- It may have changed since the scan.
  local claimant = claimant_of(claim[1])
  if is_player(claimant) then
    redis.call('SADD', key('claimed', claimant), claim[1])
  end
end
if request.is_last then
  redis.call('SET', key('indexed'), 1)
end
return 'null'
