//! Where a contest's link leads, and the same for a room's big screen.

use engine::text::counted;
use leptos::prelude::*;
use ranking::api::MAX_ROWS;
use shell::contest::{ContestId, terms_line};
use shell::outbox::sentence;
use ui::keys::Turn;
use ui::{Button, Copyable, Dialog, qr_code};
use wasm_bindgen_futures::spawn_local;

use super::watch::{self, Watch};
use super::{board, entering, organiser};
use crate::app::use_app;
use crate::browser;
use crate::network::{Call, contest};
use crate::widgets::{Archway, Scene, Sheet, leave_on_cancel};

const PROJECTED_ROWS: usize = 10;

pub(super) fn in_place_of_run(id: ContestId) -> AnyView {
    use_app().rename(&id.route(""));
    watch::when_known(id, page)
}

pub(super) fn page(watch: Watch) -> AnyView {
    let Watch {
        app, id, screen, ..
    } = watch;
    let title = watch.standings.read_untracked().terms.name.clone();
    let is_inviting = RwSignal::new(browser::has_flag("made"));
    app.rename(&id.route(""));
    let on_close = UnsyncCallback::new(move |()| is_inviting.set(false));
    let times = move || {
        let terms = &watch.standings.read().terms;
        format!(
            "{} to {}",
            browser::short_time(terms.from),
            browser::short_time(terms.to)
        )
    };
    view! {
        <Sheet title icon="ui.trophy" wall=screen.wall class="contest">
            <section class="contest-terms">
                {banner(watch)}
                <p class="dim footnote">{times}</p>
                {entering::panel(watch)}
            </section>
            <section class="contest-board">
                {heading(watch)}
                {board::rows(watch, MAX_ROWS as usize, true)}
            </section>
            <div class="pairs contest-tools">
                <Button icon="ui.share" label="Invite" on_press=move || is_inviting.set(true) />
                <Button icon="ui.eye" label="Projector" on_press=move || app.go(&id.route("projector")) />
                {export_button(id)}
                {organiser::button(watch)}
            </div>
            <Show when=move || is_inviting.get()>
                <Dialog title="Invite players" icon="ui.share" on_close>{invitation(id)}</Dialog>
            </Show>
        </Sheet>
    }
    .into_any()
}

pub(super) fn projector(watch: Watch) -> AnyView {
    let Watch {
        app, id, screen, ..
    } = watch;
    leave_on_cancel(Turn::InPlace, id.route(""));
    let title = watch.standings.read_untracked().terms.name.clone();
    view! {
        <Scene title=title.clone() wall=screen.wall class="projector">
            <section class="contest-terms frame">
                <div class="dialog-head">
                    <Button bare=true class="quiet" icon="ui.back" label="Back" on_press=move || app.go(&id.route("")) />
                    <h1>{title}</h1>
                </div>
                {banner(watch)}
                {qr_code(&contest::link(id))}
                <p class="dim">"Scan to play"</p>
            </section>
            <section class="contest-board frame">{heading(watch)}{board::rows(watch, PROJECTED_ROWS, false)}</section>
        </Scene>
    }
    .into_any()
}

fn banner(watch: Watch) -> AnyView {
    let screen = watch.screen;
    let style = format!(
        "--wall:{};--glow:var(--{})",
        ui::sprites::css_url(screen.wall),
        screen.glow
    );
    let terms = terms_line(screen.game, &watch.standings.read_untracked().terms);
    let countdown = Memo::new(move |_| watch.countdown());
    view! {
        <div class="threshold" style=style>
            <Archway screen />
            <p><strong class="contest-clock" role="timer">{countdown}</strong>{terms}</p>
        </div>
    }
    .into_any()
}

fn heading(watch: Watch) -> AnyView {
    let text = move || match (watch.is_live.get(), watch.standings.read().total) {
        (false, _) => "Connecting again…".to_owned(),
        (_, 0) => "The board".to_owned(),
        (_, total) => counted(total, "player"),
    };
    view! { <h2 class="heading">{text}</h2> }.into_any()
}

fn invitation(id: ContestId) -> AnyView {
    let link = contest::link(id);
    let is_private = ui::dom::is_loopback(&link);
    let warning = "This link opens only on this machine. For others, start the server with --addr 0.0.0.0:8417, \
        and open this page by the machine's address on the network.";
    view! {
        <div class="contest-qr">{qr_code(&link)}</div>
        <Copyable label="Link to this contest" button="Copy link" text=link />
        {is_private.then(|| view! { <p class="dim">{warning}</p> })}
    }
    .into_any()
}

fn export_button(id: ContestId) -> AnyView {
    let fault = RwSignal::new(None);
    let export = move || {
        spawn_local(async move {
            let file = contest::at_server(Call::new("GET", &id.api_path("/board.csv")))
                .send()
                .await;
            fault.try_set(file.as_ref().err().map(sentence));
            if let Ok(text) = file {
                // Reading the answer as text has dropped its byte-order mark.
                browser::download("contest.csv", &format!("\u{feff}{text}"));
            }
        });
    };
    view! {
        <Button icon="ui.scroll" label="Export CSV" on_press=export />
        {move || fault.get().map(|cause| view! { <p class="bad" role="alert">{cause}</p> })}
    }
    .into_any()
}
