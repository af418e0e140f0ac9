//! Choosing what the Warden says.
//!
//! A line may have the gaps `{game}` and `{cause}` or `{Cause}`, of the last run; `{days}`, of an absence; and
//! `{streak}`, of the Daily Five.

use std::sync::LazyLock;

use engine::text::sentence_case;
use engine::{Digest, Record};
use jiff::civil::Date;
use profile::{FinishedRun, Profile};
use serde::Deserialize;

use crate::{DAILY_GAME, Prisoner};

/// A favourite has at least this many runs, and more than any other game.
const RUNS_OF_A_FAVOURITE: u32 = 5;

static TOPICS: LazyLock<Vec<Topic>> =
    LazyLock::new(|| crate::read(engine::sources!("content": "warden.ron")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub at: Occasion,
    /// All must hold.
    pub when: Vec<Condition>,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Occasion {
    Hall,
    Loss,
    Win,
    /// The Daily Five has ended, however it went.
    Five,
}

/// A number is the least that will do.
#[derive(Debug, Deserialize)]
pub enum Condition {
    /// No run has ended.
    New,
    Runs(u32),
    /// Days since the last visit to the hall.
    Away(u32),
    Streak(u32),
    /// Today's Daily Five has not been played.
    FiveWaits,
    Freed(usize),
    Favourite(String),
    Untried(String),
    /// In a row, in any games.
    Losses(usize),
    /// The rest are of the last run.
    LastLost,
    LastWon,
    Game(String),
    /// A word or words of its cause.
    Cause(String),
    /// It was lost at its first depth.
    Early,
    Locks(u8),
    NewBest,
    FirstWin,
}

pub fn topics() -> &'static [Topic] {
    &TOPICS
}

/// His line as the player comes into the hall, which is noted as a visit.
pub fn greet(profile: &mut Profile, today: &str) -> String {
    let line = speak(profile, today, Occasion::Hall, None);
    profile.chronicle.last_visit = Some(today.to_owned());
    line
}

/// Has him remark on the run that has just been settled, which ended at `depth`. The line is kept with the run.
pub fn remark_on_last_run(profile: &mut Profile, today: &str, depth: u32) {
    let occasion = match profile.history.first() {
        Some(run) if run.game == DAILY_GAME => Occasion::Five,
        Some(run) if run.outcome.won => Occasion::Win,
        Some(_) => Occasion::Loss,
        None => return,
    };
    let line = speak(profile, today, occasion, Some(depth));
    profile.history[0].gains.remark = Some(line);
}

/// No line comes again until all the others that fit have been used.
fn speak(profile: &mut Profile, today: &str, at: Occasion, depth: Option<u32>) -> String {
    let facts = Facts {
        profile,
        today,
        depth,
    };
    let fits = |topic: &&Topic| topic.at == at && topic.when.iter().all(|it| facts.bear_out(it));
    let lines = TOPICS.iter().filter(fits).flat_map(|topic| &topic.lines);
    // An unused line has no place among the used, and so comes first.
    let said = &profile.chronicle.said;
    let stalest = lines.min_by_key(|line| said.iter().position(|id| *id == id_of(line)));
    let Some(line) = stalest else {
        return String::new();
    };
    let spoken = facts.fill(line);
    let said = &mut profile.chronicle.said;
    said.retain(|id| *id != id_of(line));
    said.push(id_of(line));
    spoken
}

/// A reworded line counts as a new one.
fn id_of(line: &str) -> u32 {
    let mut digest = Digest::default();
    digest.text(line);
    digest.finish() as u32
}

struct Facts<'a> {
    profile: &'a Profile,
    /// The UTC date.
    today: &'a str,
    depth: Option<u32>,
}

impl Facts<'_> {
    fn bear_out(&self, condition: &Condition) -> bool {
        let profile = self.profile;
        let of_last =
            |test: &dyn Fn(&FinishedRun) -> bool| profile.history.first().is_some_and(test);
        match condition {
            Condition::New => profile.runs() == 0,
            Condition::Runs(least) => profile.runs() >= *least,
            Condition::Away(least) => self.days_away() >= *least,
            Condition::Streak(least) => self.streak() >= *least,
            Condition::FiveWaits => !profile.has_played_daily(DAILY_GAME, self.today),
            Condition::Freed(least) => Prisoner::freed(profile).count() >= *least,
            Condition::Favourite(game) => self.is_favourite(game),
            Condition::Untried(game) => self.runs_of(game) == 0,
            Condition::Losses(least) => {
                let runs = profile.history.iter();
                runs.take_while(|run| !run.outcome.won).count() >= *least
            }
            Condition::LastLost => of_last(&|run| !run.outcome.won),
            Condition::LastWon => of_last(&|run| run.outcome.won && run.game != DAILY_GAME),
            Condition::Game(game) => of_last(&|run| run.game == *game),
            Condition::Cause(words) => {
                of_last(&|run| format!(" {} ", run.outcome.cause).contains(&format!(" {words} ")))
            }
            Condition::Early => self.depth == Some(1),
            Condition::Locks(least) => of_last(&|run| locks_of(run) >= *least),
            Condition::NewBest => of_last(&|run| {
                let best = run.gains.best_before;
                best.is_some_and(|best| run.outcome.score > best)
            }),
            Condition::FirstWin => of_last(&|run| {
                let career = profile.games.get(&run.game);
                career.is_some_and(|career| career.wins == 1)
            }),
        }
    }

    fn fill(&self, line: &str) -> String {
        let last = self.profile.history.first();
        let cause = last.map_or("", |run| &run.outcome.cause);
        let game = last.map(|run| sentence_case(&run.game));
        line.replace("{days}", &self.days_away().to_string())
            .replace("{streak}", &self.streak().to_string())
            .replace("{game}", &game.unwrap_or_default())
            .replace("{cause}", cause)
            .replace("{Cause}", &sentence_case(cause))
    }

    /// A profile from before visits were noted goes by its last run. A clock that was set back gives none.
    fn days_away(&self) -> u32 {
        let last_run = self.profile.history.first().map(|run| &run.date);
        let last = last_run.max(self.profile.chronicle.last_visit.as_ref());
        let last = last.and_then(|date| date.parse::<Date>().ok());
        let days = last.zip(self.today.parse::<Date>().ok());
        days.map_or(0, |(last, today)| {
            (today - last).get_days().max(0).cast_unsigned()
        })
    }

    fn streak(&self) -> u32 {
        self.profile.daily_streak(DAILY_GAME, self.today)
    }

    fn runs_of(&self, game: &str) -> u32 {
        self.profile.games.get(game).map_or(0, |career| career.runs)
    }

    fn is_favourite(&self, game: &str) -> bool {
        let runs = self.runs_of(game);
        let others = self.profile.games.iter();
        let mut others = others.filter(|(id, _)| *id != game && *id != DAILY_GAME);
        runs >= RUNS_OF_A_FAVOURITE && others.all(|(_, other)| other.runs < runs)
    }
}

fn locks_of(run: &FinishedRun) -> u8 {
    Record::from_code(&run.code).map_or(0, |record| record.options.locks())
}
