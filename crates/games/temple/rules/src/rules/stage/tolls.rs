//! The lava in a stage that is played for tolls, and what the hero leaves with.

use engine::{KitPiece, Millis, StageExit};
use rush::Solver;

use crate::rules::event::{Event, StageEvent};
use crate::rules::lava::{self, Lava};
use crate::rules::state::{Location, Temple};
use crate::rules::visit::Visit;

/// A budget that follows a burn allows for this many moves beside the best.
const SPARE_AFTER_BURN: u32 = 2;

impl Temple {
    /// Leaves lead enough for a chamber of this par, however the last one went.
    pub(in crate::rules) fn keep_lava_off(&mut self, par: u32) {
        let Some(visit) = &self.visit else { return };
        if let Lava::Counting { moves_left } = &mut self.lava {
            *moves_left = (*moves_left).max(visit.footing.spare.max(1).into());
        } else if let Some(lead) = self.lava.lead(self.now) {
            let rules = &self.ruleset.numbers.lava;
            let least = Millis::from(visit.rules.head_start) * 1000
                + lava::gain(rules, par, 0, 0, visit.footing.lead.into());
            self.lava.fall_back(least.saturating_sub(lead));
        }
    }

    /// Takes the lava's toll, and says whether the hero lives through it. Outside such a stage nobody does.
    pub(in crate::rules) fn survive_burn(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(visit) = &mut self.visit else {
            return false;
        };
        if visit.wards > 0 {
            visit.wards -= 1;
            events.push(Event::Stage(StageEvent::Warded));
        } else {
            let paid = visit.toll.min(visit.health);
            visit.health -= paid;
            visit.is_burnt = true;
            events.push(Event::Stage(StageEvent::Tolled(paid)));
        }
        let (lives, respite) = (visit.health > 0, visit.rules.respite);
        if lives {
            self.lead_out(respite, events);
        }
        lives
    }

    /// The lava falls back and the oracle shows the way, so that a chamber which cannot be solved costs one toll.
    fn lead_out(&mut self, (flat, per_move): (u8, u8), events: &mut Vec<Event>) {
        let mut to_go = 0;
        if let Location::Chamber(chamber) = &mut self.location {
            if chamber.position.is_dead_end && chamber.restart().is_ok() {
                events.push(Event::Restarted);
            }
            chamber.answers_owed = u32::MAX;
            to_go = Solver::new().fewest_moves(chamber.board()).unwrap_or(0);
        }
        let seconds = u32::from(flat) + u32::from(per_move) * to_go;
        self.lava = match self.lava {
            Lava::Counting { .. } => Lava::Counting {
                moves_left: to_go + SPARE_AFTER_BURN,
            },
            _ => Lava::Rising {
                arrives_at: self.now.saturating_add(seconds.max(1) * 1000),
            },
        };
        self.give_answer_owed(events);
    }

    pub(super) fn exit_after_tolls(&self, visit: &Visit) -> Option<StageExit> {
        let cleared = self.ending()?.won;
        let blessings = self.kit.blessings.iter().map(|blessing| &blessing.id);
        let tools = self.kit.tools.iter().flatten().map(|tool| &tool.id);
        let piece = |id: &String| KitPiece {
            id: id.clone(),
            traits: Vec::new(),
        };
        let mana = self.mana.min(self.ruleset.numbers.mana.most);
        let gold = u32::from(visit.rules.gold_per_chamber) * self.cleared + mana;
        Some(StageExit {
            health: visit.health,
            gold: gold * visit.gold_percent / 100,
            finds: Vec::new(),
            cleared,
            kit: blessings.chain(tools).map(piece).collect(),
            leaks: visit.is_burnt,
        })
    }
}
