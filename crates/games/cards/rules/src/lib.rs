//! Internal to Undercroft: the rules of Cards, a crawler in which cards are the only resource.
//!
//! An expedition carries a deck into one dungeon and ends at the boss, at a ladder or in death.
//! The [`Stash`] keeps the cards between expeditions. Fights have no dice but the shuffle: each
//! enemy shows its [`Intent`] a turn ahead, and a [`Forecast`] says exactly what a card will do.

mod about;
mod action;
mod aim;
mod bots;
mod card;
pub mod career;
mod collection;
pub mod content;
mod enemy;
mod event;
mod game;
mod generate;
mod hero;
mod piles;
mod rules;
mod show;
mod stash;
mod tile;
mod view;

pub use about::on_loan;
pub use action::{Action, Refusal};
pub use aim::{Field, Forecast, Hit};
pub use card::{BadCard, Card, TOP_LEVEL};
pub use collection::{BadEdit, Collection, DECK_LIMIT, Edit};
pub use enemy::{Enemy, EnemyId, Intent};
pub use event::{Event, Foe, Harm, Style};
pub use hero::Hero;
pub use piles::HAND_SIZE;
pub use rules::{Cards, Ending};
pub use stash::Stash;
pub use tile::Tile;
pub use view::{Errand, Inspection, View};
