//! The line in the bar: lessons, one at a time, and passing news, which interrupts them.

use leptos::prelude::*;
use profile::Settings;
use shell::lessons::LessonQueue;
use ui::dom::{self, Timer};
use ui::settings;

const NEWS_MILLIS: f64 = 3200.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub sprite: String,
    pub line: String,
}

#[derive(Clone, Copy)]
pub struct Notices {
    pub news: RwSignal<Option<Notice>>,
    pub lesson: RwSignal<Option<String>>,
    queue: StoredValue<LessonQueue>,
    news_timer: Timer,
    lesson_timer: Timer,
}

impl Notices {
    pub fn new(game: &'static str) -> Self {
        Self {
            news: RwSignal::default(),
            lesson: RwSignal::default(),
            queue: StoredValue::new(LessonQueue::new(game)),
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
        let offer =
            |settings: &Settings| self.queue.write_value().offer(id, line, &settings.taught);
        let is_queued = settings::signal().with_untracked(offer);
        if is_queued {
            self.show_next_when_due();
        }
    }

    pub fn note_move(self) {
        self.queue.write_value().note_move(dom::now());
        if self.lesson.with_untracked(Option::is_some) {
            self.show_next_when_due();
        }
    }

    /// No more of this game's lessons.
    pub fn skip_lessons(self) {
        settings::signal()
            .update(|settings| self.queue.write_value().skip_all(&mut settings.taught));
        self.lesson.set(None);
    }

    pub fn drop_lessons(self) {
        self.queue.write_value().clear();
        self.lesson.set(None);
    }

    fn show_next_when_due(self) {
        // A race may have cleared the line.
        if self.lesson.with_untracked(Option::is_none) {
            self.queue.write_value().note_hidden();
        }
        let wait = self.queue.read_value().wait(dom::now());
        self.lesson_timer.start(wait, move || {
            let next = self.queue.write_value().show_next(dom::now());
            if let Some(lesson) = next {
                settings::signal().write().taught.insert(lesson.id);
                self.lesson.set(Some(lesson.line));
                self.show_next_when_due();
            } else if self.queue.read_value().is_stale() {
                self.drop_lessons();
            }
        });
    }
}
