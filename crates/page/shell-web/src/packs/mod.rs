//! Packs in the page: asking about one, keeping it, listing and sharing it.

mod gate;
mod list;
mod opening;
mod question;
mod sharing;

pub use self::gate::{for_record, with_pack};
pub use self::list::page as list;
pub use self::opening::{follow_drops, open_text, own_pack};
pub use self::question::{about, question};
pub use self::sharing::share_fields;
