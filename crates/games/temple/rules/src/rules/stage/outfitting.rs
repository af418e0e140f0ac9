//! The start of a stage that is played for tolls.

use engine::{KitPiece, Seed, StageEntry};

use crate::content::{Footing, Law, Ruleset, StageRules};
use crate::rules::dealer::Dealer;
use crate::rules::lava::Lava;
use crate::rules::mode::Route;
use crate::rules::state::Temple;
use crate::rules::visit::Visit;

impl Temple {
    pub(super) fn for_tolls(
        ruleset: &'static Ruleset,
        rules: &'static StageRules,
        seed: Seed,
        entry: &StageEntry,
    ) -> Self {
        let visit = visit(rules, entry);
        let route = Route::Stage {
            dealer: Dealer::new(seed, visit.footing.first.into()),
            chambers: visit.chambers,
        };
        let mut game = Self::before_first_room(ruleset, seed, entry.difficulty, route);
        game.pace = rules.pace.into();
        game.mana = game.mana.saturating_add_signed(entry.modifiers.get("mana"));
        game.lava = match visit.has(Law::Budget) {
            true => Lava::Counting { moves_left: 0 },
            false => Lava::Held { lead: 0 },
        };
        game.kit.lent = visit
            .twists
            .iter()
            .filter_map(|twist| twist.lends)
            .collect();
        for piece in &entry.kit {
            game.take_back(piece);
        }
        game.visit = Some(visit);

        let events = &mut Vec::new();
        game.keep_lava_off(0);
        match entry.picks {
            0 => game.climb_on(events),
            picks => game.open_shop(picks, events),
        }
        game.settle_turn(events);
        game
    }

    fn take_back(&mut self, piece: &KitPiece) {
        if let Some(tool) = self.ruleset.tools.named(&piece.id) {
            self.receive_tool(tool);
        } else if let Some(blessing) = self.ruleset.blessings.named(&piece.id)
            && self.kit.has_room_for_blessing(self.ruleset)
            && !self.kit.blessings.contains(&blessing)
        {
            self.kit.blessings.push(blessing);
        }
    }
}

fn visit(rules: &'static StageRules, entry: &StageEntry) -> Visit {
    let modifier = |name: &str| entry.modifiers.get(name);
    let boss = u32::try_from(modifier("boss")).unwrap_or(0);
    let guardian = nth(&rules.guardians, boss);
    let toll = match guardian {
        Some(_) => rules.toll.guardian,
        None => rules.toll.usual,
    };
    let percent = |name| (100 + modifier(name).clamp(-100, 1000)).unsigned_abs();
    let chambers = rules.chambers[entry.length.min(3) as usize];
    let twists = rules.twists.iter();
    Visit {
        rules,
        footing: guardian
            .or((entry.length == 0).then_some(rules.first_lesson))
            .or(nth(&rules.depths, entry.depth))
            .unwrap_or(rules.depths[0]),
        twists: twists.filter(|twist| modifier(&twist.id) > 0).collect(),
        chambers: chambers.max(1).into(),
        has_seal: guardian.is_some(),
        health: entry.health.max(1),
        max_health: entry.max_health,
        wards: 0,
        toll: ((u32::from(toll) * percent("pressure") + 50) / 100).max(1),
        is_burnt: false,
        gold_percent: percent("gold"),
        last_tool_used: None,
    }
}

/// Counted from 1. The last stands for any beyond it.
fn nth(footings: &[Footing], number: u32) -> Option<Footing> {
    let index = (number as usize).min(footings.len()).checked_sub(1)?;
    Some(footings[index])
}
