//! Internal to Undercroft: the page's addresses, and links to give to others.

pub mod links;
mod request;
mod route;
mod tracking;

pub use request::Request;
pub use route::{Chapter, Route};
