//! Dealings with a contest: its server, what the profile holds of it, its board, and sending its runs.

use leptos::prelude::*;
use profile::{KnownContest, Profile, UnsentTry};
use ranking::api::{Failure, Submission, Ticket};
use ranking::contest::{Standings, Terms, TryRequest};
use shell::Opened;
use shell::contest::{self, ContestId};
use ui::dom::{self, Timer};
use wasm_bindgen_futures::spawn_local;
use web_sys::{EventSource, MessageEvent};

use super::account;
use super::client::Call;
use super::server::{own_server, server_url};
use crate::storage::{Status, Store};

const RETRY_MILLIS: f64 = 5000.0;

/// A contest's link leads to its own server's page, whichever leaderboard the player has chosen. Tracked.
pub fn server() -> Option<String> {
    own_server().or_else(server_url)
}

pub fn link(id: ContestId) -> String {
    format!("{}/{}", untrack(server).unwrap_or_default(), id.route(""))
}

pub fn at_server(call: Call) -> Call {
    match untrack(server) {
        Some(server) => call.to(&server),
        None => call,
    }
}

/// Tracked.
pub fn all(store: Store) -> Vec<(ContestId, KnownContest)> {
    let server = server().unwrap_or_default();
    let listed = |profile: &Profile| Some(profile.online.account(&server)?.contests.clone());
    let known = store.with(listed).into_iter().flatten();
    known
        .filter_map(|(id, known)| Some((id.parse().ok()?, known)))
        .collect()
}

/// Tracked.
pub fn known(store: Store, id: ContestId) -> KnownContest {
    let found = all(store).into_iter().find(|(other, _)| *other == id);
    found.map(|(_, known)| known).unwrap_or_default()
}

/// The player gets a key, but joins no leaderboard by it.
pub fn update<T>(store: Store, id: ContestId, change: impl FnOnce(&mut KnownContest) -> T) -> T {
    let server = untrack(server).unwrap_or_default();
    store.update(|profile| {
        let account = profile.online.account_mut(&server);
        account.make_key(account::random_bits());
        change(account.contests.entry(id.to_string()).or_default())
    })
}

pub fn remember(store: Store, id: ContestId, terms: &Terms) {
    update(store, id, |known| {
        (known.name, known.game) = (terms.name.clone(), terms.game.clone());
        known.ends = terms.to;
    });
}

/// Only for a contest that the player has a part in, so that looking tells the server nothing.
fn key(store: Store, id: ContestId) -> Option<String> {
    let server = untrack(server)?;
    let key_there = |profile: &Profile| {
        let account = profile.online.account(&server)?;
        account
            .contests
            .contains_key(&id.to_string())
            .then(|| account.key.clone())
    };
    untrack(|| store.with(key_there))
}

pub async fn standings(store: Store, id: ContestId) -> Result<Standings, Failure> {
    at_server(Call::new("GET", &id.api_path("")))
        .with_key(key(store, id))
        .answer()
        .await
}

/// `tries` have been taken. If the last answer was lost, the same try is asked for again.
pub async fn begin_try(store: Store, id: ContestId, tries: u32) -> Result<Ticket, Failure> {
    let number = Some(update(store, id, |known| {
        *known.asked_try.get_or_insert(tries + 1)
    }));
    let key = key(store, id).unwrap_or_default();
    let call = Call::post(&id.api_path("/tickets"), &TryRequest { key, number });
    let answer: Result<Ticket, Failure> = at_server(call).answer().await;
    if answer
        .as_ref()
        .is_err_and(|failure| !failure.code.is_temporary())
    {
        update(store, id, |known| known.asked_try = None);
    }
    answer
}

pub fn queue(store: Store, id: ContestId, ended: &Opened) {
    let unsent = ended.ticket.as_ref().map(|ticket| UnsentTry {
        code: ended.run.record().to_code(),
        ticket: ticket.id.clone(),
    });
    update(store, id, |known| known.unsent.extend(unsent));
}

/// Sends each queued run, and goes on trying while the server is out of reach.
pub fn keep_sending(store: Store) {
    let (failures, retry) = (RwSignal::new(0u32), Timer::default());
    let next = Memo::new(move |_| {
        let mut contests = all(store)
            .into_iter()
            .filter(|_| store.status() == Status::Ready);
        contests.find_map(|(id, known)| Some((id, known.unsent.first()?.clone())))
    });
    Effect::new(move || {
        failures.track();
        if let Some((id, unsent)) = next.get() {
            spawn_local(async move {
                if !send(store, id, unsent).await {
                    retry.start(RETRY_MILLIS, move || *failures.write() += 1);
                }
            });
        }
    });
}

/// Says whether the run is done with.
async fn send(store: Store, id: ContestId, unsent: UnsentTry) -> bool {
    let submission = Submission {
        name: untrack(account::name),
        key: key(store, id).unwrap_or_default(),
        code: unsent.code.clone(),
        ticket: Some(unsent.ticket.clone()),
    };
    let answer = at_server(Call::post(&id.api_path("/runs"), &submission))
        .send()
        .await;
    update(store, id, |known| {
        known.unsent.first() != Some(&unsent) || contest::apply_answer(known, answer.as_ref().err())
    })
}

/// Gives `take` each change to the board, or `None` when the connection breaks, for as long as the view lives.
pub fn follow(id: ContestId, take: impl Fn(Option<Standings>) + Copy + 'static) {
    let address = untrack(server).unwrap_or_default() + &id.api_path("/live");
    let (attempts, retry) = (RwSignal::new(0u32), Timer::default());
    Effect::new(move || {
        attempts.track();
        let Ok(source) = EventSource::new(&address) else {
            return;
        };
        dom::listen(&source, "message", move |event: MessageEvent| {
            take(
                event
                    .data()
                    .as_string()
                    .and_then(|json| serde_json::from_str(&json).ok()),
            );
        });
        // A browser connects again by itself only after some kinds of failure.
        dom::listen(&source, "error", move |_: web_sys::Event| {
            take(None);
            retry.start(RETRY_MILLIS, move || *attempts.write() += 1);
        });
        dom::on_removal(move || source.close());
    });
}
