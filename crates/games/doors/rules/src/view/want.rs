//! What hunger and thirst add to a door's odds.
//!
//! The walk to the next room comes after the fight and its loot. So each way for those to come out
//! is put to the rules, and weighed by its chance.

use engine::content::Handle;

use super::View;
use super::odds::each_escape;
use crate::content::{Draws, Item, Kind, Source, Supply};
use crate::rules::{Door, Doors, Ending, Event, Foe, Verdict, lucky_chance};

#[derive(Clone, Copy, Default)]
pub(super) struct Want {
    pub death: f64,
    pub loss: f64,
}

impl Want {
    fn add(&mut self, other: Self, chance: f64) {
        self.death += chance * other.death;
        self.loss += chance * other.loss;
    }
}

/// Loot, as far as the walk cares: for food and for drink, a provision that has some.
type Haul = [Option<Handle<Item>>; 2];

const NO_HAUL: Haul = [None; 2];

impl View {
    pub(super) fn want(&self, door: &Door) -> Want {
        let foe = door.foe().filter(|foe| !foe.is_slipped_by(&self.hero));
        let may_run_out = |supply: Supply| {
            let stolen = foe.map_or(0, |foe| foe.stats[supply.stolen_by()]);
            self.location.level().walk_cost(supply) > 0 && self.hero.stock(supply) <= stolen.max(0)
        };
        if self.hero.health == 0 || !Supply::BOTH.into_iter().any(may_run_out) {
            return Want::default();
        }
        match foe {
            Some(foe) => self.want_after_fight(foe),
            None => {
                let mut game = (*self.game).clone();
                game.pass(*door, &mut Vec::new());
                game.spend_room(*door);
                walk(game)
            }
        }
    }

    fn want_after_fight(&self, foe: &Foe) -> Want {
        let matchup = self.hero.against(&foe.stats);
        // By whether the fight is won, the chance of each health that it may leave.
        let mut left = [(); 2].map(|()| vec![0.0; matchup.hero.health as usize + 1]);
        each_escape(&matchup, |has_won, weight, hero| {
            for (health, chance) in hero.healths() {
                left[usize::from(has_won)][health as usize] += weight * chance;
            }
        });
        let mut want = self.want_after(foe, Verdict::StandOff, NO_HAUL, &left[0]);
        for (haul, chance) in self.hauls(foe) {
            want.add(self.want_after(foe, Verdict::Won, haul, &left[1]), chance);
        }
        want
    }

    fn want_after(&self, foe: &Foe, verdict: Verdict, haul: Haul, left: &[f64]) -> Want {
        let mut want = Want::default();
        // The walk takes the same from any wounded hero that it does not kill.
        let mut survived = None;
        for (health, chance) in left.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            let lost = (left.len() - 1 - health) as u32;
            let toll = survived.filter(|_| lost > 0).unwrap_or_else(|| {
                let (mut game, mut events) = ((*self.game).clone(), Vec::new());
                game.conclude(foe, verdict, lost, &mut events);
                for item in haul.into_iter().flatten() {
                    game.find(item, &mut events);
                }
                walk(game)
            });
            survived = Some(toll).filter(|toll| toll.death == 0.0);
            want.add(toll, *chance);
        }
        want
    }

    /// What a win's loot may come to, with the chance of each.
    fn hauls(&self, foe: &Foe) -> Vec<(Haul, f64)> {
        let stats = self.hero.fighting_stats();
        let mut hauls = vec![(NO_HAUL, 1.0)];
        for rule in &foe.monster.loot {
            let weights = rule.weights().iter();
            let one_draw = self.mix(weights.map(|(source, weight)| (*source, *weight)).collect());
            let chance = f64::from(lucky_chance(rule.chance(), &stats)) / 100.0;
            let (least, most) = rule.amount();
            let mut after = Vec::new();
            gather(&mut after, &hauls, 1.0 - chance);
            for draws in 0..=most {
                if draws >= least {
                    gather(&mut after, &hauls, chance / f64::from(most - least + 1));
                }
                hauls = both(&hauls, &one_draw);
            }
            hauls = after;
        }
        hauls
    }

    /// One draw from sources with these weights.
    fn mix(&self, sources: Vec<(Handle<Source>, u32)>) -> Vec<(Haul, f64)> {
        let total: f64 = sources.iter().map(|(_, weight)| f64::from(*weight)).sum();
        let mut hauls = Vec::new();
        for (source, weight) in sources {
            gather(&mut hauls, &self.draw(&source), f64::from(weight) / total);
        }
        hauls
    }

    fn draw(&self, source: &Source) -> Vec<(Haul, f64)> {
        match &source.draws {
            Draws::Item(item) if item.kind == Kind::Provision => {
                let haul = Supply::BOTH.map(|supply| (item.fills(supply) > 0).then_some(*item));
                vec![(haul, 1.0)]
            }
            Draws::Item(_) | Draws::Gear(_) => vec![(NO_HAUL, 1.0)],
            Draws::Weighted(entries) => {
                let weighted = entries
                    .iter()
                    .map(|(source, weight)| (*source, weight.get().into()));
                self.mix(weighted.collect())
            }
            Draws::Evenly(sources) => self.mix(sources.iter().map(|source| (*source, 1)).collect()),
            Draws::ByDepth(sources) => self.draw(&sources[self.location.depth as usize - 1]),
        }
    }
}

/// Adds `hauls` at `share` of their chances. Those that hold the same supplies count as one.
fn gather(into: &mut Vec<(Haul, f64)>, hauls: &[(Haul, f64)], share: f64) {
    let supplies = |haul: &Haul| haul.map(|provision| provision.is_some());
    for (haul, chance) in hauls {
        match into
            .iter_mut()
            .find(|(known, _)| supplies(known) == supplies(haul))
        {
            Some((_, sum)) => *sum += chance * share,
            None => into.push((*haul, chance * share)),
        }
    }
}

/// One of `first` together with one of `second`.
fn both(first: &[(Haul, f64)], second: &[(Haul, f64)]) -> Vec<(Haul, f64)> {
    let mut hauls = Vec::new();
    for ([food, drink], chance) in first {
        for (other, share) in second {
            gather(
                &mut hauls,
                &[([food.or(other[0]), drink.or(other[1])], *chance)],
                *share,
            );
        }
    }
    hauls
}

fn walk(mut game: Doors) -> Want {
    let mut events = Vec::new();
    game.walk_on(&mut events);
    let damage = |event: &Event| match event {
        Event::Wanted { damage, .. } => *damage,
        _ => 0,
    };
    Want {
        death: f64::from(matches!(game.ending, Some(Ending::Lacked(_)))),
        loss: events.iter().map(damage).sum::<i32>().into(),
    }
}
