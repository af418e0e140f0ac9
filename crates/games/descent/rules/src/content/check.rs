//! Faults that do not stop a ruleset from loading: unknown modifiers, and entries that no run can reach.

use engine::content::Handle;

use super::acts::Plan;
use super::deeds::Deed;
use super::games::{Amounts, Effects};
use super::halts::{Choice, HaltKind, Site};
use super::kind::Kind;
use super::relics::{CREED_SIZE, Relic, RelicClass};
use super::ruleset::Ruleset;
use super::tuning::{GUARDIAN, WARDEN};

const FEWEST_GAMES_A_RELIC: usize = 3;

pub fn faults(ruleset: &'static Ruleset) -> Vec<String> {
    let mut checker = Checker {
        ruleset,
        faults: Vec::new(),
    };
    checker.games();
    for relic in &ruleset.relics {
        checker.relic(relic);
    }
    checker.twists();
    checker.rewards();
    checker.acts();
    checker.events();
    for site in &ruleset.sites {
        checker.site(&site);
    }
    checker.faults
}

struct Checker {
    ruleset: &'static Ruleset,
    faults: Vec<String>,
}

impl Checker {
    fn require(&mut self, holds: bool, id: &str, fault: &str) {
        if !holds {
            self.faults.push(format!("`{id}` {fault}"));
        }
    }

    fn amounts(&mut self, id: &str, kind: Kind, amounts: &Amounts) {
        for name in amounts.keys() {
            let is_known = kind.modifiers().contains(&name.as_str());
            let fault = format!("gives {kind} the unknown modifier `{name}`");
            self.require(is_known, id, &fault);
        }
    }

    /// Effects that the player is told of.
    fn effects(&mut self, id: &str, effects: &Effects) {
        for (kind, amounts) in effects {
            self.amounts(id, *kind, amounts);
            let does_something = !amounts.is_empty() && amounts.values().all(|amount| *amount != 0);
            let fault = format!("has an empty effect in {kind}");
            self.require(does_something, id, &fault);
            for name in amounts.keys() {
                let is_worded = self.ruleset.games[*kind].words.contains_key(name);
                let fault = format!("has no words for `{name}` in {kind}");
                self.require(is_worded, id, &fault);
            }
        }
    }

    fn games(&mut self) {
        for kind in Kind::ALL {
            let (id, terms) = (kind.about().id, &self.ruleset.games[kind]);
            self.amounts(id, kind, &terms.pressure);
            for manner in terms.manner_by_moves.iter().chain([&terms.manner]) {
                self.amounts(id, kind, &manner.base);
            }
        }
    }

    fn relic(&mut self, relic: Handle<Relic>) {
        let id = &relic.id;
        self.effects(id, &relic.effects);
        match relic.class {
            RelicClass::Relic | RelicClass::Cursed => {
                let games = relic.effects.len();
                self.require(games >= FEWEST_GAMES_A_RELIC, id, "acts in too few games");
                self.require(relic.price > 0, id, "has no price");
                let class = relic.creed.map(|creed| creed.class);
                self.require(class == Some(RelicClass::Creed), id, "has no creed");
            }
            RelicClass::Find => {
                let is_reached = relic.from.is_some() || self.is_given(relic);
                self.require(is_reached, id, "cannot be found");
            }
            RelicClass::Creed => {
                let relics = self.ruleset.relics.iter();
                let members = relics.filter(|member| member.creed == Some(relic));
                self.require(members.count() >= CREED_SIZE, id, "cannot be completed");
            }
        }
    }

    /// A hero starts with it, or a choice grants it.
    fn is_given(&self, relic: Handle<Relic>) -> bool {
        let mut heroes = self.ruleset.heroes.iter();
        let sites = self.ruleset.sites.iter().map(Handle::get);
        let mut deeds = sites.flat_map(|site| &site.choices).flat_map(Choice::deeds);
        heroes.any(|hero| hero.gear.contains(&relic))
            || deeds.any(|deed| matches!(deed, Deed::Grant(granted) if *granted == relic))
    }

    fn twists(&mut self) {
        let Ruleset { twists, tuning, .. } = self.ruleset;
        let dangers = tuning.dangers.concat();
        for twist in twists {
            self.effects(&twist.id, &twist.effects);
            self.require(dangers.contains(&twist.danger), &twist.id, "is never dealt");
        }
        for kind in Kind::ALL {
            for danger in 1..GUARDIAN {
                let has_one = twists.iter().any(|twist| twist.fits(kind, danger));
                let fault = format!("has no twist of danger {danger}");
                self.require(has_one, kind.about().id, &fault);
            }
        }
    }

    fn rewards(&mut self) {
        for danger in 1..=WARDEN {
            let mut rewards = self.ruleset.rewards.iter();
            let has_one = rewards.any(|reward| reward.danger == danger);
            self.require(has_one, "rewards", &format!("has none for danger {danger}"));
        }
    }

    fn acts(&mut self) {
        for act in &self.ruleset.acts {
            for (kind, amounts) in &act.effects {
                self.amounts(&act.id, *kind, amounts);
            }
            for boss in &act.bosses {
                self.amounts(&boss.id, boss.game, &boss.modifiers);
            }
            let games = act.bosses.iter().map(|boss| boss.game);
            self.require(games.eq(Kind::ALL), &act.id, "lacks a boss in each game");
        }
    }

    fn events(&mut self) {
        let rows = self.ruleset.acts.iter().flat_map(|act| &act.get().rows);
        let halts = rows.filter_map(Plan::halts).flatten();
        let needed = halts.filter(|kind| **kind == HaltKind::Event).count();
        let defined = self.ruleset.sites_of(HaltKind::Event).count();
        self.require(defined >= needed, "events", "has fewer than a map needs");
    }

    fn site(&mut self, site: &Site) {
        for choice in &site.choices {
            let total: u32 = choice.outcomes.iter().map(|upshot| upshot.chance).sum();
            let fault = "has chances that do not make 100";
            self.require(total == 100, &choice.label, fault);
        }
        let is_open = |choice: &Choice| choice.price == 0 && !choice.deeds().any(can_be_refused);
        let has_way_out = site.kind != HaltKind::Event || site.choices.iter().any(is_open);
        let fault = "has no choice that can always be taken";
        self.require(has_way_out, &site.id, fault);
    }
}

fn can_be_refused(deed: &Deed) -> bool {
    matches!(
        deed,
        Deed::Health(..0)
            | Deed::Rest(_)
            | Deed::Stake(_)
            | Deed::Hone
            | Deed::LoseRelic
            | Deed::LoseCurse
    )
}
