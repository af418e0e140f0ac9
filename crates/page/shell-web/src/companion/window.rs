//! The companion window's side: it keeps asking for reports, and shows the latest.

use std::rc::Rc;
use std::time::Duration;

use input::companion::{Message, Report, Tap};
use leptos::prelude::*;
use ui::{ScreenEntry, dom, keys, settings};

use super::panels;
use super::wire::{self, Wire};
use crate::{look, pages};

const ASK_EVERY: Duration = Duration::from_millis(100);
/// After this many questions without an answer, the game has gone.
const PATIENCE: u32 = 15;

#[derive(Clone, Copy)]
pub struct Companion {
    pub report: RwSignal<Option<Report>>,
    /// The one wire by which the game is answering, so that no tap arrives twice.
    wire: StoredValue<Option<Wire>, LocalStorage>,
    unanswered: StoredValue<u32>,
}

impl Companion {
    pub fn tap(self, key: &str) {
        let moment = self
            .report
            .with_untracked(|report| Some(report.as_ref()?.moment));
        if let (Some(moment), Some(wire)) = (moment, self.wire.get_value()) {
            let key = key.to_owned();
            wire.send(&Message::Tap(Tap { moment, key }));
        }
    }

    fn ask(self, every_wire: &[Wire]) {
        let unanswered = self.unanswered.get_value().saturating_add(1);
        self.unanswered.set_value(unanswered);
        if unanswered == PATIENCE {
            self.wire.set_value(None);
            self.report.set(None);
        }
        match self.wire.get_value() {
            Some(wire) => wire.send(&Message::Ask),
            None => every_wire.iter().for_each(|wire| wire.send(&Message::Ask)),
        }
    }

    fn hear(self, message: Message, back: Wire) {
        let Message::Report(report) = message else {
            return;
        };
        self.unanswered.set_value(0);
        self.wire.set_value(Some(back));
        if self.report.read_untracked().as_ref() != Some(&report) {
            settings::signal().maybe_update(|settings| {
                let before = (settings.text_size, settings.reduce_motion);
                (settings.text_size, settings.reduce_motion) =
                    (report.text_size, report.reduce_motion);
                before != (report.text_size, report.reduce_motion)
            });
            self.report.set(Some(*report));
        }
    }
}

/// The whole of a companion's page.
pub fn window_view(screens: &'static [ScreenEntry]) -> AnyView {
    let companion = Companion {
        report: RwSignal::new(None),
        wire: StoredValue::new_local(None),
        unanswered: StoredValue::new(0),
    };
    let channel = wire::listen(
        |sender| {
            wire::opener_of(&window())
                .is_some_and(|opener| *sender == wasm_bindgen::JsValue::from(opener))
        },
        Rc::new(move |message, back| companion.hear(message, back)),
    );
    let opener = wire::opener_of(&window()).map(Wire::Window);
    let every_wire: Vec<Wire> = opener.into_iter().chain(channel).collect();
    set_interval(move || companion.ask(&every_wire), ASK_EVERY);

    keys::install();
    look::install_silently();
    pages::set_title("Companion");
    dom::listen(&window(), "hashchange", |_: web_sys::Event| {
        drop(super::change_sides())
    });
    let game = Memo::new(move |_| {
        companion
            .report
            .with(|report| Some(report.as_ref()?.game.clone()))
    });
    let content = move || {
        let game = game.get();
        match screens
            .iter()
            .find(|screen| Some(screen.id()) == game.as_deref())
        {
            Some(screen) => untrack(|| panels::following(companion, *screen)),
            None => panels::waiting(),
        }
    };
    content.into_any()
}
