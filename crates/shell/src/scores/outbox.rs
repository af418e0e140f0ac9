//! Finished runs on their way to the server. They wait in the profile until it has answered.

use engine::{AnyRun, Seed};
use leptos::prelude::*;
use profile::{Career, WaitingRun};
use ranking::Attempt;
use ranking::api::{self, Failure, Receipt, Submission};
use ui::ScreenEntry;
use ui::dom::{self, Timer};
use wasm_bindgen_futures::spawn_local;

use super::client::{Call, sentence};
use super::{player, server_url};
use crate::browser;
use crate::play::launch::Opened;
use crate::storage::{Status, Store};

const RETRY_MILLIS: f64 = 30_000.0;

/// What has become of a finished run. Each text is a sentence for the player.
#[derive(Clone, PartialEq)]
pub enum Fate {
    Unranked(String),
    /// It would rank, but the player has not joined.
    Held,
    Sending,
    Delayed(String),
    /// With the reason that its ticket did not count, if so.
    Ranked(Receipt, Option<String>),
}

#[derive(Clone, Copy)]
pub struct Outbox {
    store: Store,
    /// The code of the run that ended last.
    latest: StoredValue<String>,
    /// That run's.
    pub fate: RwSignal<Fate>,
    /// Counts the server's answers, after which a board may have changed.
    pub answers: RwSignal<u32>,
    is_sending: StoredValue<bool>,
    retry: Timer,
}

impl Outbox {
    /// Sends what is waiting whenever there is some, and again when the network comes back.
    pub fn open(store: Store) -> Self {
        let outbox = Self {
            store,
            latest: StoredValue::default(),
            fate: RwSignal::new(Fate::Held),
            answers: RwSignal::new(0),
            is_sending: StoredValue::new(false),
            retry: Timer::default(),
        };
        let circumstances = Memo::new(move |_| {
            let newest = store.with(|profile| profile.online.waiting.last().cloned());
            (store.status.get(), server_url(), newest)
        });
        Effect::new(move || {
            // Only a memo that has been read follows its sources.
            circumstances.with(|_| ());
            outbox.send_soon();
        });
        dom::listen(&window(), "online", move |_: web_sys::Event| {
            outbox.send_soon()
        });
        outbox
    }

    /// Takes an ended run. Call it before the run is settled, which uses up the day's first try.
    pub fn take(self, screen: ScreenEntry, ended: &Opened) {
        self.latest.set_value(ended.run.record().to_code());
        let judge = |career: &Career| why_unranked(screen, ended, career);
        match untrack(|| self.store.with_career(screen.id(), judge)) {
            Some(cause) => self.fate.set(Fate::Unranked(cause)),
            None => self.queue_latest(ended.ticket.as_ref().map(|ticket| ticket.id.as_str())),
        }
    }

    pub fn queue_latest(self, ticket: Option<&str>) {
        if untrack(|| player::key(self.store)).is_none() {
            return self.fate.set(Fate::Held);
        }
        self.fate.set(Fate::Sending);
        let code = self.latest.get_value();
        self.store
            .update(|profile| profile.online.queue(&code, ticket));
    }

    pub fn send_soon(self) {
        spawn_local(self.send_all());
    }

    /// Oldest first, and one at a time, so that a day's first try arrives first.
    async fn send_all(self) {
        if self.is_sending.get_value() {
            return;
        }
        self.is_sending.set_value(true);
        while let Some(submission) = untrack(|| self.next()) {
            let code = submission.code.clone();
            let fate = match submit(submission).await {
                Ok(fate) => fate,
                Err(failure) if failure.code.is_temporary() => {
                    self.delay(&failure);
                    break;
                }
                Err(failure) => Fate::Unranked(sentence(&failure)),
            };
            if self.latest.with_value(|latest| *latest == code) {
                self.fate.set(fate);
            }
            self.store
                .update(|profile| profile.online.waiting.retain(|run| run.code != code));
            self.answers.update(|answers| *answers += 1);
        }
        self.is_sending.set_value(false);
    }

    fn next(self) -> Option<Submission> {
        let key = player::key(self.store).filter(|_| self.store.status.get() == Status::Ready)?;
        let oldest = |profile: &profile::Profile| profile.online.waiting.first().cloned();
        let WaitingRun { code, ticket, .. } = self.store.with(oldest)?;
        Some(Submission {
            name: player::name(),
            key,
            code,
            ticket,
        })
    }

    fn delay(self, failure: &Failure) {
        if matches!(self.fate.get_untracked(), Fate::Sending | Fate::Delayed(_)) {
            self.fate.set(Fate::Delayed(sentence(failure)));
        }
        self.retry.start(RETRY_MILLIS, move || self.send_soon());
    }
}

/// A run whose ticket is refused may still rank by score, so it goes again without one.
async fn submit(mut submission: Submission) -> Result<Fate, Failure> {
    let refusal = match Call::post(api::RUNS, &submission).answer().await {
        Ok(receipt) => return Ok(Fate::Ranked(receipt, None)),
        Err(refusal) if refusal.code.blames_ticket() => refusal,
        Err(failure) => return Err(failure),
    };
    submission.ticket = None;
    match Call::post(api::RUNS, &submission).answer().await {
        // The first sending spent the ticket, and only its answer was lost.
        Ok(receipt @ api::Receipt { repeat: true, .. }) => Ok(Fate::Ranked(receipt, None)),
        Ok(receipt) => Ok(Fate::Ranked(receipt, Some(sentence(&refusal)))),
        Err(failure) if failure.code == api::Code::Unranked => Err(refusal),
        Err(failure) => Err(failure),
    }
}

fn why_unranked(screen: ScreenEntry, ended: &Opened, career: &Career) -> Option<String> {
    let is_first_try = (ended.daily.as_ref()).is_some_and(|day| !career.dailies.contains_key(day));
    if !is_first_try && (ended.daily.is_some() || has_daily_seed(&*ended.run, career)) {
        return Some("Only the first try at a daily is ranked.".to_owned());
    }
    let attempt = Attempt {
        daily: ended.daily.as_deref(),
        ticket: ended.ticket.is_some(),
        ..Attempt::of(screen.game, &*ended.run)
    };
    attempt.boards().err().map(|cause| cause.to_string())
}

/// The server knows a daily by its seed, and would take such a run for the player's first try.
fn has_daily_seed(run: &dyn AnyRun, career: &Career) -> bool {
    let (about, today) = (run.about(), browser::today());
    let mut days = career.dailies.keys().rev().take(2).chain([&today]);
    days.any(|day| Seed::daily(about.id, about.rules, day) == run.seed())
}
