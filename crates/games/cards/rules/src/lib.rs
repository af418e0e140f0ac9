//! Internal to Undercroft: the rules of Cards, a crawler in which cards are the only resource.
//!
//! A run takes a deck down, and ends at the last boss, at a ladder or in death. The [`Stash`] keeps
//! cards between runs. Fights have no dice but the shuffle: each enemy shows its [`Intent`] a turn
//! ahead, and a [`Preview`] says what an action will do by playing it on a copy of the run.

mod bots;
pub mod content;
pub mod controls;
mod game;
mod review;
mod rules;
mod text;
mod view;

pub use content::{BadCard, Card, DECK_LIMIT, PlainCard, Ruleset, TOP_LEVEL};
pub use game::{career, on_loan};
pub use rules::{
    Action, BadEdit, Cards, Chain, Collection, Edit, Ending, Enemy, EnemyId, Event, Foe, Forecast,
    HAND_SIZE, Harm, Hero, Hit, Intent, KIT_LIMIT, Lying, Prompt, Refusal, SLOTS, Service, Stash,
    Style, Tile,
};
pub use view::{Errand, Figure, Inspection, Loss, Preview, StageView, View};
