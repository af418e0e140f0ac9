//! What a run has amounted to: score, statistics, achievements and the check value.

use engine::{Difficulty, Digest, Outcome, Report, Stat};

use super::state::{Crypt, Ending};
use crate::content::SKILL_SLOTS;

engine::achievements! {
    of Crypt, with locks:
    "halfway", "crypt.stairs", "Six Feet Under", "Reach floor 6.",
        |run| run.floor.number >= 6;
    "warden", "crypt.red_key", "Gaol Break", "Defeat the Warden.",
        |run| run.has_won();
    "thirsty", "crypt.potion", "Dry Run", "Win having drunk at most three potions.",
        |run| run.has_won() && run.ledger.potions <= 3;
    "dirk", "crypt.dirk", "Small Mercy", "Win with a dirk in hand.",
        |run| run.has_won() && run.hero.weapon.tier() == 1;
    "flawless", "crypt.ward", "Not a Scratch", "Finish four floors of one run without losing health.",
        |run| run.ledger.flawless_floors >= 4;
    "friendly_fire", "crypt.archer", "After You", "Have enemies kill fifteen of their own in one run.",
        |run| run.ledger.friendly_kills >= 15;
    "dancer", "crypt.boon_matador", "Footwork", "Dodge 100 marked attacks in one run.",
        |run| run.ledger.dodges >= 100;
    "great_blow", "crypt.hammer", "Felt Upstairs", "Deal 50 damage with one blow.",
        |run| run.ledger.hardest_blow >= 50;
    "secrets", "crypt.boon_old_map", "Hollow Walls", "Open six secret walls in one run.",
        |run| run.ledger.secrets >= 6;
    "champion", "crypt.gong", "Encore", "Clear four gauntlets in one run.",
        |run| run.ledger.trials >= 4;
    "patron", "crypt.merchant", "Valued Customer", "Spend 750 gold in one run.",
        |run| run.ledger.spent >= 750;
    "blessed", "crypt.altar", "Much Obliged", "Hold seventeen boons.",
        |run| run.hero.boons.len() >= 17;
    "long_drop", "crypt.pit", "Mind the Gap", "Send forty-five enemies down pits in one run.",
        |run| run.ledger.falls >= 45;
    "sweep", "crypt.keg", "Four Birds", "Kill four enemies with one action.",
        |run| run.ledger.best_sweep >= 4;
    "prizes", "crypt.prize", "In the Nick of Time", "Save four reliquaries in one run.",
        |run| run.ledger.prizes >= 4;
    "toppled", "crypt.column", "The Bigger They Are", "Let the ground, or its own side, finish a boss.",
        |run| run.ledger.bosses_felled > 0;
    "clean_hands", "crypt.spikes", "Clean Hands", "Win with half of the kills not your own.",
        |run| run.has_won() && 2 * run.ledger.felled >= run.ledger.kills;
    "hard", "ui.skull", "Hard Labour", "Win on hard.",
        |run| run.has_won() && run.course.difficulty == Difficulty::Hard;
    "tumbler", "crypt.tumbler", "Light on Her Feet", "Win as the Tumbler.",
        |run| run.has_won_as("tumbler");
    "lamplighter", "crypt.lamplighter", "Last One Out", "Win as the Lamplighter.",
        |run| run.has_won_as("lamplighter");
}

pub(crate) fn report(crypt: &Crypt) -> Report {
    let (ledger, ruleset) = (&crypt.ledger, crypt.ruleset);
    let skills = crypt.hero.skills.iter().map(|slot| slot.skill);
    let own_skills = skills.clone().take(SKILL_SLOTS - 1);
    let mut met: Vec<String> = (ledger.enemies.codex_ids(&ruleset.enemies))
        .chain(ledger.weapons.codex_ids(&ruleset.weapons))
        .chain(ledger.boons.codex_ids(&ruleset.boons))
        .chain(crypt.hero.kind.map(|kind| kind.codex_id()))
        .chain(own_skills.map(|skill| skill.codex_id()))
        .chain(ledger.skills.codex_ids(&ruleset.skills))
        .chain(ledger.terrains.codex_ids(&ruleset.terrains))
        .collect();
    if ruleset.tuning.switches.codex_lists_places {
        met.extend(ledger.phases.codex_ids(&ruleset.phases));
        met.extend(ledger.themes.codex_ids(&ruleset.themes));
        met.extend(ledger.rooms.codex_ids(&ruleset.rooms));
    }
    let boons = crypt.hero.boons.iter().map(|boon| boon.codex_id());
    let found_skills = skills.skip(SKILL_SLOTS - 1).map(|skill| skill.codex_id());

    Report {
        stats: vec![
            Stat::new("turns", "Turns", ledger.turns),
            Stat::new(
                "turns_in_a_fight",
                "Turns in a fight",
                ledger.fighting_turns,
            ),
            Stat::new("enemies_slain", "Enemies slain", ledger.kills),
            Stat::new("enemies_felled", "Slain by ground or friend", ledger.felled),
            Stat::new("attacks_dodged", "Attacks dodged", ledger.dodges),
            Stat::new("openings_struck", "Openings struck", ledger.openings),
            Stat::new("hardest_blow", "Hardest blow", ledger.hardest_blow),
            Stat::new("damage_taken", "Damage taken", ledger.damage_taken),
            Stat::new("potions_drunk", "Potions drunk", ledger.potions),
            Stat::new("gold_found", "Gold found", ledger.gold),
            Stat::new("boons", "Boons", crypt.hero.boons.len() as u32),
        ],
        met,
        build: boons.chain(found_skills).collect(),
        achievements: earned(crypt),
        assisted: false,
    }
}

impl Crypt {
    pub(crate) fn has_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    fn has_won_as(&self, hero: &str) -> bool {
        self.has_won() && self.hero.kind.is_some_and(|kind| kind.id == hero)
    }

    pub(crate) fn outcome_for(&self, cause: String) -> Outcome {
        let won = self.has_won();
        let floors = self.floor.number - self.course.first_floor;
        let victory = if won { 2000 + 10 * self.hero.health } else { 0 };
        let score = 200 * floors + 10 * self.ledger.kills + self.ledger.gold + victory;
        Outcome {
            won,
            score: score as u32,
            cause,
        }
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        Some(self.outcome_for(match self.ending? {
            Ending::Won if self.course.warden => "defeated the Warden".to_owned(),
            Ending::Won if self.stage.is_some() => "cleared the rooms".to_owned(),
            Ending::Won => "found the stairs".to_owned(),
            Ending::SlainBy(kind) => format!("slain by {}", kind.with_article()),
            Ending::KilledBy(terrain) => format!("killed by the {}", terrain.name),
            Ending::Crushed => "slammed to death".to_owned(),
        }))
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        let (hero, floor) = (&self.hero, &self.floor);
        let numbers = [
            [
                floor.number,
                self.ledger.turns,
                self.ledger.kills,
                self.ledger.gold,
            ],
            [hero.at.x, hero.at.y, hero.health, hero.max_health],
            [hero.weapon.damage(), hero.honed, hero.potions, hero.gold],
            [hero.poison, hero.ward, hero.fury, hero.blows],
        ];
        for number in numbers.into_iter().flatten() {
            digest.number(number);
        }
        digest.text(&hero.weapon.kind.id).number(floor.seen.count());
        for count in [hero.keys.len(), floor.pickups.len(), self.offers.len()] {
            digest.number(count as u32);
        }
        for boon in &hero.boons {
            digest.text(&boon.id);
        }
        for slot in &hero.skills {
            digest.text(&slot.skill.id).number(slot.charges);
        }
        for (at, turns) in &floor.fading {
            digest.number(at.x).number(at.y).number(*turns);
        }
        for enemy in &floor.enemies {
            digest
                .number(enemy.id)
                .number(enemy.at.x)
                .number(enemy.at.y)
                .number(enemy.health);
        }
        self.feed_stage(digest);
    }
}
