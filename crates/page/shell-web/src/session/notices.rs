//! The line in the bar: lessons, one at a time, and passing news, which interrupts them.

use std::collections::VecDeque;

use leptos::prelude::*;
use ui::dom::{self, Timer};
use ui::settings;

const NEWS_MILLIS: f64 = 3200.0;
/// A lesson stays this long even if another is waiting.
const LESSON_LEAST_MILLIS: f64 = 3500.0;
/// After this long, the player's next action clears it.
const LESSON_MOST_MILLIS: f64 = 9000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub sprite: String,
    pub line: String,
}

#[derive(Clone)]
struct Lesson {
    id: String,
    line: String,
}

#[derive(Clone, Copy)]
pub struct Notices {
    game: &'static str,
    pub news: RwSignal<Option<Notice>>,
    pub lesson: RwSignal<Option<String>>,
    lesson_since: StoredValue<f64>,
    waiting: StoredValue<VecDeque<Lesson>>,
    news_timer: Timer,
    lesson_timer: Timer,
}

impl Notices {
    pub fn new(game: &'static str) -> Self {
        Self {
            game,
            news: RwSignal::default(),
            lesson: RwSignal::default(),
            lesson_since: StoredValue::default(),
            waiting: StoredValue::default(),
            news_timer: Timer::default(),
            lesson_timer: Timer::default(),
        }
    }

    pub fn notify(self, sprite: &str, line: &str) {
        self.news.set(Some(Notice {
            sprite: sprite.to_owned(),
            line: line.to_owned(),
        }));
        self.news_timer
            .start(NEWS_MILLIS, move || self.news.set(None));
    }

    pub fn teach(self, id: &str, line: &str) {
        let id = format!("{}/{id}", self.game);
        let is_known = settings::signal().with_untracked(|settings| {
            settings.taught.contains(&id) || settings.taught.contains(self.game)
        });
        if !is_known
            && !self
                .waiting
                .read_value()
                .iter()
                .any(|lesson| lesson.id == id)
        {
            let line = line.to_owned();
            self.waiting.write_value().push_back(Lesson { id, line });
            self.show_next_when_due();
        }
    }

    /// The player has acted, so an old lesson has served its purpose.
    pub fn note_action(self) {
        if self
            .lesson_age()
            .is_some_and(|age| age > LESSON_MOST_MILLIS)
        {
            self.lesson.set(None);
        }
    }

    /// No more of this game's lessons.
    pub fn skip_lessons(self) {
        settings::signal()
            .write()
            .taught
            .insert(self.game.to_owned());
        self.drop_lessons();
    }

    pub fn drop_lessons(self) {
        self.waiting.write_value().clear();
        self.lesson.set(None);
    }

    fn lesson_age(self) -> Option<f64> {
        let is_showing = self.lesson.with_untracked(Option::is_some);
        is_showing.then(|| dom::now() - self.lesson_since.get_value())
    }

    fn show_next_when_due(self) {
        let wait = self
            .lesson_age()
            .map_or(0.0, |age| LESSON_LEAST_MILLIS - age);
        self.lesson_timer.start(wait, move || {
            let next = self.waiting.write_value().pop_front();
            if let Some(lesson) = next {
                settings::signal().write().taught.insert(lesson.id);
                self.lesson.set(Some(lesson.line));
                self.lesson_since.set_value(dom::now());
                self.show_next_when_due();
            }
        });
    }
}
