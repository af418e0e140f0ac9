//! What an expedition has amounted to: its score, statistics, achievements and digest.

use engine::content::HandleSet;
use engine::{Digest, Outcome, Report, Stat};

use super::ending::Ending;
use super::state::Cards;
use crate::content::{Card, TOP_LEVEL};

const POINTS_A_COPY: u32 = 10;
/// For each step of difficulty, easy being the first.
const POINTS_FOR_A_WIN: u32 = 1000;

engine::achievements! { of Cards:
    "win", "cards.dealer", "Beat the house", "Kill the Dealer.",
        |run| run.has_killed_boss();
    "win_normal", "ui.star", "Raising the stakes", "Kill the Dealer on normal or above.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 1;
    "win_hard", "ui.trophy", "High roller", "Kill the Dealer on hard or above.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 2;
    "win_brutal", "ui.skull", "Broke the bank", "Kill the Dealer on brutal.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 3;
    "cash_out", "cards.ladder", "Quit while ahead", "Climb a ladder after finding 20 cards.",
        |run| run.ending == Some(Ending::Climbed) && run.deeds.finds.len() >= 20;
    "close_call", "cards.face_rope", "By a thread", "Get out alive with 5 health or less.",
        |run| matches!(run.ending, Some(Ending::Climbed | Ending::Roped)) && run.hero.health <= 5;
    "triple", "cards.face_firepot", "Three of a kind", "Kill three enemies with one card.",
        |run| run.deeds.most_kills >= 3;
    "combos", "cards.face_maul", "Following suit", "Land ten combos in one expedition.",
        |run| run.deeds.combos >= 10;
    "top_level", "cards.face_hone", "Ace", "Merge at a bonfire and hold a level 4 card.",
        |run| run.deeds.merges > 0 && run.piles.deck().any(|card| card.level() == TOP_LEVEL);
    "locks", "cards.face_key", "Safe-cracker", "Open two locks in one expedition.",
        |run| run.deeds.locks >= 2;
    "thief", "cards.filcher", "Caught cheating", "Kill a filcher that has robbed you.",
        |run| run.deeds.caught_thief;
    "cold", "cards.bonfire", "Cold deck", "Kill the Dealer after resting at most once.",
        |run| run.has_killed_boss() && run.deeds.bonfires <= 1;
}

pub(crate) fn report(game: &Cards) -> Report {
    let deeds = &game.deeds;
    let cards = deeds.cards_met.codex_ids(&game.ruleset.kinds);
    let enemies = deeds.enemies_met.codex_ids(&game.ruleset.breeds);
    Report {
        stats: vec![
            Stat::new("turns", "Turns", deeds.turns),
            Stat::new("enemies_killed", "Enemies killed", deeds.kills),
            Stat::new("cards_played", "Cards played", deeds.plays),
            Stat::new("cards_found", "Cards found", deeds.finds.len() as u32),
            Stat::new("combos", "Combos", deeds.combos),
            Stat::new("reshuffles", "Reshuffles", deeds.reshuffles),
            Stat::new("bonfires", "Bonfires", deeds.bonfires),
            Stat::new("merges", "Merges", deeds.merges),
        ],
        met: cards.chain(enemies).collect(),
        build: game.build(),
        achievements: earned(game),
        assisted: false,
    }
}

impl Cards {
    pub(crate) fn outcome_as(&self, cause: String) -> Outcome {
        let won = self.ending.is_some_and(Ending::is_win);
        let is_safe = self.ending.is_some_and(Ending::is_safe);
        let loot = u32::from(is_safe) * POINTS_A_COPY * self.deeds.haul();
        let win = u32::from(won) * POINTS_FOR_A_WIN * (u32::from(self.course.plan.tier) + 1);
        let score = self.deeds.bounty + loot + win;
        Outcome { won, score, cause }
    }

    /// The kinds of card that are held now, and that the starting deck lacked.
    fn build(&self) -> Vec<String> {
        let mut gained = HandleSet::default();
        for card in self.piles.all() {
            if !self.carried().iter().any(|own| own.is_same_kind(card)) {
                gained.insert(card.handle());
            }
        }
        gained.codex_ids(&self.ruleset.kinds).collect()
    }

    fn has_killed_boss(&self) -> bool {
        matches!(self.ending, Some(Ending::BossKilled(_)))
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        let (hero, piles, deeds) = (&self.hero, &self.piles, &self.deeds);
        digest.bits(self.seed.0).number(self.in_camp);
        for number in [
            hero.at.x,
            hero.at.y,
            hero.health,
            hero.shield,
            hero.thorns,
            hero.honed,
        ] {
            digest.number(number);
        }
        for number in [deeds.turns, deeds.bounty, deeds.reshuffles, deeds.bonfires] {
            digest.number(number);
        }
        let hand = piles.hand.into_iter().flatten().collect();
        for pile in [
            &hand,
            &piles.draw,
            &piles.discards,
            &piles.spare,
            &piles.spent,
        ] {
            digest.text(&Card::write_deck(pile));
        }
        for enemy in &self.enemies {
            digest.number(enemy.id).number(enemy.health);
            digest.number(enemy.at.x).number(enemy.at.y);
        }
    }
}
