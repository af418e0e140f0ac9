//! Bots playing runs, and the sums over many of them.

mod signs;

use std::collections::BTreeMap;

pub use self::signs::{AIMLESS, CAREFUL, Contrast, Heroes, Signs, Staple, Winners};
use crate::{AnyRun, BadOptions, Bot, BotSpec, Game, Millis, Options, Run, Seat, Seed, Stat};

/// A run that passes this many actions counts as stuck.
pub const ACTION_CAP: usize = 100_000;

/// The ending of a run that its bot could not finish.
pub const STUCK: &str = "stuck";

/// One simulated run in brief.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub seed: Seed,
    pub won: bool,
    pub stuck: bool,
    pub ending: String,
    pub score: u32,
    pub depth: u32,
    pub actions: u64,
    pub millis: Millis,
    /// The game's statistics, then the bot's.
    pub stats: Vec<Stat>,
    /// As in [`Report`](crate::Report).
    pub build: Vec<String>,
    pub met: Vec<String>,
}

impl Summary {
    pub fn of(run: &dyn AnyRun, ending: String) -> Self {
        let (outcome, report) = (run.outcome(), run.report());
        Self {
            seed: run.seed(),
            won: outcome.is_some_and(|outcome| outcome.won),
            stuck: false,
            ending,
            score: outcome.map_or(0, |outcome| outcome.score),
            depth: run.depth(),
            actions: run.log().len() as u64,
            millis: run.log().millis(),
            stats: report.stats,
            build: report.build,
            met: report.met,
        }
    }
}

/// The bot has no action, or one that is refused.
#[derive(Debug)]
pub(crate) struct Stuck;

/// Lets a bot act once. It gives the action, unless time acted first.
pub(crate) fn step<G: Game>(
    run: &mut Run<G>,
    bot: &mut dyn Bot<G>,
) -> Result<Option<G::Action>, Stuck> {
    let now = run.log().millis();
    let decision = bot.choose(Seat::new(run.game(), now)).ok_or(Stuck)?;
    let at = now.saturating_add(decision.delay);
    if run.pass_time(at) {
        return Ok(None);
    }
    run.play(at, decision.action.clone()).map_err(|_| Stuck)?;
    Ok(Some(decision.action))
}

/// Lets a bot play on until the run ends, it is stuck, or the run reaches `until_depth`.
pub fn play_out<G: Game>(run: &mut Run<G>, spec: &BotSpec<G>, until_depth: Option<u32>) -> Summary {
    let mut bot = (spec.make)(run.seed().stream("bot", 0));
    let arrived = |run: &Run<G>| until_depth.is_some_and(|depth| run.game().depth() >= depth);
    while run.outcome().is_none() && run.log().len() < ACTION_CAP && !arrived(run) {
        if step(run, &mut *bot).is_err() {
            break;
        }
    }
    let outcome = run.outcome();
    let stuck = outcome.is_none() && !arrived(run);
    let ending = match outcome {
        Some(outcome) => bot.ending(Seat::new(run.game(), run.log().millis()), outcome),
        None if stuck => STUCK.to_owned(),
        None => "unfinished".to_owned(),
    };
    let mut summary = Summary::of(run, ending);
    summary.stuck = stuck;
    summary.stats.extend(bot.stats());
    summary
}

/// Plays `runs` seeds from `first` up under the newest rules, on this thread.
pub fn simulate<G: Game>(
    bot: &str,
    options: &Options,
    first: Seed,
    runs: u64,
) -> Result<Tally, BadOptions> {
    let spec = BotSpec::<G>::named(bot)?;
    let mut tally = Tally::default();
    for offset in 0..runs {
        let mut run = Run::new(first.plus(offset), options)?;
        tally.add(&play_out(&mut run, spec, None));
    }
    Ok(tally)
}

/// Whole-number sums over runs, so the order of adding them changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub stuck: u64,
    pub actions: u64,
    pub millis: u64,
    pub score: u64,
    pub endings: BTreeMap<String, u64>,
    /// How many runs ended at each depth.
    pub depths: BTreeMap<u32, u64>,
    /// The sum of each statistic, by id.
    pub stats: BTreeMap<&'static str, Stat>,
    /// `millis` and `stats`, over the wins alone.
    pub millis_in_wins: u64,
    pub stats_in_wins: BTreeMap<&'static str, i64>,
    pub winners: Winners,
}

/// An option whose values, the arms, are each compared with its default by playing the same seeds.
#[derive(Clone, Debug)]
pub struct Study {
    pub option: &'static str,
    pub arms: Vec<&'static str>,
}

/// A number that a game adds to the simulator's report.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Its field in the JSON report.
    pub key: &'static str,
    pub label: &'static str,
    pub value: f64,
}

impl Tally {
    pub fn add(&mut self, run: &Summary) {
        self.runs += 1;
        self.wins += u64::from(run.won);
        self.stuck += u64::from(run.stuck);
        self.actions += run.actions;
        self.millis += u64::from(run.millis);
        self.score += u64::from(run.score);
        *self.endings.entry(run.ending.clone()).or_default() += 1;
        *self.depths.entry(run.depth).or_default() += 1;
        for stat in &run.stats {
            let sum = self.stats.entry(stat.id);
            sum.or_insert(Stat { value: 0, ..*stat }).value += stat.value;
        }
        if run.won {
            self.millis_in_wins += u64::from(run.millis);
            for stat in &run.stats {
                *self.stats_in_wins.entry(stat.id).or_default() += stat.value;
            }
            self.winners.add(run.seed, &run.build, &run.met);
        }
    }

    /// A sum spread over the runs; zero if there were none.
    pub fn per_run(&self, sum: f64) -> f64 {
        sum / self.runs.max(1) as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.per_run(self.wins as f64)
    }

    /// The mean of a statistic.
    pub fn mean(&self, id: &str) -> f64 {
        self.per_run(self.stats.get(id).map_or(0, |stat| stat.value) as f64)
    }

    /// Wilson's 95% interval for the win rate, which stays honest near 0 and 1.
    pub fn win_interval(&self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let runs = self.runs.max(1) as f64;
        let rate = self.win_rate();
        let scale = 1.0 + Z * Z / runs;
        let centre = (rate + Z * Z / (2.0 * runs)) / scale;
        let spread = Z * (rate * (1.0 - rate) / runs + Z * Z / (4.0 * runs * runs)).sqrt() / scale;
        ((centre - spread).max(0.0), (centre + spread).min(1.0))
    }

    /// The share of runs that reached each depth, from 1 to the deepest.
    pub fn survival(&self) -> Vec<(u32, f64)> {
        let deepest = self.depths.keys().next_back().copied().unwrap_or(0);
        let reached = |depth| {
            self.depths
                .range(depth..)
                .map(|(_, runs)| runs)
                .sum::<u64>()
        };
        (1..=deepest)
            .map(|depth| (depth, self.per_run(reached(depth) as f64)))
            .collect()
    }
}
