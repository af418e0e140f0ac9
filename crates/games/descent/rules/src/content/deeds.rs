//! Changes to the hero, and the rewards that are made of them.

use engine::content::Handle;
use serde::Deserialize;

use super::halts::Site;
use super::relics::Relic;

/// What clearing a stage gives.
#[derive(Deserialize)]
pub struct Reward {
    pub id: String,
    pub name: String,
    pub sprite: String,
    /// `deeds` in words.
    #[serde(skip)]
    pub text: String,
    pub danger: u8,
    pub weight: u32,
    /// A run's first stages draw only from these, if there are any, and no later stage does.
    #[serde(default)]
    pub is_opening: bool,
    pub deeds: Vec<Deed>,
}

engine::entry!(Reward, "reward");

/// One change to the hero.
#[derive(Deserialize)]
pub enum Deed {
    Health(i32),
    /// A percentage of most health.
    Heal(i32),
    /// The same, with what relics add to a camp's sleep.
    Rest(i32),
    MaxHealth(i32),
    Gold(i32),
    /// Gains the stake in gold so many times.
    Stake(i32),
    /// The next weapon.
    Hone,
    Relic,
    Curse,
    /// A choice among so many relics.
    Pick(i32),
    PickCurse(i32),
    /// The newest goes.
    LoseRelic,
    LoseCurse,
    Grant(Handle<Relic>),
    Vase(Fortune),
    /// So many of the next stage's game's own rewards, before it is played.
    Picks(u32),
    /// One of the Warden's twists, of the player's choice.
    Strike,
    /// The event takes the place of a later one on the map.
    Sequel(Handle<Site>),
}

/// What a vase did with the stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Fortune {
    Lost,
    Returned,
    Doubled,
}
