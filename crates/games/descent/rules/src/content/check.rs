//! Faults that do not stop a ruleset from loading: unknown modifiers, and entries that no run can reach.

use engine::content::{Handle, UNREACHABLE};

use super::acts::Plan;
use super::deeds::Deed;
use super::games::{Amounts, Effects};
use super::halts::{Choice, HaltKind, Site};
use super::kind::Kind;
use super::powers::Abilities;
use super::relics::{CREED_SIZE, Relic, RelicClass};
use super::ruleset::Ruleset;
use super::tuning::{GUARDIAN, WARDEN};

const FEWEST_GAMES_A_RELIC: usize = 3;

pub fn faults(ruleset: &'static Ruleset, abilities: fn(Kind) -> Abilities) -> Vec<String> {
    let mut checker = Checker {
        ruleset,
        abilities,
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
    for hero in &ruleset.heroes {
        checker.unworded(&hero.id, &hero.effects);
    }
    for site in &ruleset.sites {
        checker.site(site);
    }
    checker.faults
}

struct Checker {
    ruleset: &'static Ruleset,
    abilities: fn(Kind) -> Abilities,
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
            let is_known = (self.abilities)(kind).modifiers.contains(&name.as_str());
            let fault = format!("gives {kind} the unknown modifier `{name}`");
            self.require(is_known, id, &fault);
        }
    }

    fn unworded(&mut self, id: &str, effects: &Effects) {
        for (kind, amounts) in effects {
            self.amounts(id, *kind, amounts);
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
                let terms = self.ruleset.games.get(*kind);
                let is_worded = terms.is_some_and(|terms| terms.words.contains_key(name));
                let fault = format!("has no words for `{name}` in {kind}");
                self.require(is_worded, id, &fault);
            }
        }
    }

    fn games(&mut self) {
        for (kind, terms) in self.ruleset.games.iter() {
            let id = kind.about().id;
            self.amounts(id, kind, &terms.pressure);
            for manner in terms.manner_by_moves.iter().chain([&terms.manner]) {
                self.amounts(id, kind, &manner.base);
            }
            if self.ruleset.tuning.one_health {
                let Abilities { verbs, moments, .. } = (self.abilities)(kind);
                let has_verbs = verbs.iter().all(|verb| terms.verb(*verb).is_some());
                let has_moments = moments.iter().all(|one| terms.moment(*one).is_some());
                let has_no_more =
                    verbs.len() == terms.verbs.len() && moments.len() == terms.moments.len();
                let fault = "must list exactly the verbs and moments of its game";
                self.require(has_verbs && has_moments && has_no_more, id, fault);
            }
        }
    }

    fn relic(&mut self, relic: Handle<Relic>) {
        let id = &relic.id;
        self.effects(id, &relic.effects);
        let is_told = !relic.rule.is_empty() || (relic.hand.is_none() && relic.trigger.is_none());
        self.require(is_told, id, "has no sentence");
        match relic.class {
            RelicClass::Relic | RelicClass::Cursed => {
                let games = Kind::ALL
                    .iter()
                    .filter(|kind| relic.here.contains_key(kind));
                let games = games.count();
                self.require(games >= FEWEST_GAMES_A_RELIC, id, "acts in too few games");
                self.require(relic.price > 0, id, "has no price");
                let class = relic.creed.map(|creed| creed.class);
                self.require(class == Some(RelicClass::Creed), id, "has no creed");
            }
            RelicClass::Find => {
                let is_reached = relic.from.is_some() || self.is_given(relic);
                self.require(is_reached, id, UNREACHABLE);
            }
            RelicClass::Leak => {
                let mut games = self.ruleset.games.iter();
                let is_left = games.any(|(_, terms)| terms.leak == Some(relic));
                self.require(is_left, id, UNREACHABLE);
            }
            RelicClass::Creed => {
                let relics = self.ruleset.relics.iter();
                let members = relics.filter(|member| member.creed == Some(relic));
                self.require(members.count() >= CREED_SIZE, id, UNREACHABLE);
            }
        }
    }

    /// A hero starts with it, or a choice grants it.
    fn is_given(&self, relic: Handle<Relic>) -> bool {
        let mut heroes = self.ruleset.heroes.iter();
        let grants = |deed: &Deed| matches!(deed, Deed::Grant(granted) if *granted == relic);
        heroes.any(|hero| hero.gear.contains(&relic)) || self.deeds().any(grants)
    }

    /// Of every choice at every halt.
    fn deeds(&self) -> impl Iterator<Item = &'static Deed> + use<> {
        let sites = self.ruleset.sites.iter().map(Handle::get);
        sites.flat_map(|site| &site.choices).flat_map(Choice::deeds)
    }

    fn twists(&mut self) {
        let Ruleset { twists, tuning, .. } = self.ruleset;
        let dangers = tuning.dangers.concat();
        for twist in twists {
            self.effects(&twist.id, &twist.effects);
            let acts = self.ruleset.acts.iter();
            let mut bosses = acts.flat_map(|act| &act.get().bosses);
            let is_dealt = match twist.danger {
                GUARDIAN => bosses.any(|boss| boss.twist == Some(twist)),
                WARDEN => tuning.warden_twists > 0,
                danger => dangers.contains(&danger),
            };
            self.require(is_dealt, &twist.id, UNREACHABLE);
            let is_told = twist.bans.is_empty() == twist.rule.is_empty();
            self.require(
                is_told,
                &twist.id,
                "needs both `bans` and `rule`, or neither",
            );
            let is_everywhere = Kind::ALL.iter().all(|kind| twist.does.contains_key(kind));
            let fault = "is a boss's, and so must act in all five games";
            self.require(twist.danger < GUARDIAN || is_everywhere, &twist.id, fault);
        }
        let wardens = twists.iter().filter(|twist| twist.danger == WARDEN);
        let has_enough = wardens.count() >= tuning.warden_twists;
        self.require(has_enough, "twists", "has too few for the Warden");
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
            let has_one = rewards.any(|reward| reward.danger == danger && !reward.is_opening);
            self.require(has_one, "rewards", &format!("has none for danger {danger}"));
        }
    }

    fn acts(&mut self) {
        for act in &self.ruleset.acts {
            self.unworded(&act.id, &act.effects);
            for boss in &act.bosses {
                let games = boss.game.map_or(Kind::ALL.to_vec(), |game| vec![game]);
                for game in games {
                    self.amounts(&boss.id, game, &boss.modifiers);
                }
            }
            let has_each = Kind::ALL.iter().all(|game| act.boss_in(*game).is_some());
            let has_boss = has_each || act.guardians().next().is_some();
            self.require(has_boss, &act.id, "lacks a boss in each game");
        }
    }

    fn events(&mut self) {
        let rows = self.ruleset.acts.iter().flat_map(|act| &act.get().rows);
        let halts = rows.filter_map(Plan::halts).flatten();
        let needed = halts.filter(|kind| **kind == HaltKind::Event).count();
        let defined = self.ruleset.dealt_events().count();
        self.require(defined >= needed, "events", "has fewer than a map needs");
    }

    fn site(&mut self, site: Handle<Site>) {
        let leads_here = |deed: &Deed| matches!(deed, Deed::Sequel(sequel) if *sequel == site);
        let is_reached = !site.is_sequel || self.deeds().any(leads_here);
        self.require(is_reached, &site.id, UNREACHABLE);
        if let Some(puzzle) = &site.puzzle {
            let mut riddles = puzzle.riddles.iter();
            let is_asked = riddles.len() > 0 && riddles.all(|riddle| riddle.answers.len() > 1);
            self.require(is_asked, &site.id, "needs riddles with several answers");
        }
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
