//! Internal to Undercroft: the page's addresses, and links to give to others.

mod cue;
pub mod links;
mod request;
mod route;
mod tracking;

pub use cue::{Cue, Mode};
pub use request::Request;
pub use route::{Chapter, Route};
