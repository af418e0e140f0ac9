//! Internal to Undercroft: RON tables as trees, to read, patch and edit.
//!
//! A pack is laid over our tables entry by entry, its faults name their lines, and the workshop makes forms from
//! the types that read them. All three need a tree that keeps lines and the names of variants, as the `ron` crate's
//! does not.

mod fault;
mod node;
mod parse;
pub mod patch;
mod read;
mod schema;
mod shape;
mod write;

pub use fault::Fault;
pub use node::{Kind, Node, Place};
pub use parse::parse;
pub use read::{read, reference};
pub use schema::Schema;
pub use shape::Shape;

/// Reads a whole file, in which `Some(..)` may be left out.
pub fn from_str<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    read(&parse(text)?)
}
