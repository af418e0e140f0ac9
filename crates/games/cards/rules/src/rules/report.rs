//! What an expedition has amounted to: its score, statistics, achievements and digest.

use engine::content::HandleSet;
use engine::{Digest, Outcome, Report, Stat};

use super::ending::Ending;
use super::state::Cards;
use crate::content::{Card, TOP_LEVEL};

const POINTS_A_COPY: u32 = 10;
/// For each step of difficulty, easy being the first.
const POINTS_FOR_A_WIN: u32 = 1000;

engine::achievements! { of Cards, with locks:
    "win", "cards.dealer", "Beat the house", "Kill the last boss.",
        |run| run.has_killed_boss();
    "win_normal", "ui.star", "Raising the stakes", "Kill the last boss on normal or above.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 1;
    "win_hard", "ui.trophy", "High roller", "Kill the last boss on hard or above.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 2;
    "win_brutal", "ui.skull", "Broke the bank", "Kill the last boss on brutal.",
        |run| run.has_killed_boss() && run.course.plan.tier >= 3;
    "cash_out", "cards.ladder", "Quit while ahead", "Climb a ladder after finding 20 cards, or beating two bosses.",
        |run| run.ending == Some(Ending::Climbed) && (run.deeds.finds.len() >= 20 || run.deeds.bosses >= 2);
    "close_call", "cards.face_rope", "By a thread", "Get out alive with 5 health or less.",
        |run| matches!(run.ending, Some(Ending::Climbed | Ending::Roped)) && run.hero.health <= 5;
    "triple", "cards.face_firepot", "Three of a kind", "Kill three enemies with one card.",
        |run| run.deeds.most_kills >= 3;
    "combos", "cards.face_maul", "Following suit", "Land 130 combos or chained cards in one run.",
        |run| run.deeds.combos >= 130;
    "top_level", "cards.face_hone", "Ace", "Make a merge and hold a level 4 card.",
        |run| run.deeds.merges > 0 && run.piles.deck().any(|card| card.level() == TOP_LEVEL);
    "locks", "cards.face_key", "Safe-cracker", "Open two locks in one expedition.",
        |run| run.deeds.locks >= 2;
    "thief", "cards.filcher", "Caught cheating", "Kill an enemy that has taken a card of yours.",
        |run| run.deeds.caught_thief;
    "cold", "cards.bonfire", "Cold deck", "Kill the last boss after resting at most once.",
        |run| run.has_killed_boss() && run.deeds.bonfires <= 1;
    "long_chain", "cards.face_encore", "Straight flush", "Play a chain of five cards.",
        |run| run.deeds.longest_chain >= 5;
    "gatherer", "cards.face_juggle", "Fifty-two pickup", "Pick up 52 cards from the floor in one run.",
        |run| run.deeds.gathered >= 52;
    "helpers", "cards.face_terrier", "Full house", "Have three helpers at once.",
        |run| run.deeds.most_helpers >= 3;
    "pit", "cards.pit", "Ace in the hole", "Push or pull an enemy into a pit.",
        |run| run.deeds.used_pit;
    "sentinel", "cards.face_buckler", "Stand pat", "Kill the last boss with the Sentinel's deck.",
        |run| run.has_won_with("sentinel");
    "poacher", "cards.face_snare", "Card up the sleeve", "Kill the last boss with the Poacher's deck.",
        |run| run.has_won_with("poacher");
    "lean", "cards.bonfire", "Short deck", "Kill the last boss with ten cards or fewer in a drafted deck.",
        |run| run.has_killed_boss() && run.is_drafted() && run.piles.all().count() <= 10;
}

pub(crate) fn report(game: &Cards) -> Report {
    let deeds = &game.deeds;
    let cards = deeds.cards_met.codex_ids(&game.ruleset.kinds);
    let enemies = deeds.enemies_met.codex_ids(&game.ruleset.breeds);
    let deck = game.course.named_deck.map(|deck| deck.codex_id());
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
        met: cards.chain(enemies).chain(deck).collect(),
        build: game.build(),
        achievements: earned(game),
        assisted: false,
    }
}

impl Cards {
    pub(crate) fn outcome_as(&self, cause: String) -> Outcome {
        let won = self.ending.is_some_and(Ending::is_win);
        let is_safe = self.ending.is_some_and(Ending::is_safe);
        let score = match (self.is_drafted(), is_safe) {
            (true, true) => self.points(),
            (true, false) => self.points() / 2,
            (false, _) => {
                let loot = u32::from(is_safe) * POINTS_A_COPY * self.deeds.copies_found();
                let win =
                    u32::from(won) * POINTS_FOR_A_WIN * (u32::from(self.course.plan.tier) + 1);
                self.deeds.bounty + loot + win
            }
        };
        Outcome { won, score, cause }
    }

    /// What a drafted run has earned so far, for depth, bosses and speed.
    pub(crate) fn points(&self) -> u32 {
        let (Some(scoring), deeds) = (&self.ruleset.tuning.scoring, &self.deeds) else {
            return 0;
        };
        let depth = scoring.room * deeds.cleared + scoring.floor * u32::from(self.floor);
        let bosses = scoring.boss * (1..=deeds.bosses).sum::<u32>();
        depth + bosses + scoring.turn * deeds.turns_saved
    }

    /// The kinds that are held now, and were picked or else are not in the starting deck.
    fn build(&self) -> Vec<String> {
        let is_among = |pile: &[Card], card| pile.iter().any(|other| other.is_same_kind(card));
        let mut gained = HandleSet::default();
        for card in self.piles.all() {
            let is_gained = match self.is_drafted() {
                true => is_among(&self.deeds.finds, card),
                false => !is_among(&self.course.deck, card),
            };
            if is_gained {
                gained.insert(card.handle());
            }
        }
        gained.codex_ids(&self.ruleset.kinds).collect()
    }

    fn has_won_with(&self, deck: &str) -> bool {
        self.has_killed_boss() && self.course.named_deck.is_some_and(|named| named.id == deck)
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
        let hand = piles.held().collect();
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
        if self.is_drafted() {
            self.feed_draft(digest);
        }
        if self.terms().is_some() {
            self.feed_gauntlet(digest);
        }
    }

    fn feed_draft(&self, digest: &mut Digest) {
        let (piles, fight) = (&self.piles, &self.fight);
        digest.number(self.floor).number(self.points());
        digest.number(self.prompts.len() as u32).number(fight.haste);
        digest.number(fight.chain.map_or(0, |chain| chain.length));
        digest.number(fight.pinned.map_or(0, |(_, turns)| turns));
        digest.number(fight.banned.map_or(0, |(_, turns)| turns));
        for pile in [&piles.powers, &piles.resting, &self.deeds.finds] {
            digest.text(&Card::write_deck(pile));
        }
        for lying in &piles.lying {
            digest.text(&lying.card.to_string()).number(lying.health);
            digest.number(lying.at.x).number(lying.at.y);
        }
    }
}
