//! One place on the map.

use engine::content::Handle;

use crate::content::{Act, Badge, Badged, Boss, Kind, Reward, Ruleset, Site, Twist};

#[derive(Clone, Copy)]
pub struct Node {
    pub venue: Venue,
    /// Lanes of the next row.
    pub next: &'static [u8],
}

#[derive(Clone, Copy)]
pub enum Venue {
    Stage(Trial),
    Halt(Handle<Site>),
}

/// A stage as the map has it.
#[derive(Clone, Copy)]
pub struct Trial {
    pub kind: Kind,
    pub act: Handle<Act>,
    pub depth: u32,
    pub danger: u8,
    pub twist: Option<Handle<Twist>>,
    pub boss: Option<&'static Boss>,
    pub reward: Option<Handle<Reward>>,
}

impl Trial {
    /// Its boss's, or else that of its game's plain stages.
    pub fn badge(&self, ruleset: &'static Ruleset) -> Badge {
        let (about, terms) = (self.kind.about(), &ruleset.games[self.kind]);
        let plain = Badge {
            id: about.id,
            sprite: about.emblem,
            name: &terms.name,
            text: &terms.text,
        };
        self.boss.map_or(plain, Badged::badge)
    }
}

impl Node {
    pub fn trial(&self) -> Option<Trial> {
        match self.venue {
            Venue::Stage(trial) => Some(trial),
            Venue::Halt(_) => None,
        }
    }

    pub fn game(&self) -> Option<Kind> {
        self.trial().map(|trial| trial.kind)
    }
}
