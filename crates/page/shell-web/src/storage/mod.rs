//! The profile and the runs in progress: live in signals, and written through to the database.
//! What to write, and when, is decided in [`profile::storage`].

mod database;
mod journal;
mod persistence;
mod store;
mod tabs;
mod writer;

pub use store::Store;
pub use writer::Status;
