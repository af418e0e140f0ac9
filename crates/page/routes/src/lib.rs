//! Internal to Undercroft: the page's addresses, and links to give to others.

pub mod links;
mod route;

pub use route::{Chapter, Request, Route};
