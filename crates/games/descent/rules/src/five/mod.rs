//! The Daily Five: one small stage of each game, for stars. With `course=prologue`, it is a newcomer's first five rooms.
//!
//! It has a game's usual rooms, and shares Descent's guests, actions and events.

mod bots;
pub mod calendar;
mod content;
pub mod controls;
mod game;
mod report;
mod rules;
mod text;
mod view;

pub use self::content::Ruleset;
pub use self::game::{COURSE, DAY, PROLOGUE};
pub use self::report::LateDays;
pub use self::rules::{Five, MOST_STARS, STARS_A_STAGE};
pub use self::view::{Goal, HERO, PlayView, RoomView, View};
