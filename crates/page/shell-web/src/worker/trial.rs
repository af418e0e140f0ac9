//! Checking a pack, and playing it with bots, in a worker.

use leptos::prelude::*;
use packs::{Trial, TrialOrder};
use ui::ScreenEntry;
use ui::dom::Timer;

use super::errand::{Errand, Job, News};

/// A worker that says nothing for so long has met a loop.
const PATIENCE_MILLIS: f64 = 30_000.0;

/// A trial that is on its way. The work stops when the part of the page that asked for it goes.
#[derive(Clone, Copy)]
pub struct Trying {
    pub percent: RwSignal<i32>,
    pub trial: RwSignal<Option<Trial>>,
    errand: StoredValue<Option<Errand>, LocalStorage>,
    watchdog: Timer,
}

impl Default for Trying {
    fn default() -> Self {
        Self {
            percent: RwSignal::new(0),
            trial: RwSignal::new(None),
            errand: StoredValue::new_local(None),
            watchdog: Timer::default(),
        }
    }
}

impl Trying {
    /// It takes the place of any that is under way.
    pub fn start(self, order: TrialOrder) {
        self.trial.set(None);
        self.hear(News::Percent(0));
        let errand = Errand::start(&Job::Trial(order), move |news| self.hear(news));
        self.errand.set_value(errand);
    }

    /// Stops it, and forgets what it found.
    pub fn cancel(self) {
        self.watchdog.cancel();
        self.errand.set_value(None);
        self.trial.set(None);
    }

    pub fn fail(self, faults: Vec<String>) {
        self.finish(Trial {
            faults,
            ..Trial::default()
        });
    }

    fn hear(self, news: News) {
        match news {
            News::Percent(percent) => {
                self.percent.set(percent.cast_signed());
                let give_up =
                    move || self.fail(vec!["a run of it does not come to an end".to_owned()]);
                self.watchdog.start(PATIENCE_MILLIS, give_up);
            }
            News::Answer(json) => {
                self.finish(serde_json::from_str(&json).expect("the worker wrote the answer"))
            }
            News::Failure(cause) => self.fail(vec![format!("the game cannot play it ({cause})")]),
        }
    }

    fn finish(self, trial: Trial) {
        self.trial.set(Some(trial));
        // A listener cannot be dropped while it runs.
        self.watchdog
            .start(0.0, move || self.errand.set_value(None));
    }
}

/// The worker's side.
pub(super) fn carry_out(
    screens: &[ScreenEntry],
    module: &wasm_bindgen::JsValue,
    order: &TrialOrder,
    tell: &mut dyn FnMut(u32),
) -> String {
    let ours = crate::screens::sprites(module);
    let trial = order.carry_out(&crate::screens::games(screens), &ours, tell);
    serde_json::to_string(&trial).expect("a trial is plain data")
}
