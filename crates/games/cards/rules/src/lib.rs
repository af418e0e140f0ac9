//! Internal to Undercroft: the rules of Cards, a crawler in which cards are the only resource.
//!
//! An expedition carries a deck into one dungeon and ends at the boss, at a ladder or in death.
//! The [`Stash`] keeps the cards between expeditions. Fights have no dice but the shuffle: each
//! enemy shows its [`Intent`] a turn ahead, and a [`Forecast`] says exactly what a card will do.

mod bots;
pub mod content;
pub mod controls;
mod game;
mod rules;
mod text;
mod view;

pub use content::{BadCard, Card, DECK_LIMIT, PlainCard, Ruleset, TOP_LEVEL};
pub use game::{career, on_loan};
pub use rules::{
    Action, BadEdit, Cards, Collection, Edit, Ending, Enemy, EnemyId, Event, Field, Foe, Forecast,
    HAND_SIZE, Harm, Hero, Hit, Intent, Refusal, Stash, Style, Tile,
};
pub use view::{Errand, Inspection, View};
