//! Crypt as one stage of a journey: a few fights in a row, or in an edition without room fights, a small floor.

mod floor;
mod kit;
mod modifiers;
mod progress;
mod setup;
pub mod state;
mod verbs;

use engine::content::Handle;
use engine::{Digest, Seed, StageEntry, StageExit};

pub use self::modifiers::MODIFIERS;
pub use self::verbs::{HERO_TARGET, MOMENTS, VERBS, moments_of};
use super::enemy::Enemy;
use super::state::Crypt;
use crate::content::{Quirk, Ruleset, Twist};

impl Crypt {
    pub(crate) fn begin_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        match &ruleset.stage {
            Some(numbers) => Self::begin_room_stage(ruleset, numbers, seed, entry),
            None => Self::begin_floor_stage(ruleset, seed, entry),
        }
    }

    pub(crate) fn journey_health(&self) -> u32 {
        match self.stage {
            Some(_) => self.hero.health as u32,
            None => self.exchanged_health(),
        }
    }

    pub(crate) fn takings(&self) -> Option<StageExit> {
        self.ending?;
        let Some(stage) = &self.stage else {
            return Some(self.floor_takings());
        };
        Some(StageExit {
            health: self.journey_health(),
            gold: self.hero.gold as u32,
            finds: Vec::new(),
            cleared: self.has_won(),
            kit: self.pack_kit(),
            leaks: stage.has_leaked,
        })
    }

    #[inline]
    pub(crate) fn wards(&self) -> i32 {
        self.stage.as_ref().map_or(0, |stage| stage.wards)
    }

    #[inline]
    pub(crate) fn twists(&self) -> &[Handle<Twist>] {
        &self.course.twists
    }

    /// Its kind's, and those that twists give it.
    #[inline]
    pub(crate) fn quirks_of(&self, enemy: &Enemy) -> impl Iterator<Item = Quirk> {
        let (is_boss, leads) = (enemy.kind.is_boss(), enemy.part.leads);
        let given = self.twists().iter().flat_map(move |twist| match is_boss {
            true => [twist.bosses, None],
            false => [twist.everyone, twist.leader.filter(|_| leads)],
        });
        enemy
            .kind
            .get()
            .quirks
            .iter()
            .copied()
            .chain(given.flatten())
    }

    #[inline]
    pub(crate) fn has_quirk(&self, enemy: &Enemy, wanted: Quirk) -> bool {
        self.quirks_of(enemy).any(|quirk| quirk == wanted)
    }

    pub(crate) fn feed_stage(&self, digest: &mut Digest) {
        let Some(stage) = &self.stage else {
            return;
        };
        digest
            .number(stage.wards)
            .number(u32::from(stage.has_leaked));
        digest
            .number(u32::from(stage.fights_won))
            .number(u32::from(stage.picks_owed));
        for enemy in &self.floor.enemies {
            digest
                .number(enemy.part.escapes_in)
                .number(u32::from(enemy.part.is_exposed));
            digest.number(u32::from(enemy.intent.is_opening()));
        }
    }
}
