//! Reviewing runs in a worker.

use engine::review::Review;
use engine::{Record, RecordError};
use leptos::prelude::*;
use ui::ScreenEntry;

use super::errand::{Errand, Job, News};
use crate::screens::find_screen;

/// Reviews that are on their way. The work stops when the part of the page that asked for it goes.
#[derive(Clone, Copy)]
pub struct Reviewing {
    pub percent: RwSignal<i32>,
    /// One for each code, all at once.
    pub reviews: RwSignal<Vec<Review>>,
    pub fault: RwSignal<Option<String>>,
}

type Answer = Result<Vec<Review>, String>;

impl Reviewing {
    pub fn start(codes: Vec<String>) -> Self {
        let reviewing = Self {
            percent: RwSignal::new(0),
            reviews: RwSignal::new(Vec::new()),
            fault: RwSignal::new(None),
        };
        let errand = StoredValue::new_local(None);
        let finish = move |answer: Answer| {
            match answer {
                Ok(reviews) => reviewing.reviews.set(reviews),
                Err(cause) => reviewing.fault.set(Some(cause)),
            }
            // A listener cannot be dropped while it runs.
            request_animation_frame(move || _ = errand.try_set_value(None));
        };
        errand.set_value(Errand::start(&Job::Review(codes), move |news| match news {
            News::Percent(percent) => reviewing.percent.set(percent.cast_signed()),
            News::Answer(json) => {
                finish(serde_json::from_str(&json).expect("the worker wrote the answer"))
            }
            News::Failure(cause) => finish(Err(cause)),
        }));
        reviewing
    }
}

/// The worker's side.
pub(super) fn review_all(
    screens: &[ScreenEntry],
    codes: &[String],
    tell: &mut dyn FnMut(u32),
) -> String {
    let mut told = 0;
    let review = |(index, code): (usize, &String)| {
        let record = Record::from_code(code)?;
        let screen = find_screen(screens, &record.game)?;
        Review::of(screen.game, &record, &mut |moves| {
            let percent = (100 * index + 100 * moves / record.log.len()) / codes.len();
            if percent > told {
                told = percent;
                tell(percent as u32);
            }
        })
    };
    let reviews: Result<Vec<Review>, RecordError> = codes.iter().enumerate().map(review).collect();
    let answer: Answer = reviews.map_err(|error| error.to_string());
    serde_json::to_string(&answer).expect("a review is plain data")
}
