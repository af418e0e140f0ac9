//! Whether a Redis is set up to keep what it has acknowledged.

use redis::aio::MultiplexedConnection;

use crate::store::{StoreError, Stored};

/// Each line that `INFO` must have, and the setting that gives it.
const NEEDS: [(&str, &str); 2] = [
    ("aof_enabled:1", "appendonly yes"),
    ("maxmemory_policy:noeviction", "maxmemory-policy noeviction"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Durability {
    Required,
    Unchecked,
}

/// Why no run may be entrusted to this Redis, and what to do about it.
pub(super) async fn objection(redis: &mut MultiplexedConnection) -> Stored<Option<StoreError>> {
    match redis::cmd("INFO").query_async::<String>(redis).await {
        Ok(info) => judge(&info),
        Err(error) if error.code() == Some("NOPERM") => {
            let cause =
                "Redis does not say whether it keeps acknowledged runs: give its user `+info`";
            Ok(Some(StoreError(cause.to_owned())))
        }
        Err(error) => Err(error.into()),
    }
}

fn judge(info: &str) -> Stored<Option<StoreError>> {
    let has = |wanted: &str| info.lines().any(|line| line == wanted);
    // While it reads its append-only file, Redis says that it has none.
    if has("loading:1") {
        return Err(StoreError("Redis is loading its data".to_owned()));
    }
    let unmet = NEEDS.iter().filter(|(line, _)| !has(line));
    let settings: Vec<String> = unmet.map(|(_, setting)| format!("`{setting}`")).collect();
    if settings.is_empty() {
        return Ok(None);
    }
    Ok(Some(StoreError(format!(
        "this Redis could lose acknowledged runs: it needs {}. Use CONFIG SET while it runs, \
         which keeps its data, and then put the same in redis.conf",
        settings.join(" and ")
    ))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redis_that_is_loading_is_down_rather_than_unfit() {
        let info = "maxmemory_policy:noeviction\r\nloading:1\r\naof_enabled:0\r\n";
        assert!(judge(info).is_err());
        let loaded = info.replace("loading:1", "loading:0");
        assert!(judge(&loaded).unwrap().is_some());
    }
}
