mod allowance;
mod arrival;
mod autosave;
mod build;
mod eligibility;
mod faults;
mod fixtures;
mod lessons;
mod outbox;
mod past;
mod plan;
mod scores;
mod sharing;
mod summary;
mod time;
#[path = "../../../profile/tests/profile/toy.rs"]
mod toy;
mod transport;
