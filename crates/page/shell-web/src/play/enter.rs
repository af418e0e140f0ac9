//! A game in play, and the menus around it.

pub mod aside;
mod audience;
mod bar;
mod clock;
mod debug;
mod end;
mod help;
mod history;
pub mod launch;
mod menus;
mod notices;
mod opening;
mod session;
mod share;
mod viewer;

use std::rc::Rc;

use ::session::Opened;
use ::session::arrival::{Arrival, Opening};
use leptos::prelude::*;
use profile::FinishedRun;
use routes::{Request, Route};
use ui::{Confirm, ScreenEntry};

pub use self::audience::{Audience, Happenings};
use self::bar::Bar;
pub use self::end::EndScreen;
use self::launch::Plan;
pub use self::menus::Menu;
use self::menus::Menus;
pub use self::session::Session;
pub use self::viewer::viewer;
use crate::app::{afresh, use_app};
use crate::browser;
use crate::pages::{self, Scene};
use crate::scores::ticket;

/// The page for `#/GAME`.
pub fn enter(screen: ScreenEntry, request: &Request) -> AnyView {
    let app = use_app();
    if let Some(plan) = app.launched.try_update_value(Option::take).flatten() {
        return opening::open(screen, plan);
    }
    let arrival = Arrival {
        game: screen.id(),
        request,
        today: &browser::today(),
        played_here: history::played_here(),
    };
    let saved = launch::resume(app, screen);
    let plan = || Plan::for_request(app, screen, request);
    match app.store.with(|profile| arrival.decide(saved, profile)) {
        Opening::Resume(saved) if saved.needs_new_ticket(ticket::epoch_seconds()) => {
            opening::open(screen, Plan::renewal(app, &saved))
        }
        Opening::Resume(saved) => game_view(Session::new(app, screen, saved), &|stage| stage),
        Opening::Ended(finished) => ending_again(screen, finished),
        Opening::AskToReplace => ask_to_replace(screen, plan()),
        Opening::Start => opening::open(screen, plan()),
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

fn ending_again(screen: ScreenEntry, finished: FinishedRun) -> AnyView {
    let record = engine::Record::from_code(&finished.code);
    match record.and_then(|record| screen.game.resume(&record)) {
        Ok(run) => {
            let ended = Opened {
                daily: finished.daily,
                ..Opened::new(run, finished.millis)
            };
            game_view(Session::settled(use_app(), screen, ended), &|stage| stage)
        }
        Err(error) => pages::dead_end("That run does not open", &error.to_string()),
    }
}

/// The bar, the stage and the menus. `surround` may set the stage among other things, such as a rival's.
pub fn game_view(session: Session, surround: &dyn Fn(AnyView) -> AnyView) -> AnyView {
    let screen = session.screen;
    pages::set_title(screen.game.about().name);
    sound_web::set_danger(0.0);
    sound_web::music(Some(screen.music));
    crate::companion::serve(session);
    let stage = surround(stage(session).into_any());
    view! {
        <main class="game">
            <Bar session />
            {stage}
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
    if let Err(error) = plan.start(screen) {
        return pages::dead_end("That run cannot start", &error.to_string());
    }
    let keep = move || app.replace(&Route::play(screen.id(), Request::Any));
    let replace = move || {
        launch::abandon(app, screen);
        launch::launch(app, screen, plan.clone());
    };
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
    let (app, name) = (use_app(), screen.game.about().name);
    let saved = launch::resume(app, screen);
    let cost = saved.map(|saved| launch::cost_of_giving_up(app, &*saved.run));
    let cost = cost.unwrap_or_default();
    let text =
        format!("You have a run of {name} in progress. Starting another gives it up. {cost}");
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
