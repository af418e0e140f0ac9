mod allowance;
mod arrival;
mod autosave;
mod eligibility;
mod fixtures;
mod lessons;
mod outbox;
mod plan;
mod scores;
mod sharing;
mod summary;
mod time;
#[path = "../../../profile/tests/profile/toy.rs"]
mod toy;
mod transport;
