//! A game's lessons: each is shown once, one at a time, and long enough to be read. A lesson is due until the next
//! move, unless it is offered again after that move, so that none outlasts its subject.
//!
//! `taught` is [`Settings::taught`](profile::Settings::taught), and `now` is in milliseconds.

use std::collections::{BTreeSet, VecDeque};

/// A lesson stays this long even if it is no longer due, or another is waiting.
const LEAST_MILLIS: f64 = 3500.0;
/// After this long, the player's next move clears it even if it is still due.
const MOST_MILLIS: f64 = 9000.0;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Add it to `taught` once the lesson is shown.
    pub id: String,
    pub line: String,
}

struct Shown {
    id: String,
    since: f64,
    is_due: bool,
    has_served: bool,
}

pub struct LessonQueue {
    game: &'static str,
    waiting: VecDeque<Lesson>,
    shown: Option<Shown>,
}

impl LessonQueue {
    pub fn new(game: &'static str) -> Self {
        Self {
            game,
            waiting: VecDeque::new(),
            shown: None,
        }
    }

    /// Queues a lesson unless it is known, skipped or waiting already, and says whether it did.
    pub fn offer(&mut self, id: &str, line: &str, taught: &BTreeSet<String>) -> bool {
        let id = format!("{}/{id}", self.game);
        if let Some(shown) = &mut self.shown {
            shown.is_due |= shown.id == id;
        }
        let is_known = taught.contains(&id) || taught.contains(self.game);
        if is_known || self.waiting.iter().any(|lesson| lesson.id == id) {
            return false;
        }
        let line = line.to_owned();
        self.waiting.push_back(Lesson { id, line });
        true
    }

    /// Call it before the lessons that follow the move are offered.
    pub fn note_move(&mut self, now: f64) {
        self.waiting.clear();
        if let Some(shown) = &mut self.shown {
            shown.is_due = false;
            shown.has_served = now - shown.since > MOST_MILLIS;
        }
    }

    /// How long it is until the lesson in view may go.
    pub fn wait(&self, now: f64) -> f64 {
        let left = |shown: &Shown| shown.since + LEAST_MILLIS - now;
        self.shown.as_ref().map_or(0.0, left).max(0.0)
    }

    pub fn show_next(&mut self, now: f64) -> Option<Lesson> {
        let lesson = self.waiting.pop_front()?;
        self.shown = Some(Shown {
            id: lesson.id.clone(),
            since: now,
            is_due: true,
            has_served: false,
        });
        Some(lesson)
    }

    /// Whether the lesson in view should go, once it has been read, though no other waits.
    pub fn is_stale(&self) -> bool {
        let is_stale = |shown: &Shown| shown.has_served || !shown.is_due;
        self.shown.as_ref().is_some_and(is_stale)
    }

    pub fn note_hidden(&mut self) {
        self.shown = None;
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
