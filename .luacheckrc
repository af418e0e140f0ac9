-- The scripts run inside Redis, each after `common.lua` and some after `changes.lua`, whose locals they use.
std = "lua51"
include_files = { "crates/online/server/src/**/*.lua" }
read_globals = {
  "ARGV", "cjson", "redis",
  "FORMAT", "NOBODY", "SEALED", "ID_LENGTH", "key", "format", "request", "given", "list", "precedes", "seal",
  "try_key", "daily_try", "run_at", "split_member", "name_of", "rows_of", "standing", "mark_changed", "set_try",
  "claimant_of", "is_player", "sealed", "set_claim", "is_banned", "release_run", "remove_row", "remove_rows",
  "remove_run", "objection", "improve_row", "put",
}

-- What these two define is used by others.
files["**/common.lua"] = { ignore = { "211" } }
files["**/changes.lua"] = { ignore = { "211" } }
