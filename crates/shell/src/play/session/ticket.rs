//! A live run's ticket: a daily's, which is asked for at the first move, and how long any may wait.

use engine::Options;
use leptos::prelude::*;
use profile::{HeldTicket, Save};
use ranking::api::Ticket;
use session::allowance::{self, Allowance};
use ui::Host;
use ui::text::clock;
use wasm_bindgen_futures::spawn_local;

use super::Session;
use crate::app::App;
use crate::play::launch::{self, Plan};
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
            match (answer, self.is_over.try_get_untracked()) {
                (Ok(issued), None) => keep_with_save(app, screen.id(), issued),
                (Ok(issued), Some(false)) => self.take_daily_ticket(issued),
                (Err(failure), Some(false)) => {
                    self.notify("ui.warning", &ticket::warning(screen, &failure));
                }
                _ => {}
            }
        });
    }

    fn take_daily_ticket(self, issued: Ticket) {
        if issued.date == self.daily() {
            self.opened.write_value().ticket = Some(ticket::held(&issued));
            return self.save_now();
        }
        // This device has another date than the server, whose daily is the one that ranks.
        let plan = Plan::daily(self.app, self.screen).on_ticket(issued);
        self.app.store.drop_save(self.screen.id());
        launch::launch(self.app, self.screen, plan);
    }

    /// What pausing costs a run on a ticket, in a sentence.
    pub fn pause_warning(self) -> Option<String> {
        let held: HeldTicket = self.opened.with_value(|opened| opened.ticket.clone())?;
        let left = allowance::left(&held, self.now(), ticket::epoch_seconds());
        let needs_ticket = self.screen.game.contest().against_clock;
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

/// The player left the run before its ticket came.
fn keep_with_save(app: App, game: &str, issued: Ticket) {
    let save = untrack(|| app.store.save_of(game));
    if let Some(save) = save.filter(|save| save.daily == issued.date) {
        let ticket = Some(ticket::held(&issued));
        app.store.put_save(game, Save { ticket, ..save });
    }
}
