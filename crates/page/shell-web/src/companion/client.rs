//! The companion's side: it keeps asking for reports, holds the latest, and sends taps.

use input::companion::{Message, Report, Tap};
use leptos::prelude::*;
use ui::settings;

use super::channel::Channel;

/// After this many questions without an answer, the game has gone.
const PATIENCE: u32 = 15;

#[derive(Clone, Copy)]
pub struct Companion {
    pub report: RwSignal<Option<Report>>,
    /// The one channel by which the game is answering, so that no tap arrives twice.
    channel: StoredValue<Option<Channel>, LocalStorage>,
    unanswered: StoredValue<u32>,
}

impl Companion {
    pub fn new() -> Self {
        Self {
            report: RwSignal::new(None),
            channel: StoredValue::new_local(None),
            unanswered: StoredValue::new(0),
        }
    }

    pub fn tap(self, key: &str) {
        let moment = self
            .report
            .with_untracked(|report| Some(report.as_ref()?.moment));
        if let (Some(moment), Some(channel)) = (moment, self.channel.get_value()) {
            let key = key.to_owned();
            channel.send(&Message::Tap(Tap { moment, key }));
        }
    }

    pub fn ask(self, every_channel: &[Channel]) {
        let unanswered = self.unanswered.get_value().saturating_add(1);
        self.unanswered.set_value(unanswered);
        if unanswered == PATIENCE {
            self.channel.set_value(None);
            self.report.set(None);
        }
        match self.channel.get_value() {
            Some(channel) => channel.send(&Message::Ask),
            None => {
                for channel in every_channel {
                    channel.send(&Message::Ask);
                }
            }
        }
    }

    pub fn hear(self, message: Message, back: Channel) {
        let Message::Report(report) = message else {
            return;
        };
        self.unanswered.set_value(0);
        self.channel.set_value(Some(back));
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
