//! Reading a signal that outlives its readers.
//!
//! A Leptos signal keeps every effect and memo that has read it, even once they are gone. So a signal that lives as
//! long as the page would grow with each screen that is opened.

use std::cell::RefCell;

use leptos::reactive::graph::{AnySource, AnySubscriber, Observer, Source, ToAnySource};

thread_local! {
    static READINGS: RefCell<Vec<(AnySource, AnySubscriber)>> = RefCell::default();
}

/// Gives the signal back, and has it forget the present reader some time after that reader is gone.
pub fn lasting<S: ToAnySource>(signal: S) -> S {
    if let Some(reader) = Observer::get() {
        let reading = (signal.to_any_source(), reader);
        READINGS.with_borrow_mut(|readings| {
            if !readings.contains(&reading) {
                forget_the_gone(readings);
                readings.push(reading);
            }
        });
    }
    signal
}

fn forget_the_gone(readings: &mut Vec<(AnySource, AnySubscriber)>) {
    for (signal, reader) in readings.extract_if(.., |(_, reader)| reader.1.strong_count() == 0) {
        signal.remove_subscriber(&reader);
    }
}
