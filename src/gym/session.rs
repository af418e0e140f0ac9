//! What all ways of playing share: the run, what has just happened in it, and its record file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::lean::Detail;
use engine::{AnyRun, Millis, Refused};

use crate::{files, runs};

pub struct Session {
    run: Box<dyn AnyRun>,
    /// The time that has been waited for, which the run knows nothing of until its next move.
    waited_until: Millis,
    news: Vec<String>,
    record: Option<PathBuf>,
    /// How many moves the record file holds.
    saved: Option<usize>,
    /// The record file holds a run from before, which no other may replace.
    is_guarded: bool,
}

impl Session {
    pub fn new(run: Box<dyn AnyRun>, record: Option<PathBuf>) -> Result<Self> {
        if let Some(path) = &record {
            files::check_replaceable(path)?;
        }
        Ok(Self {
            run,
            waited_until: 0,
            news: Vec::new(),
            record,
            saved: None,
            is_guarded: false,
        })
    }

    pub fn guard_record(&mut self) {
        self.is_guarded = true;
    }

    /// Goes on with another run, at this play time.
    pub fn switch_to(&mut self, run: Box<dyn AnyRun>, now: Millis) -> Result<()> {
        if self.is_guarded {
            self.save()?;
            self.record = None;
        }
        (self.run, self.waited_until, self.saved) = (run, now, None);
        self.news.clear();
        Ok(())
    }

    /// The line of JSON for this turn, with the news since the last.
    pub fn take_turn(&mut self, detail: Detail) -> String {
        let news = self.take_news();
        self.run.turn_json(detail, &news, self.now())
    }

    pub fn run(&self) -> &dyn AnyRun {
        &*self.run
    }

    /// The play time, which stops with the run.
    pub fn now(&self) -> Millis {
        let last_move = self.run.log().millis();
        match self.run.outcome() {
            Some(_) => last_move,
            None => last_move.max(self.waited_until),
        }
    }

    pub fn record_path(&self) -> Option<&Path> {
        self.record.as_deref()
    }

    /// The events since this was last asked, in sentences.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// Lets every deadline up to `now` act, and says whether any did.
    pub fn pass_time(&mut self, now: Millis) -> bool {
        let mut acted = false;
        while self.run.pass_time(now) {
            self.news.extend(self.run.events_text());
            acted = true;
        }
        acted
    }

    /// Lets time pass, with no move.
    pub fn wait(&mut self, until: Millis) -> Result<(), Refused> {
        self.check_time(until)?;
        self.pass_time(until);
        self.waited_until = until;
        Ok(())
    }

    pub fn has_deadline_by(&self, at: Millis) -> bool {
        self.run.deadline().is_some_and(|deadline| deadline <= at)
    }

    /// Whether the move is legal now, or once the deadlines up to `at` have acted. It changes nothing.
    pub fn allows_by(&self, at: Millis, encoded: &[u8]) -> bool {
        let mut later = self.run.duplicate();
        while later.pass_time(at) {}
        let mut listed = [self.run.choices(), later.choices()].into_iter().flatten();
        listed.any(|choice| choice.encoded == encoded)
    }

    /// Lets time pass, then plays the move. An error means that nothing changed.
    ///
    /// A move that a deadline has overtaken is no error: time has acted, and the news says so.
    pub fn act(&mut self, at: Millis, encoded: &[u8]) -> Result<(), Refused> {
        self.check_time(at)?;
        let time_acted = self.pass_time(at);
        match self.run.act_encoded(at, encoded) {
            Ok(()) => self.news.extend(self.run.events_text()),
            Err(_) if time_acted => self.news.push("The action came too late.".to_owned()),
            Err(refused) => return Err(refused),
        }
        Ok(())
    }

    fn check_time(&self, at: Millis) -> Result<(), Refused> {
        let now = self.now();
        if at < now {
            return Err(Refused::Backwards { now });
        }
        Ok(())
    }

    /// Brings the record file up to date, if there is one.
    pub fn save(&mut self) -> Result<()> {
        let moves = Some(self.run.log().len());
        if let Some(path) = self.record.as_ref().filter(|_| self.saved != moves) {
            runs::save_over(path, &*self.run)?;
            self.saved = moves;
        }
        Ok(())
    }
}
