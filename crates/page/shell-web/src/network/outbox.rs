//! Sends what waits for the server in use. [`shell::outbox`] decides what each answer means.

use leptos::prelude::*;
use profile::{Account, Career, Profile};
use ranking::api::{self, Failure, Removed};
use shell::outbox::{Errand, Fate, Round, stored_fate};
use shell::{Opened, eligibility};
use ui::dom::{self, Timer};
use ui::{ScreenEntry, lasting};
use wasm_bindgen_futures::spawn_local;

use super::client::Call;
use super::{account, server_url};
use crate::browser;
use crate::storage::{Status, Store};

const RETRY_MILLIS: f64 = 30_000.0;

/// The run that ended last, and what has become of it.
#[derive(Clone)]
struct Latest {
    code: String,
    ticket: Option<String>,
    daily: Option<String>,
    fate: Fate,
}

type OnRemoved = Box<dyn FnOnce(Result<Removed, Failure>)>;

#[derive(Clone, Copy)]
pub struct Outbox {
    store: Store,
    latest: RwSignal<Option<Latest>>,
    answers: RwSignal<()>,
    /// The server whose rows are to be removed. It waits its turn, so that no run in flight outlives it.
    removal: StoredValue<Option<(String, OnRemoved)>, LocalStorage>,
    is_sending: StoredValue<bool>,
    retry: Timer,
}

impl Outbox {
    /// Sends what is waiting whenever there is some, and again when the network comes back.
    pub fn open(store: Store) -> Self {
        let outbox = Self {
            store,
            latest: RwSignal::default(),
            answers: RwSignal::default(),
            removal: StoredValue::new_local(None),
            is_sending: StoredValue::new(false),
            retry: Timer::default(),
        };
        account::keep_bound(store);
        let circumstances = Memo::new(move |_| {
            let newest = account::with(store, |account| {
                let newest = account.waiting.last().map(|run| run.code.clone());
                (account.has_joined(), newest)
            });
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

    /// Makes the present effect run again whenever the server has answered, as a board may have changed.
    pub fn track_answers(self) {
        lasting(self.answers).track();
    }

    /// What is known of the run with this code. Tracked.
    pub fn fate_of(self, code: &str) -> Option<Fate> {
        let latest = lasting(self.latest).get();
        match latest.filter(|latest| latest.code == code) {
            Some(latest) => Some(latest.fate),
            None => account::with(self.store, |account| stored_fate(account, code)),
        }
    }

    /// Takes an ended run. Call it before the run is settled, which uses up the day's first try.
    pub fn take(self, screen: ScreenEntry, ended: &Opened) {
        let today = browser::today();
        let judge = |career: &Career| eligibility::why_unranked(screen.game, ended, career, &today);
        let objection = untrack(|| self.store.with_career(screen.id(), judge));
        self.latest.set(Some(Latest {
            code: ended.run.record().to_code(),
            ticket: ended.ticket.as_ref().map(|ticket| ticket.id.clone()),
            daily: ended.daily.clone(),
            fate: objection.map_or(Fate::Held, Fate::Unranked),
        }));
        self.queue_latest();
    }

    /// Queues the run that ended last, if it was held only because the player had not joined.
    pub fn queue_latest(self) {
        let latest = self.latest.get_untracked();
        let Some(held) = latest.filter(|latest| latest.fate == Fate::Held) else {
            return;
        };
        if untrack(|| account::key(self.store)).is_some() {
            self.set_fate(&held.code, Fate::Sending);
            account::update(self.store, |account| {
                account.queue(&held.code, held.ticket.as_deref(), held.daily.as_deref());
            });
        }
    }

    /// Removes the player's rows from the server in use and then, if that worked, what waits for it.
    pub fn remove_rows(self, on_answer: impl FnOnce(Result<Removed, Failure>) + 'static) {
        if let Some(server) = untrack(server_url) {
            self.removal.set_value(Some((server, Box::new(on_answer))));
            self.send_soon();
        }
    }

    pub fn send_soon(self) {
        spawn_local(self.send_all());
    }

    async fn send_all(self) {
        if self.is_sending.get_value() {
            return;
        }
        self.is_sending.set_value(true);
        let mut round = Round::default();
        while self.send_removal().await || self.send_run(&mut round).await {}
        if round.has_left_runs() {
            self.retry.start(RETRY_MILLIS, move || self.send_soon());
        }
        self.is_sending.set_value(false);
    }

    /// Says whether there was a run to send.
    async fn send_run(self, round: &mut Round) -> bool {
        let is_ready = self.store.status.get_untracked() == Status::Ready;
        let next = |account: &_| round.next(account, &account::name());
        let (true, Some(server), Some(errand)) = (
            is_ready,
            untrack(server_url),
            untrack(|| account::with(self.store, next)),
        ) else {
            return false;
        };
        match errand {
            Errand::FetchTicket(code, request) => {
                let answer = Call::post(api::TICKETS, &request)
                    .to(&server)
                    .answer()
                    .await;
                let fate = self.at(&server, |account| {
                    round.hear_of_ticket(account, &code, answer)
                });
                self.report(round, &code, fate);
            }
            Errand::Submit(run) => {
                let answer = Call::post(api::RUNS, &run).to(&server).answer().await;
                let fate = self.at(&server, |account| round.hear(account, &run.code, answer));
                self.report(round, &run.code, fate);
            }
        }
        true
    }

    /// Changes the account at `server`, which may no longer be the one in use.
    fn at<T>(self, server: &str, change: impl FnOnce(&mut Account) -> T) -> T {
        let mut result = None;
        self.store
            .update(|profile| result = Some(change(profile.online.account_mut(server))));
        result.expect("the store makes a change at once")
    }

    fn report(self, round: &Round, code: &str, fate: Fate) {
        if round.is_cut_short() {
            self.delay_latest(fate);
        } else {
            self.set_fate(code, fate);
            self.answers.notify();
        }
    }

    /// Says whether a removal was asked for.
    async fn send_removal(self) -> bool {
        let Some((server, on_answer)) = self.removal.write_value().take() else {
            return false;
        };
        let keys_there = |profile: &Profile| profile.online.account(&server).map(Account::keys);
        let keys = untrack(|| self.store.with(keys_there)).unwrap_or_default();
        let answer = remove_rows_of(keys, &server).await;
        if answer.is_ok() {
            self.at(&server, |account| account.waiting.clear());
            self.latest.set(None);
            self.answers.notify();
        }
        on_answer(answer);
        true
    }

    fn set_fate(self, code: &str, fate: Fate) {
        if let Some(latest) = self.latest.write().as_mut()
            && latest.code == code
        {
            latest.fate = fate;
        }
    }

    /// What stops one run stops those behind it.
    fn delay_latest(self, delay: Fate) {
        if let Some(latest) = self.latest.write().as_mut()
            && matches!(latest.fate, Fate::Sending | Fate::Delayed(_))
        {
            latest.fate = delay;
        }
    }
}

async fn remove_rows_of(keys: Vec<String>, server: &str) -> Result<Removed, Failure> {
    let mut rows = 0;
    for key in keys {
        let call = Call::new("DELETE", api::ME).to(server).with_key(Some(key));
        rows += call.answer::<Removed>().await?.rows;
    }
    Ok(Removed { rows })
}
