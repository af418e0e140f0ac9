//! The replay viewer: a game's own screen, driven by a record, and its review.

mod controls;
mod end;
mod graph;
mod moment;
mod review;
mod share;
mod state;

use std::rc::Rc;

use engine::{Record, RecordError};
use leptos::prelude::*;
use routes::{Mode, Route};
use shell::sharing;
use shell::transport::Transport;
use ui::{Button, ScreenEntry};

use self::controls::Controls;
use self::state::{Overlay, Viewer};
use super::bar::NoticeLine;
use crate::app::use_app;
use crate::browser;
use crate::widgets::afresh;

/// It opens after so many of the record's actions.
pub fn viewer(
    screen: ScreenEntry,
    record: Record,
    at: Option<usize>,
    mode: Mode,
) -> Result<AnyView, RecordError> {
    let app = use_app();
    let screen = screen.for_run(record.rules, &record.options)?;
    let about = screen.game.about();
    let code = record.to_code();
    let race = app.races.map(|_| {
        let ghost = Route::ghost(&code);
        let on_press = move || app.go(&ghost);
        view! { <Button bare=true class="quiet" icon="ui.ghost" label="Race this ghost" on_press /> }
    });
    let position = at.map(|at| record.log.position_after(at)).transpose()?;
    let mut transport = Transport::new(screen.game, record)?;
    let opens_at_end = screen.replay_opens_at_end || mode == Mode::Review;
    if let Some(position) = position.or(opens_at_end.then(|| transport.end())) {
        transport.seek(position);
    }
    let caption = transport.caption();
    let same_seed = sharing::link_to(screen.game, transport.run());
    let viewer = Viewer::new(screen, transport, code);
    if mode == Mode::Review {
        viewer.begin_review(at);
    }
    browser::set_title(&format!("Replay of {}", about.name));
    sound_web::music(Some(screen.music));

    let try_seed = move || app.go(&same_seed);
    let is_at_end = move || viewer.is_at_outcome() && viewer.moment.read().is_none();
    let overlay = move |overlay| untrack(|| overlay_of(viewer, overlay));
    let card = move |moment| untrack(|| moment::card(viewer, moment));
    Ok(view! {
        <main class="game watching" class:reviewing=move || viewer.moment.read().is_some()>
            <header class="bar">
                <Button bare=true class="quiet" icon="ui.back" label="Menu" on_press=move || app.go(&Route::Hub) />
                <NoticeLine notices=viewer.notices name=shell::summary::title(screen.game) caption />
                <Show when=is_at_end>
                    <Button bare=true class="quiet" icon="ui.flag" label="Result" on_press=move || viewer.show(Some(Overlay::Result)) />
                </Show>
                {race}
                <Button bare=true class="quiet" icon="ui.dice" label="Play this seed" on_press=try_seed />
            </header>
            <div class="stage" data-game=about.id inert=move || viewer.overlay.get().is_some_and(Overlay::covers_page)>
                {afresh(viewer.listeners.jumps, move || (screen.play)(Rc::new(viewer)))}
                <For each=move || viewer.overlay.get().filter(|it| !it.covers_page()) key=|it| *it as u8 children=overlay />
            </div>
            <Show when=move || viewer.moment.read().is_none()><Controls viewer /></Show>
            <For each=move || viewer.moment.get() key=|moment| (moment.action, moment.kind as u8) children=card />
            <For each=move || viewer.overlay.get().filter(|it| it.covers_page()) key=|it| *it as u8 children=overlay />
        </main>
    }
    .into_any())
}

fn overlay_of(viewer: Viewer, overlay: Overlay) -> AnyView {
    let on_close = UnsyncCallback::new(move |()| viewer.show(None));
    match overlay {
        Overlay::Result => viewer
            .with_run(|run| end::dialog(viewer.screen, run, on_close))
            .into_any(),
        Overlay::Review => review::dialog(viewer, on_close),
        Overlay::Share => share::dialog(viewer, on_close),
    }
}
