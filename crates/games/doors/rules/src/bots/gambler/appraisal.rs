//! What a hero is worth, with all that they hold but the pot and their health.

use std::cell::OnceCell;

use engine::content::Handle;

use crate::content::{DEPTHS, Effect, Item, Kind, Measure, Stat, Stats, Supply};
use crate::rules::{Chance, Command, Hero, Prompt, Prospects};
use crate::view::View;

/// About how much a point of an attribute adds to the logarithm of the odds.
const POINT: f64 = 0.2;
/// What the first ration of a supply is worth. Each further one is worth less.
const RATION: f64 = 12.0;
/// A pick of three, which cannot be looked into, is worth about this many points.
const SELECTOR_POINTS: f64 = 2.0;
/// What all the pots of a run come to.
const RUN_TAKINGS: f64 = 500.0;

/// Hundreds of heroes are weighed in a run, and rough odds will do for that.
impl Chance for f32 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const TAIL: Self = 1e-4;
    const NEGLIGIBLE: Self = 1e-7;

    fn ratio(ways: u32, of: u32) -> Self {
        ways as Self / of as Self
    }
}

pub struct Appraisal<'a> {
    view: &'a View,
    /// The share of the run that lies ahead.
    pub ahead: f64,
    now: OnceCell<f64>,
}

impl<'a> Appraisal<'a> {
    pub fn new(view: &'a View) -> Self {
        let location = view.location;
        Self {
            view,
            ahead: 1.0 - f64::from(location.number()) / f64::from(DEPTHS * location.steps),
            now: OnceCell::new(),
        }
    }

    /// By the best answer to whatever it then asks.
    pub fn gain_by(&self, command: Command) -> f64 {
        let Some(after) = self.view.preview(command) else {
            return self.point() * SELECTOR_POINTS;
        };
        match after.prompt() {
            Some(Prompt::Swap(item)) if !matches!(self.view.prompt(), Some(Prompt::Swap(_))) => {
                self.best_gain(after.heroes_with(item))
                    .max(self.gain(&after.hero))
            }
            _ => self.gain(&after.hero),
        }
    }

    pub fn prize(&self, item: Handle<Item>) -> f64 {
        match self.view.heroes_with(item) {
            heroes if heroes.is_empty() => self.point() * SELECTOR_POINTS,
            heroes => self.best_gain(heroes).max(0.0),
        }
    }

    fn best_gain(&self, heroes: Vec<Hero>) -> f64 {
        let gains = heroes.iter().map(|hero| self.gain(hero));
        gains.fold(f64::MIN, f64::max)
    }

    fn gain(&self, hero: &Hero) -> f64 {
        self.worth(hero) - self.now.get_or_init(|| self.worth(&self.view.hero))
    }

    fn point(&self) -> f64 {
        self.view.hero.training_price().unwrap_or_default().into()
    }

    fn worth(&self, hero: &Hero) -> f64 {
        let rations = Supply::BOTH.map(|supply| f64::from(hero.stock(supply)));
        let supplies: f64 = rations
            .iter()
            .map(|held| RATION * 2.5 * (held / 2.0).ln_1p())
            .sum();
        let stacks = hero.inventory.stacks().iter();
        let carried: f64 = stacks
            .map(|(item, count)| self.carried(item) * f64::from(*count))
            .sum();
        let greed = f64::from(hero.stats()[Stat::Greed]) / 100.0 * RUN_TAKINGS * self.ahead;
        let strength = self.strength(hero) * self.point() / POINT;
        strength + supplies * (self.ahead * 4.0).min(1.0) + carried + greed + f64::from(hero.coins)
    }

    /// The logarithm of the odds, against this depth's boss and against the plain monsters to come.
    fn strength(&self, hero: &Hero) -> f64 {
        let mut hero = hero.healed();
        (hero.pot, hero.streak, hero.prepared) = (0, 0, Stats::default());
        let log_odds = |foe: &Stats| {
            let win = Prospects::<f32>::of(&hero.against(foe)).win();
            let win = f64::from(win).clamp(1e-4, 0.998);
            (win / (1.0 - win)).ln()
        };
        let location = self.view.location;
        match self.view.boss() {
            Some(boss) if location.depth == DEPTHS => log_odds(&boss.stats),
            Some(boss) => log_odds(&boss.stats).midpoint(log_odds(location.yardstick())),
            None => log_odds(location.yardstick()),
        }
    }

    /// What a thing is worth besides its part in the odds. Its price is the guide to that.
    fn carried(&self, item: &Item) -> f64 {
        let share = match item.kind {
            Kind::Charm if acts_beyond_the_odds(item) => 0.4 + 1.4 * self.ahead,
            Kind::Charm => 0.0,
            Kind::Book => self.ahead,
            Kind::Shard => 0.3,
            Kind::Reagent => 0.8 * (self.ahead * 5.0).min(1.0),
            _ if item
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Prepare(_) | Effect::Cast(_))) =>
            {
                1.2
            }
            _ => 1.0,
        };
        f64::from(item.price) * share
    }
}

fn acts_beyond_the_odds(charm: &Item) -> bool {
    let is_outside =
        |stat: Stat| stat == Stat::Fury || !stat.decides_fights() && stat != Stat::Greed;
    let comes_and_goes =
        |of: Measure| matches!(of, Measure::Streak | Measure::Pot | Measure::Snuffed);
    !charm.on.is_empty()
        || !charm.effects.is_empty()
        || charm.stats.traits().any(|(stat, _)| is_outside(stat))
        || charm
            .scales
            .iter()
            .any(|scaling| comes_and_goes(scaling.of))
}
