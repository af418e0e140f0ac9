//! What a live run gathers for its end screen, and the wait before that shows.

use engine::AnyRun;
use leptos::prelude::*;
use profile::{Career, Category};
use ui::dom::Timer;
use ui::feel;

use super::notices::Notices;
use crate::storage::Store;

/// However fast animations are, the last move is seen before the end screen covers it.
const LEAST_ENDING_MILLIS: f64 = 400.0;

#[derive(Clone, Copy)]
pub(super) struct Ending {
    /// The best score before this run, if there was an earlier run like it.
    pub best_before: Option<u32>,
    /// Names of the achievements first earned in this sitting.
    pub earned: StoredValue<Vec<&'static str>>,
    /// The run was settled in an earlier sitting.
    pub is_revisit: bool,
    timer: Timer,
}

impl Ending {
    pub fn new(store: Store, run: &dyn AnyRun, is_revisit: bool) -> Self {
        let best = |career: &Career| Some(career.bests(&Category::of(run))?.score);
        Self {
            best_before: untrack(|| store.with_career(run.about().id, best)),
            earned: StoredValue::default(),
            is_revisit,
            timer: Timer::default(),
        }
    }

    /// Adds what the run has met and earned to the profile, and announces new achievements.
    pub fn note_discoveries(self, store: Store, notices: Notices, run: &dyn AnyRun) {
        let (about, report) = (run.about(), run.report());
        if !untrack(|| store.with_career(about.id, |career| career.is_news(&report))) {
            return;
        }
        let earned = store.update(|profile| profile.career_mut(about.id).discover(&report));
        for achievement in about.achievements {
            if earned.contains(&achievement.id) {
                sound_web::effect("ui.achievement");
                let line = format!("Achievement: {}", achievement.name);
                notices.notify(achievement.sprite, &line);
                self.earned.write_value().push(achievement.name);
            }
        }
    }

    /// `millis` is how long the last move takes to show at normal speed.
    pub fn after_last_move(self, millis: f64, show: impl FnOnce() + 'static) {
        let wait = feel::scaled(millis).max(LEAST_ENDING_MILLIS);
        self.timer.start(wait, show);
    }

    pub fn cancel_wait(self) {
        self.timer.cancel();
    }
}
