//! The signs of depth: how much winning runs differ, and how much a player's picks matter.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{AnyGame, BadOptions, CodexEntry, Options, Seed};

/// The bot that uses every mechanic well. Its runs show the signs, unless the game names another.
pub const CAREFUL: &str = "careful";
/// Plays as the game's reference bot does, but takes rewards and routes at random.
pub const AIMLESS: &str = "aimless";

/// The overlap compares every pair of builds, so it takes only the wins with the lowest seeds.
const MOST_BUILDS: usize = 1000;
const FOES: [&str; 2] = ["enemy", "boss"];

/// What winning runs held and met. The order of adding them changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Winners {
    count: u64,
    builds: BTreeMap<Seed, BTreeSet<String>>,
    /// How many wins held each reward.
    held: BTreeMap<String, u64>,
    /// How many wins met each codex entry.
    met: BTreeMap<String, u64>,
}

impl Winners {
    pub fn add(&mut self, seed: Seed, build: &[String], met: &[String]) {
        self.count += 1;
        let build: BTreeSet<String> = build.iter().cloned().collect();
        for id in &build {
            *self.held.entry(id.clone()).or_default() += 1;
        }
        for id in met.iter().collect::<BTreeSet<_>>() {
            *self.met.entry(id.clone()).or_default() += 1;
        }
        self.builds.insert(seed, build);
        if self.builds.len() > MOST_BUILDS {
            self.builds.pop_last();
        }
    }

    /// Pairs in which neither run held anything are left out.
    fn overlap(&self) -> Option<f64> {
        let held = |build: &BTreeSet<String>| -> Vec<bool> {
            self.held.keys().map(|id| build.contains(id)).collect()
        };
        let builds: Vec<Vec<bool>> = self.builds.values().map(held).collect();
        let (mut sum, mut pairs) = (0.0, 0_u32);
        for (index, one) in builds.iter().enumerate() {
            for other in &builds[..index] {
                let both = one.iter().zip(other).filter(|(a, b)| **a & **b).count();
                let either = one.iter().zip(other).filter(|(a, b)| **a | **b).count();
                if either > 0 {
                    sum += both as f64 / either as f64;
                    pairs += 1;
                }
            }
        }
        (pairs > 0).then(|| sum / f64::from(pairs))
    }

    fn staple(&self) -> Option<Staple> {
        let (id, wins) = self.held.iter().max_by_key(|(_, wins)| **wins)?;
        Some(Staple {
            id: id.clone(),
            share: *wins as f64 / self.count as f64,
        })
    }

    fn seen(&self, codex: &[CodexEntry]) -> Option<f64> {
        let foes = codex.iter().filter(|entry| FOES.contains(&entry.kind));
        let possible = foes.clone().count() as u64 * self.count;
        let meetings: u64 = foes.filter_map(|foe| self.met.get(&foe.id)).sum();
        (possible > 0).then(|| meetings as f64 / possible as f64)
    }
}

/// Wins on the same seeds by the bot that is judged, by [`AIMLESS`], and by the former as each hero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contrast {
    pub runs: u64,
    pub careful: u64,
    pub aimless: u64,
    pub heroes: BTreeMap<&'static str, u64>,
}

impl Contrast {
    pub fn play(
        game: &dyn AnyGame,
        judged: &str,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        let options = options.resolve(game.edition())?;
        let wins = |bot: &str, options: &Options| -> Result<u64, BadOptions> {
            let summary = game.start(seed, options)?.play_out(bot, None)?;
            Ok(u64::from(summary.won))
        };
        let careful = wins(judged, &options)?;
        let mut heroes = BTreeMap::new();
        if let Some(spec) = game.edition().hero_option() {
            for &hero in spec.kind.choices() {
                let won = match hero == options.get(spec.key) {
                    true => careful,
                    false => wins(judged, &options.clone().with(spec.key, hero))?,
                };
                heroes.insert(hero, won);
            }
        }
        Ok(Self {
            runs: 1,
            careful,
            aimless: wins(AIMLESS, &options)?,
            heroes,
        })
    }

    #[must_use]
    pub fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.careful += other.careful;
        self.aimless += other.aimless;
        for (hero, wins) in other.heroes {
            *self.heroes.entry(hero).or_default() += wins;
        }
        self
    }

    fn points(&self, wins: u64) -> f64 {
        100.0 * wins as f64 / self.runs as f64
    }
}

/// A sign is `None` where the game has no such thing, or too few runs were won or played to tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Signs {
    /// For two wins, the rewards in both builds over those in either, averaged.
    pub overlap: Option<f64>,
    pub staple: Option<Staple>,
    /// The share of the kinds of enemy and boss that one win meets.
    pub seen: Option<f64>,
    /// How many points of win rate [`AIMLESS`] falls short by.
    pub picks_matter: Option<f64>,
    pub heroes: Option<Heroes>,
    /// How many seeds the last two rest on.
    pub contrast_runs: u64,
}

/// The commonest reward, and the share of wins that hold it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Staple {
    pub id: String,
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Heroes {
    /// In percent.
    pub win_rates: BTreeMap<&'static str, f64>,
    /// The points between the highest and the lowest.
    pub spread: f64,
}

impl Signs {
    pub fn new(winners: &Winners, codex: &[CodexEntry], contrast: &Contrast) -> Self {
        let shortfall = || contrast.points(contrast.careful) - contrast.points(contrast.aimless);
        Self {
            overlap: winners.overlap(),
            staple: winners.staple(),
            seen: winners.seen(codex),
            picks_matter: (contrast.runs > 0).then(shortfall),
            heroes: Heroes::of(contrast),
            contrast_runs: contrast.runs,
        }
    }
}

impl Heroes {
    fn of(contrast: &Contrast) -> Option<Self> {
        let wins = contrast.heroes.values();
        let spread = wins.clone().max()? - wins.min()?;
        let heroes = contrast.heroes.iter();
        let rates = heroes.map(|(hero, wins)| (*hero, contrast.points(*wins)));
        Some(Self {
            win_rates: rates.collect(),
            spread: contrast.points(spread),
        })
    }
}
