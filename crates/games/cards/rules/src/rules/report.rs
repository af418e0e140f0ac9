//! What an expedition has amounted to: its score, statistics, achievements and digest.

use std::collections::BTreeSet;

use engine::{Achievement, Digest, Outcome, Report, Stat};

use super::{Cards, Ending};
use crate::content::Breed;
use crate::{Card, TOP_LEVEL};

const POINTS_A_COPY: u32 = 10;
/// For each step of difficulty, easy being the first.
const POINTS_FOR_A_WIN: u32 = 1000;

#[derive(Clone, Debug, Default)]
pub struct Deeds {
    pub turns: u32,
    pub rooms: u32,
    pub plays: u32,
    pub kills: u32,
    /// The health of all that has been killed.
    pub bounty: u32,
    /// By one card.
    pub most_kills: u32,
    pub combos: u32,
    pub reshuffles: u32,
    pub bonfires: u32,
    pub merges: u32,
    pub locks: u32,
    pub caught_thief: bool,
    pub opened_lair: bool,
    pub finds: Vec<Card>,
    cards_met: BTreeSet<Card>,
    enemies_met: Vec<&'static Breed>,
}

impl Deeds {
    pub fn meet_card(&mut self, card: Card) {
        self.cards_met.insert(card.at_level(1).with_seal(false));
    }

    pub fn meet_enemy(&mut self, breed: &'static Breed) {
        if !self.enemies_met.contains(&breed) {
            self.enemies_met.push(breed);
        }
    }

    /// What was found, counted in level 1 cards.
    pub fn haul(&self) -> u32 {
        self.finds.iter().map(|card| card.copies()).sum()
    }
}

#[rustfmt::skip]
pub const ACHIEVEMENTS: &[Achievement] = &[
    Achievement::new("win", "cards.dealer", "Beat the house", "Kill the Dealer."),
    Achievement::new("win_normal", "ui.star", "Raising the stakes", "Kill the Dealer on normal or above."),
    Achievement::new("win_hard", "ui.trophy", "High roller", "Kill the Dealer on hard or above."),
    Achievement::new("win_brutal", "ui.skull", "Broke the bank", "Kill the Dealer on brutal."),
    Achievement::new("cash_out", "cards.ladder", "Quit while ahead", "Climb a ladder after finding 20 cards."),
    Achievement::new("close_call", "cards.face_rope", "By a thread", "Get out alive with 5 health or less."),
    Achievement::new("triple", "cards.face_firepot", "Three of a kind", "Kill three enemies with one card."),
    Achievement::new("combos", "cards.face_maul", "Following suit", "Land ten combos in one expedition."),
    Achievement::new("top_level", "cards.face_hone", "Ace", "Merge at a bonfire and hold a level 4 card."),
    Achievement::new("locks", "cards.face_key", "Safe-cracker", "Open two locks in one expedition."),
    Achievement::new("thief", "cards.filcher", "Caught cheating", "Kill a filcher that has robbed you."),
    Achievement::new("cold", "cards.bonfire", "Cold deck", "Kill the Dealer after resting at most once."),
];

impl Cards {
    pub(crate) fn outcome_as(&self, cause: String) -> Outcome {
        let won = self.ending.is_some_and(Ending::is_win);
        let is_safe = self.ending.is_some_and(Ending::is_safe);
        let loot = u32::from(is_safe) * POINTS_A_COPY * self.deeds.haul();
        let win = u32::from(won) * POINTS_FOR_A_WIN * (u32::from(self.course.plan.tier) + 1);
        let score = self.deeds.bounty + loot + win;
        Outcome { won, score, cause }
    }

    pub(crate) fn summary(&self) -> Report {
        let deeds = &self.deeds;
        let cards = deeds.cards_met.iter().map(|card| card.kind().codex_id());
        let enemies = deeds.enemies_met.iter().map(|breed| breed.codex_id());
        let ids = ACHIEVEMENTS.iter().map(|achievement| achievement.id);
        Report {
            stats: vec![
                Stat::new("Turns", deeds.turns),
                Stat::new("Enemies killed", deeds.kills),
                Stat::new("Cards played", deeds.plays),
                Stat::new("Cards found", deeds.finds.len() as u32),
                Stat::new("Combos", deeds.combos),
                Stat::new("Reshuffles", deeds.reshuffles),
                Stat::new("Bonfires", deeds.bonfires),
                Stat::new("Merges", deeds.merges),
            ],
            met: cards.chain(enemies).collect(),
            achievements: ids.filter(|id| self.has_earned(id)).collect(),
            assisted: false,
        }
    }

    fn has_earned(&self, achievement: &str) -> bool {
        let (deeds, tier) = (&self.deeds, self.course.plan.tier);
        let won = self.ending == Some(Ending::BossKilled);
        let got_out = matches!(self.ending, Some(Ending::Climbed | Ending::Roped));
        let holds_top_level = || self.piles.deck().any(|card| card.level() == TOP_LEVEL);
        match achievement {
            "win" => won,
            "win_normal" => won && tier >= 1,
            "win_hard" => won && tier >= 2,
            "win_brutal" => won && tier >= 3,
            "cash_out" => self.ending == Some(Ending::Climbed) && deeds.finds.len() >= 20,
            "close_call" => got_out && self.hero.health <= 5,
            "triple" => deeds.most_kills >= 3,
            "combos" => deeds.combos >= 10,
            "top_level" => deeds.merges > 0 && holds_top_level(),
            "locks" => deeds.locks >= 2,
            "thief" => deeds.caught_thief,
            "cold" => won && deeds.bonfires <= 1,
            _ => false,
        }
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
            &piles.pack,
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
