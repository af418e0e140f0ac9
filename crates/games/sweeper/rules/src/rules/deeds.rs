//! The tallies behind statistics, achievements and the toll.

use engine::Millis;

use super::event::Event;

/// What the player has done on this board, beyond what the board shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub began: Millis,
    pub latest: Millis,
    pub hints: u32,
    pub marks: u32,
    pub slain: u32,
    /// Refills taken at exactly no hearts.
    pub perfect_refills: u32,
    /// Hearts left over at refills. Heals tidied away after the last fight waste nothing.
    pub wasted_before_last_fight: u32,
    wasted_since: u32,
}

impl Deeds {
    pub fn beginning_at(at: Millis) -> Self {
        Self {
            began: at,
            latest: at,
            ..Self::default()
        }
    }

    /// `hearts` is how many the hero had before the action.
    pub fn note(&mut self, at: Millis, hearts: u8, events: &[Event]) {
        self.latest = at;
        for event in events {
            match event {
                Event::Marked { mark: Some(_), .. } => self.marks += 1,
                Event::Fought { kind, .. } if kind.strength > 0 => {
                    self.slain += 1;
                    self.wasted_before_last_fight += std::mem::take(&mut self.wasted_since);
                }
                Event::Routed { tiles, .. } => self.slain += tiles.len(),
                Event::Arrived { .. } => self.wasted_since = 0,
                Event::Healed { .. } | Event::Levelled { .. } => {
                    self.perfect_refills += u32::from(hearts == 0);
                    self.wasted_since += u32::from(hearts);
                }
                _ => {}
            }
        }
    }
}
