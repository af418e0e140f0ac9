//! A game in play, and the menus around it.

mod audience;
mod bar;
mod clock;
mod debug;
mod end;
mod help;
pub mod launch;
mod menus;
mod notices;
mod session;
mod share;
mod viewer;

use std::rc::Rc;

use leptos::prelude::*;
use ui::{Confirm, ScreenEntry};

use self::bar::Bar;
use self::launch::Plan;
use self::menus::Menus;
use self::session::Session;
pub use self::viewer::viewer;
use crate::app::{afresh, use_app};
use crate::pages::{self, Scene};
use crate::route::{Request, Route};

/// The page for `#/GAME`: the run in progress if it is the one asked for, and otherwise a new one.
pub fn enter(screen: ScreenEntry, request: &Request) -> AnyView {
    let app = use_app();
    let plan = Plan::for_request(app, screen, request);
    let fresh = match plan.start(screen) {
        Ok(fresh) => fresh,
        Err(error) => return pages::dead_end("That run cannot start", &error.to_string()),
    };
    match launch::resume(app, screen) {
        Some(saved) if saved.answers(request, &fresh) => game_page(screen, saved),
        Some(saved) if !saved.run.log().is_empty() => ask_to_replace(screen, plan),
        _ => game_page(screen, fresh),
    }
}

/// A game's screen on a run that is never saved, for the workshop.
pub fn scratch_room(screen: ScreenEntry) -> AnyView {
    let app = use_app();
    let plan = Plan::exact(app, engine::Seed(1), engine::Options::default());
    let fresh = plan
        .start(screen)
        .expect("a game starts on its default options");
    stage(Session::new(app, screen, fresh)).into_any()
}

fn game_page(screen: ScreenEntry, opened: launch::Opened) -> AnyView {
    pages::set_title(screen.game.about().name);
    audio::set_danger(0.0);
    audio::music(Some(screen.music));
    let session = Session::new(use_app(), screen, opened);
    view! {
        <main class="game">
            <Bar session />
            {stage(session)}
            <Menus session />
        </main>
    }
    .into_any()
}

fn stage(session: Session) -> impl IntoView {
    let screen = session.screen;
    view! {
        <div class="stage" data-game=screen.id() inert=move || session.menu.with(Option::is_some)>
            {afresh(session.jumps, move || (screen.play)(Rc::new(session)))}
        </div>
    }
}

fn ask_to_replace(screen: ScreenEntry, plan: Plan) -> AnyView {
    let app = use_app();
    let keep = move || app.replace(&Route::play(screen.id(), Request::Any));
    let replace = move || drop(launch::launch(app, screen, &plan));
    view! {
        <Scene title=screen.game.about().name wall=screen.wall>
            <ConfirmNewRun screen on_yes=replace on_no=keep />
        </Scene>
    }
    .into_any()
}

#[component]
pub fn ConfirmNewRun(
    screen: ScreenEntry,
    #[prop(into)] on_yes: UnsyncCallback<()>,
    #[prop(into)] on_no: UnsyncCallback<()>,
) -> impl IntoView {
    let name = screen.game.about().name;
    let text = format!("You have a run of {name} in progress. Starting another gives it up.");
    view! { <Confirm title="Start a new run?" text yes="Start anew" no="Keep my run" on_yes on_no /> }
}

/// What sets a run apart, in a few words: "Daily", or "Hard · Large".
fn caption(screen: ScreenEntry, options: &engine::Options, daily: Option<String>) -> String {
    if let Some(date) = daily {
        return format!("Daily {date}");
    }
    let offered = screen
        .game
        .about()
        .options
        .iter()
        .filter(|spec| spec.offered);
    let words: Vec<_> = offered
        .map(|spec| ui::text::capitalised(options.get(spec.key)))
        .collect();
    words.join(" · ")
}
