//! What has become of the player's last run in a contest.

use leptos::prelude::*;
use shell::contest::ContestId;

use super::note::note;
use crate::app::use_app;
use crate::network::contest;

/// With `has_just_ended`, it tells of success too.
pub fn contest_note(id: ContestId, has_just_ended: bool) -> AnyView {
    let store = use_app().store;
    let news = Memo::new(move |_| {
        let known = contest::known(store, id);
        match (known.unsent.is_empty(), known.refusal) {
            (false, _) => Some((
                "ui.hourglass",
                "On its way",
                "The server does not have your run yet.".to_owned(),
            )),
            (_, Some(cause)) => Some(("ui.lock", "Not counted", cause)),
            _ => has_just_ended.then(|| {
                (
                    "ui.podium",
                    "Counted",
                    "Your best try is on the board.".to_owned(),
                )
            }),
        }
    });
    let body = move || {
        news.get()
            .map(|(sprite, title, text)| note(sprite, title, &text, ().into_any()))
    };
    view! { <div class="rank-note" role="status">{body}</div> }.into_any()
}
