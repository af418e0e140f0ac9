//! The pages under `#/contest/`: the list, the form for a new one, a contest, its projector, and its run.

mod board;
mod entering;
mod founding;
mod list;
mod lobby;
mod organiser;
mod watch;

use leptos::prelude::*;

use crate::widgets::dead_end;

pub fn page(path: &str) -> AnyView {
    let (first, view) = path.split_once('/').unwrap_or((path, ""));
    match (first, first.parse(), view) {
        ("", ..) => list::page(),
        ("new", ..) => founding::page(),
        (_, Err(cause), _) => dead_end("No such contest", cause),
        (_, Ok(id), "play") => entering::play(id).unwrap_or_else(|| lobby::in_place_of_run(id)),
        (_, Ok(id), "projector") => watch::when_known(id, lobby::projector),
        (_, Ok(id), _) => watch::when_known(id, lobby::page),
    }
}
