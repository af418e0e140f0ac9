//! What a charm can do besides giving stats: grow with something, or answer an event.

use engine::content::Handle;
use serde::Deserialize;

use super::items::Item;
use super::stat::Stat;
use super::stats::Stats;

/// How many a hero holds, where there are stakes.
pub const CHARM_SLOTS: usize = 5;
/// A scaling counts no more steps than this, which keeps the sums from overflowing.
const MOST_STEPS: i32 = 100;

/// So much for every so many of something.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    pub every: std::num::NonZeroU8,
    pub of: Measure,
    pub gives: Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Measure {
    /// The bearer's own, before any scaling, so that two charms cannot feed each other.
    Own(Stat),
    Streak,
    Pot,
    Coins,
    Snuffed,
}

/// The amounts of the measures that are not stats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fortunes {
    pub streak: i32,
    pub pot: i32,
    pub coins: i32,
    pub snuffed: i32,
}

impl Fortunes {
    /// What the scalings of these charms add to `own`, which already holds their plain stats.
    pub fn bonus(self, own: &Stats, charms: impl IntoIterator<Item = Handle<Item>>) -> Stats {
        let mut bonus = Stats::default();
        for scaling in charms.into_iter().flat_map(|charm| &charm.get().scales) {
            bonus += scaling.bonus(own, self);
        }
        bonus
    }
}

impl Scaling {
    fn bonus(&self, own: &Stats, fortunes: Fortunes) -> Stats {
        let amount = match self.of {
            Measure::Own(stat) => own[stat],
            Measure::Streak => fortunes.streak,
            Measure::Pot => fortunes.pot,
            Measure::Coins => fortunes.coins,
            Measure::Snuffed => fortunes.snuffed,
        };
        let steps = amount / i32::from(self.every.get());
        self.gives.times(steps.clamp(0, MOST_STEPS))
    }
}

/// No effect raises a trigger, so they cannot chain. Charms answer in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    Win,
    /// A win that grew the pot.
    RiskyWin,
    /// A win behind a door that gave less than half.
    LongShot,
    /// A win after refusing to flee.
    Comeback,
    Flight,
    /// A lost fight that was not the last.
    Defeat,
    Camp,
}
