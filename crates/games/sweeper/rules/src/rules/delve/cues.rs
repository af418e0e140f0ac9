//! What sets tools off.
//!
//! Cues come in the order of an action's events, and each goes to the tools in the order of their taking.
//! What a tool does unaimed is no cue, so no two can feed each other.

use super::Delve;
use crate::content::{Kind, Tile, Trigger};
use crate::rules::action::Mark;
use crate::rules::event::Event;
use crate::rules::hall::Hall;
use crate::rules::sight::Sight;

/// What an action found, and has since changed.
#[derive(Clone, Copy, Debug)]
pub struct Before {
    pub hearts: u8,
    /// The mark on the face-down tile that was pressed.
    pub mark: Option<Mark>,
}

/// What a tool may want to know of the moment that sets it off.
#[derive(Clone, Copy, Default)]
pub(super) struct Cue {
    pub tile: Option<Tile>,
    pub monster: Option<Kind>,
    pub wasted: u8,
    /// How many monsters the action routed.
    pub routed: u32,
}

impl Delve {
    pub(super) fn set_off_tools(
        &mut self,
        hall: &mut Hall,
        mut before: Before,
        happened: &[Event],
        events: &mut Vec<Event>,
    ) {
        let mut cues = Vec::new();
        for event in happened {
            cues.extend(self.cues_in(*event, before, &hall.sight));
            if let Event::Fought { kind, hearts, .. } = *event {
                self.last_fight = Some(kind.strength);
                before.hearts = hearts;
            } else if let Event::Levelled { .. } = event {
                // A second level in one action wastes only what the first gave.
                before.hearts = 0;
            }
        }
        if happened
            .iter()
            .any(|event| matches!(event, Event::Collected { .. }))
        {
            let families = hall.sight.plan.families.iter();
            let ended = families
                .filter(|family| hall.sight.living(**family) == 0)
                .count();
            for _ in self.families_ended..ended {
                cues.push((Trigger::FamilyEnds, Cue::default()));
            }
            self.families_ended = ended;
        }
        if hall.sight.spare.is_some() && self.takings().spare.is_none() {
            cues.push((Trigger::Sweep, Cue::default()));
        }
        let routed = happened.iter().find_map(|event| match event {
            Event::Routed { tiles, .. } => Some(tiles.len()),
            _ => None,
        });
        for (trigger, mut cue) in cues {
            cue.routed = routed.unwrap_or(0);
            self.set_off(trigger, cue, hall, events);
        }
    }

    fn cues_in(&self, event: Event, before: Before, sight: &Sight) -> Vec<(Trigger, Cue)> {
        let at = |tile, kind| Cue {
            tile: Some(tile),
            monster: Some(kind),
            ..Cue::default()
        };
        let refill = Cue {
            wasted: before.hearts,
            ..Cue::default()
        };
        match event {
            Event::Fought { tile, kind, .. } => {
                let strength = kind.strength;
                let feats = [
                    (Trigger::Exact, strength == before.hearts),
                    (
                        Trigger::Called,
                        before.mark == Some(Mark::Strength(strength)),
                    ),
                    (
                        Trigger::Rising,
                        self.last_fight.is_some_and(|last| strength > last),
                    ),
                    (Trigger::Matching, self.last_fight == Some(strength)),
                    (Trigger::Master, kind.keeps_prize()),
                ];
                let done = feats.into_iter().filter(|(_, is_done)| *is_done);
                done.map(|(trigger, _)| (trigger, at(tile, kind))).collect()
            }
            Event::Collected { tile, kind, .. } if sight.plan.kin.contains(kind) => {
                vec![(Trigger::Quarry, at(tile, kind))]
            }
            // After the last fight, a refill would only put hearts by for nothing.
            _ if sight.spare.is_some() => Vec::new(),
            Event::Levelled { .. } => vec![(Trigger::Level, refill), (Trigger::Refill, refill)],
            Event::Healed { .. } => vec![(Trigger::Refill, refill)],
            _ => Vec::new(),
        }
    }
}
