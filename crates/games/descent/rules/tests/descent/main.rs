mod controls;
mod editions;
mod halts;
mod map;
#[path = "../../../../doors/rules/tests/doors/plain_odds.rs"]
mod plain_odds;
mod previews;
mod relics;
mod runs;
mod stage;
mod support;
mod truth;
