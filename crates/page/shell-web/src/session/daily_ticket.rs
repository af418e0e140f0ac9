//! A live run's ticket: a daily's, which is asked for at the first move, and how long any may wait.

use engine::Options;
use leptos::prelude::*;
use profile::HeldTicket;
use shell::allowance::{self, Allowance};
use ui::Host;
use ui::text::clock;
use wasm_bindgen_futures::spawn_local;

use super::{Purpose, Session};
use crate::play::launch;
use crate::scores::ticket;

impl Session {
    /// The server gives one such ticket a day, so looking at the daily must not ask for it.
    pub(super) fn begin_daily_try(self) {
        let (app, screen) = (self.app, self.screen);
        let Some(day) = self.daily() else { return };
        let request = ticket::request(app.store, screen, &Options::default(), Some(&day));
        let Some(request) = request.filter(|_| !launch::has_tried(app, screen, &day)) else {
            return;
        };
        spawn_local(async move {
            let answer = ticket::fetch(request).await;
            // If the run has ended or been left meanwhile, the outbox asks again.
            if self.is_over.try_get_untracked() != Some(false) {
                return;
            }
            match answer {
                Ok(issued) => {
                    self.opened.write_value().ticket = Some(ticket::held(&issued));
                    self.save_now();
                }
                Err(failure) => self.notify("ui.warning", &ticket::warning(screen, &failure)),
            }
        });
    }

    /// Whether the run was begun on a ticket's own seed.
    pub fn was_ranked(self) -> bool {
        self.opened.with_value(|opened| match self.purpose {
            _ if opened.daily.is_some() => false,
            // The profile keeps no tickets of ended runs, but these options would have asked for one.
            Purpose::Revisit => {
                ticket::request(self.app.store, self.screen, opened.run.options(), None).is_some()
            }
            _ => opened.ticket.is_some(),
        })
    }

    /// What pausing costs a run on a ticket, in a sentence.
    pub fn pause_warning(self) -> Option<String> {
        let held: HeldTicket = self.opened.with_value(|opened| opened.ticket.clone())?;
        let left = allowance::left(&held, self.now(), ticket::epoch_seconds());
        let needs_ticket = self.screen.game.competition().against_clock;
        Some(match (left, needs_ticket) {
            (Allowance::Left(left), true) => {
                format!(
                    "Resume within {}, or this run will not be ranked.",
                    clock(left)
                )
            }
            (Allowance::Left(left), false) => {
                format!(
                    "Resume within {}, or this run will rank by score only.",
                    clock(left)
                )
            }
            (Allowance::Overdrawn(play), true) => {
                format!(
                    "Paused for too long: this run is ranked only if it lasts {} more.",
                    clock(play)
                )
            }
            (Allowance::Overdrawn(play), false) => {
                format!(
                    "Paused for too long: this run ranks by time only if it lasts {} more.",
                    clock(play)
                )
            }
            (Allowance::Lost, true) => "Paused for too long: this run is not ranked.".to_owned(),
            (Allowance::Lost, false) => {
                "Paused for too long: this run ranks by score only.".to_owned()
            }
        })
    }
}
