//! Faults in the tables: undefined references, and entries that no run can reach.

use engine::content::repeated_ids;

use super::{ACTS, Amounts, Choice, Deed, Effects, HEROES, RELICS, REWARDS, Relic, SITES, TWISTS};
use super::{Plan, Site, TUNING};
use crate::about::HERO_IDS;
use crate::hero::CREED_SIZE;
use crate::map::{GUARDIAN, WARDEN};
use crate::{HaltKind, Kind, RelicClass};

const FEWEST_GAMES_A_RELIC: usize = 3;

#[derive(Default)]
struct Faults(Vec<String>);

pub fn faults() -> Vec<String> {
    let mut faults = Faults::default();
    faults.games();
    faults.relics();
    faults.twists_and_rewards();
    faults.acts();
    SITES.iter().for_each(|site| faults.site(site));
    faults.0
}

impl Faults {
    fn require(&mut self, holds: bool, id: &str, fault: &str) {
        if !holds {
            self.0.push(format!("`{id}` {fault}"));
        }
    }

    fn amounts(&mut self, id: &str, kind: Kind, amounts: &Amounts) {
        for name in amounts.keys() {
            let is_known = kind.modifiers().contains(&name.as_str());
            self.require(
                is_known,
                id,
                &format!("gives {kind} the unknown modifier `{name}`"),
            );
        }
    }

    /// Effects that the player is told of.
    fn effects(&mut self, id: &str, effects: &Effects) {
        for (kind, amounts) in effects {
            self.amounts(id, *kind, amounts);
            let does_something = !amounts.is_empty() && amounts.values().all(|amount| *amount != 0);
            self.require(
                does_something,
                id,
                &format!("has an empty effect in {kind}"),
            );
            for name in amounts.keys() {
                let is_worded = kind.terms().words.contains_key(name);
                self.require(
                    is_worded,
                    id,
                    &format!("has no words for `{name}` in {kind}"),
                );
            }
        }
    }

    fn games(&mut self) {
        for kind in Kind::ALL {
            let (id, terms) = (kind.about().id, kind.terms());
            self.amounts(id, kind, &terms.pressure);
            for manner in terms.manner_by_moves.iter().chain([&terms.manner]) {
                self.amounts(id, kind, &manner.base);
            }
        }
    }

    fn relics(&mut self) {
        let heroes = HEROES.iter().map(|hero| hero.id.as_str());
        self.require(heroes.eq(HERO_IDS), "hero", "does not list the heroes");
        let gear: Vec<&String> = HEROES.iter().flat_map(|hero| &hero.gear).collect();
        let granted = (SITES
            .iter()
            .flat_map(|site| &site.choices)
            .flat_map(Choice::deeds))
        .filter_map(|deed| match deed {
            Deed::Grant(id) => Some(id),
            _ => None,
        });
        let given: Vec<&String> = granted.chain(gear).collect();
        for id in &given {
            self.require(Relic::named(id).is_some(), id, "is given, but not defined");
        }
        for relic in RELICS.iter() {
            let id = &relic.id;
            self.effects(id, &relic.effects);
            match relic.class {
                RelicClass::Relic | RelicClass::Cursed => {
                    let games = relic.effects.len();
                    self.require(games >= FEWEST_GAMES_A_RELIC, id, "acts in too few games");
                    self.require(relic.price > 0, id, "has no price");
                    let creed = relic.creed.as_deref().and_then(Relic::named);
                    let has_creed = creed.is_some_and(|creed| creed.class == RelicClass::Creed);
                    self.require(has_creed, id, "has no creed");
                }
                RelicClass::Find => {
                    let is_reached = relic.from.is_some() || given.contains(&id);
                    self.require(is_reached, id, "cannot be found");
                }
                RelicClass::Creed => {
                    let members = RELICS
                        .iter()
                        .filter(|member| member.creed.as_ref() == Some(id));
                    self.require(members.count() >= CREED_SIZE, id, "cannot be completed");
                }
            }
        }
    }

    fn twists_and_rewards(&mut self) {
        let dangers = TUNING.dangers.concat();
        for twist in TWISTS.iter() {
            self.effects(&twist.id, &twist.effects);
            self.require(dangers.contains(&twist.danger), &twist.id, "is never dealt");
        }
        for (kind, danger) in Kind::ALL
            .into_iter()
            .flat_map(|kind| (1..GUARDIAN).map(move |danger| (kind, danger)))
        {
            let fits = TWISTS
                .iter()
                .any(|twist| twist.danger == danger && twist.effects.contains_key(&kind));
            self.require(
                fits,
                kind.about().id,
                &format!("has no twist of danger {danger}"),
            );
        }
        for danger in 1..=WARDEN {
            let fits = REWARDS.iter().any(|reward| reward.danger == danger);
            self.require(fits, "rewards", &format!("has none for danger {danger}"));
        }
        let ids = REWARDS.iter().map(|reward| reward.id.as_str());
        self.0.extend(repeated_ids("reward", ids));
    }

    fn acts(&mut self) {
        let mut events = 0;
        for act in ACTS.iter() {
            for (kind, amounts) in &act.effects {
                self.amounts(&act.id, *kind, amounts);
            }
            for boss in &act.bosses {
                self.amounts(&boss.id, boss.game, &boss.modifiers);
            }
            let games = act.bosses.iter().map(|boss| boss.game);
            self.require(games.eq(Kind::ALL), &act.id, "lacks a boss in each game");
            for plan in &act.rows {
                if let Plan::Halts(kinds) = plan {
                    events += kinds
                        .iter()
                        .filter(|kind| **kind == HaltKind::Event)
                        .count();
                }
            }
        }
        let enough = Site::of_kind(HaltKind::Event).len() >= events;
        self.require(enough, "events", "has fewer than a map needs");
    }

    fn site(&mut self, site: &Site) {
        for choice in &site.choices {
            let total: u32 = choice.outcomes.iter().map(|upshot| upshot.chance).sum();
            self.require(
                total == 100,
                &choice.label,
                "has chances that do not make 100",
            );
        }
        let is_open = |choice: &Choice| choice.price == 0 && !choice.deeds().any(can_be_refused);
        let has_way_out = site.kind != HaltKind::Event || site.choices.iter().any(is_open);
        self.require(
            has_way_out,
            &site.id,
            "has no choice that can always be taken",
        );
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
