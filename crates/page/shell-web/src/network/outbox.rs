//! Sends what waits for the server in use. [`shell::outbox`] decides what each answer means.

use engine::AnyGame;
use leptos::prelude::*;
use profile::{Account, Career, Profile};
use ranking::api::{self, Failure, Removed};
use shell::Opened;
use shell::outbox::{Delivery, Job, LastRun, Round, stored_delivery};
use ui::dom::{self, Timer};
use ui::lasting;
use wasm_bindgen_futures::spawn_local;

use super::client::Call;
use super::server::server_url;
use super::{account, last_run};
use crate::browser;
use crate::storage::{Status, Store};

const RETRY_MILLIS: f64 = 30_000.0;

type OnRemoved = Box<dyn FnOnce(Result<Removed, Failure>)>;

#[derive(Clone, Copy)]
pub struct Outbox {
    store: Store,
    latest: RwSignal<Option<LastRun>>,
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
            latest: RwSignal::new(last_run::recall()),
            answers: RwSignal::default(),
            removal: StoredValue::new_local(None),
            is_sending: StoredValue::new(false),
            retry: Timer::default(),
        };
        account::keep_bound(store);
        let keep = |latest: &Option<LastRun>, _: Option<&_>, _: Option<()>| {
            last_run::keep(latest.as_ref());
        };
        Effect::watch(move || outbox.latest.get(), keep, false);
        let circumstances = Memo::new(move |_| {
            let newest = account::with(store, |account| {
                let newest = account.waiting.last().map(|run| run.code.clone());
                (account.has_joined(), newest)
            });
            (store.status(), server_url(), newest)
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
    pub fn delivery_of(self, code: &str) -> Option<Delivery> {
        let latest = lasting(self.latest).get();
        let latest = latest.filter(|latest| latest.code == code);
        account::with(self.store, |account| {
            let known = latest.and_then(|latest| latest.known_delivery(account));
            known.or_else(|| stored_delivery(account, code))
        })
    }

    /// Takes an ended run. Call it before the run is settled, which uses up the day's first try.
    pub fn take(self, game: &dyn AnyGame, ended: &Opened) {
        let judge = |career: &Career| LastRun::new(game, ended, career, &browser::today());
        let latest = untrack(|| self.store.with_career(game.about().id, judge));
        self.latest.set(Some(latest));
        self.queue_latest();
    }

    /// Queues the run that ended last, if it was held only because the player had not joined.
    pub fn queue_latest(self) {
        let Some(mut latest) = self.latest.get_untracked() else {
            return;
        };
        if untrack(|| account::with(self.store, |account| latest.can_queue(account))) {
            account::update(self.store, |account| latest.queue(account));
            self.latest.set(Some(latest));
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
        loop {
            let removal = self.removal.write_value().take();
            if let Some((server, on_answer)) = removal {
                on_answer(self.send_removal(&server).await);
            } else if let Some((server, job)) = untrack(|| self.next_job(&round)) {
                self.carry_out(job, &server, &mut round).await;
            } else {
                break;
            }
        }
        if round.has_left_runs() {
            self.retry.start(RETRY_MILLIS, move || self.send_soon());
        }
        self.is_sending.set_value(false);
    }

    /// With the server that it is for.
    fn next_job(self, round: &Round) -> Option<(String, Job)> {
        if self.store.status() != Status::Ready {
            return None;
        }
        let job = account::with(self.store, |account| round.next(account, &account::name()))?;
        Some((server_url()?, job))
    }

    async fn carry_out(self, job: Job, server: &str, round: &mut Round) {
        match job {
            Job::FetchTicket(code, request) => {
                let answer = Call::post(api::TICKETS, &request).to(server).answer().await;
                let delivery =
                    self.at(server, |account| round.apply_ticket(account, &code, answer));
                self.report(round, &code, delivery);
            }
            Job::Submit(run) => {
                let answer = Call::post(api::RUNS, &run).to(server).answer().await;
                let delivery = self.at(server, |account| {
                    round.apply_receipt(account, &run.code, answer)
                });
                self.report(round, &run.code, delivery);
            }
        }
    }

    /// Changes the account at `server`, which may no longer be the one in use.
    fn at<T>(self, server: &str, change: impl FnOnce(&mut Account) -> T) -> T {
        let store = self.store;
        store.update(|profile| change(profile.online.account_mut(server)))
    }

    fn report(self, round: &Round, code: &str, delivery: Delivery) {
        if let Some(latest) = self.latest.write().as_mut() {
            latest.follow(round, code, delivery);
        }
        if !round.is_cut_short() {
            self.answers.notify();
        }
    }

    async fn send_removal(self, server: &str) -> Result<Removed, Failure> {
        let keys_there = |profile: &Profile| profile.online.account(server).map(Account::keys);
        let keys = untrack(|| self.store.with(keys_there)).unwrap_or_default();
        let answer = remove_rows_of(keys, server).await;
        if answer.is_ok() {
            self.at(server, |account| account.waiting.clear());
            self.latest.set(None);
            self.answers.notify();
        }
        answer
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
