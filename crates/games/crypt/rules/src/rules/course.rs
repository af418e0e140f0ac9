//! The course of a run: which floors it has, how large and how hard.

use std::sync::Arc;

use engine::content::Handle;
use engine::{BadOptions, Difficulty, Options};

use super::generate::Plan;
use crate::content::{Challenge, Decree, Effect, HeroKind, Ruleset, Size, Theme, Twist};

/// The option that names one of the tuning's sizes.
pub const SIZE_KEY: &str = "size";
/// The option that names one of the heroes, in an edition that has any.
pub const HERO_KEY: &str = "hero";

/// What is settled before the first turn.
#[derive(Clone, Debug)]
pub struct Course {
    pub hero: Option<Handle<HeroKind>>,
    pub size: &'static Size,
    pub rooms: u8,
    pub difficulty: Difficulty,
    pub challenge: &'static Challenge,
    pub first_floor: i32,
    pub last_floor: i32,
    /// The last floor ends in the Warden, not in stairs.
    pub warden: bool,
    /// Those of a stage's modifiers, or of the locks.
    pub effects: Vec<Effect>,
    pub twists: Arc<[Handle<Twist>]>,
}

impl Course {
    pub fn from_options(ruleset: &'static Ruleset, options: &Options) -> Result<Self, BadOptions> {
        let (sizes, wanted) = (&ruleset.tuning.sizes, options.get(SIZE_KEY));
        let unknown =
            || BadOptions::unknown(SIZE_KEY, wanted, sizes.iter().map(|size| size.id.as_str()));
        let size = sizes
            .iter()
            .find(|size| size.id == wanted)
            .ok_or_else(unknown)?;
        let hero = match options.get(HERO_KEY) {
            "" => ruleset.heroes.iter().next(),
            wanted => {
                let ids = ruleset.heroes.iter().map(|hero| hero.get().id.as_str());
                let unknown = || BadOptions::unknown(HERO_KEY, wanted, ids);
                Some(ruleset.heroes.named(wanted).ok_or_else(unknown)?)
            }
        };
        let (mut effects, mut twists) = (Vec::new(), Vec::new());
        for decree in ruleset.ladder.rules(options) {
            match *decree {
                Decree::Effect(effect) => effects.push(effect),
                Decree::Twist(twist) => {
                    effects.extend(&twist.effects);
                    twists.push(twist);
                }
                Decree::Boon(_) | Decree::Skill(_) => {}
            }
        }
        Ok(Self {
            hero,
            size,
            rooms: size.rooms,
            difficulty: options.difficulty(),
            challenge: ruleset.tuning.challenge(options.difficulty()),
            first_floor: 1,
            last_floor: ruleset.tuning.floors,
            warden: true,
            effects,
            twists: twists.into(),
        })
    }

    pub fn plan(&self, number: i32, theme: Handle<Theme>) -> Plan {
        let warden = self.warden && number == self.last_floor;
        Plan {
            number,
            theme,
            size: self.size,
            // The way to the Warden is kept short.
            rooms: if warden {
                self.rooms.min(7)
            } else {
                self.rooms
            },
            warden,
        }
    }
}
