//! A daily's ticket. The server gives one a day, so it is asked for at the first move, and not for a look.

use engine::AnyGame;
use leptos::prelude::*;
use profile::{Career, HeldTicket};
use shell::tickets;
use wasm_bindgen_futures::spawn_local;

use crate::browser;
use crate::network::{account, ticket};
use crate::storage::Store;

/// Gives `on_answer` the ticket, or a warning for the player. It asks only for the first try of one who has joined.
pub(super) fn fetch(
    store: Store,
    game: &'static dyn AnyGame,
    day: &str,
    on_answer: impl FnOnce(Result<HeldTicket, String>) + 'static,
) {
    let Some(key) = untrack(|| account::key(store)) else {
        return;
    };
    let request = |career: &Career| tickets::daily_request(game, &key, career, day);
    let Some(request) = untrack(|| store.with_career(game.about().id, request)) else {
        return;
    };
    spawn_local(async move {
        on_answer(match ticket::fetch(request).await {
            Ok(issued) => Ok(tickets::held(&issued, browser::epoch_seconds())),
            Err(failure) => Err(tickets::warning(game, &failure)),
        });
    });
}
