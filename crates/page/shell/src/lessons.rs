//! A game's lessons: each is shown once, one at a time, and long enough to be read.
//!
//! `taught` is [`Settings::taught`](profile::Settings::taught), and `now` is in milliseconds.

use std::collections::{BTreeSet, VecDeque};

/// A lesson stays this long even if another is waiting.
const LEAST_MILLIS: f64 = 3500.0;
/// After this long, the player's next action clears it.
const MOST_MILLIS: f64 = 9000.0;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Add it to `taught` once the lesson is shown.
    pub id: String,
    pub line: String,
}

pub struct LessonQueue {
    game: &'static str,
    waiting: VecDeque<Lesson>,
    shown_at: Option<f64>,
}

impl LessonQueue {
    pub fn new(game: &'static str) -> Self {
        Self {
            game,
            waiting: VecDeque::new(),
            shown_at: None,
        }
    }

    /// Queues a lesson unless it is known, skipped or waiting already, and says whether it did.
    pub fn offer(&mut self, id: &str, line: &str, taught: &BTreeSet<String>) -> bool {
        let id = format!("{}/{id}", self.game);
        let is_known = taught.contains(&id) || taught.contains(self.game);
        if is_known || self.waiting.iter().any(|lesson| lesson.id == id) {
            return false;
        }
        let line = line.to_owned();
        self.waiting.push_back(Lesson { id, line });
        true
    }

    /// How long it is until the next may be shown.
    pub fn wait(&self, now: f64) -> f64 {
        let left = self.shown_at.map_or(0.0, |at| at + LEAST_MILLIS - now);
        left.max(0.0)
    }

    pub fn show_next(&mut self, now: f64) -> Option<Lesson> {
        let lesson = self.waiting.pop_front()?;
        self.shown_at = Some(now);
        Some(lesson)
    }

    /// Whether the lesson in view has served its purpose, if the player acts now.
    pub fn is_stale(&self, now: f64) -> bool {
        self.shown_at.is_some_and(|at| now - at > MOST_MILLIS)
    }

    pub fn note_hidden(&mut self) {
        self.shown_at = None;
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.game);
    }

    /// No more of this game's lessons.
    pub fn skip_all(&mut self, taught: &mut BTreeSet<String>) {
        taught.insert(self.game.to_owned());
        self.clear();
    }
}
