//! What a lock or a challenge does to a run.

use engine::content::Handle;
use serde::Deserialize;

use super::items::Item;
use super::stage::Law;
use super::stats::Stats;
use super::worlds::Rank;

#[derive(Debug, Deserialize)]
pub enum Decree {
    /// Added to every monster of a rank.
    Foes(Rank, Stats),
    Hero(Stats),
    Law(Law),
    /// The hero begins with it.
    Item(Handle<Item>),
}
