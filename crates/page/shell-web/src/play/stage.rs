//! A session's page: the bar, the game's own screen and the menus.

use std::rc::Rc;

use leptos::prelude::*;
use routes::Route;
use shell::editions;
use ui::Button;

use super::bar::Bar;
use super::menus::Menus;
use crate::session::Session;
use crate::widgets::afresh;
use crate::{browser, companion};

/// The bar, the stage and the menus. `surround` may set the stage among other things, such as a rival's.
pub fn game_view(session: Session, surround: &dyn Fn(AnyView) -> AnyView) -> AnyView {
    let screen = session.screen;
    browser::set_title(session.title());
    sound_web::set_danger(0.0);
    sound_web::music(Some(screen.music));
    companion::serve(session);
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

pub(super) fn stage(session: Session) -> impl IntoView {
    let screen = session.screen;
    view! {
        <div class="stage" data-game=screen.id() inert=move || session.menu.with(Option::is_some)>
            {afresh(session.listeners.jumps, move || (screen.play)(Rc::new(session)))}
        </div>
    }
}

/// With the offer of `newest_instead`, for a link that plays an old edition only because it names none.
pub(super) fn solo_view(session: Session, newest_instead: Option<Route>) -> AnyView {
    game_view(session, &|stage| match newest_instead.clone() {
        Some(route) => view! { <NewestOffer session route />{stage} }.into_any(),
        None => stage,
    })
}

/// It goes with the first move, after which another run would cost this one.
#[component]
fn NewestOffer(session: Session, route: Route) -> impl IntoView {
    let game = session.screen.game;
    let (old, newest) = (game.rules(), editions::newest(game).rules());
    let route = StoredValue::new(route);
    let accept = move || session.app.replace(&route.get_value());
    view! {
        <Show when=move || session.moves.get() == 0>
            <div class="rank-note edition-offer" role="status" inert=move || session.menu.with(Option::is_some)>
                <p>{format!("This link plays edition {old}.")}</p>
                <Button label=format!("Play edition {newest}") on_press=accept />
            </div>
        </Show>
    }
}
