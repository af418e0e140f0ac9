//! A newcomer's first screen, and the prologue that it leads to.

use engine::Seed;
use leptos::prelude::*;
use routes::Route;
use shell::daily::DAILY_GAME;
use shell::{Opened, prologue};
use ui::{Button, ScreenEntry, Sprite, keys};

use crate::app::{App, use_app};
use crate::play::game_view;
use crate::screens::find_screen;
use crate::session::{Session, saved};
use crate::settings::BackupOffer;
use crate::widgets::{Archway, MAIN_GAME, Scene};

/// What the hall's address shows instead, to a player who has nothing stored. Trouble with storage may hide a profile.
pub fn for_newcomer(app: App) -> Option<AnyView> {
    let (store, screen) = (app.store, find_screen(app.screens, DAILY_GAME).ok()?);
    let is_sound = store.failure().is_none() && store.news().is_none() && store.aside().is_empty();
    if app.is_debug || !is_sound || !prologue::is_due(&store.backup()) {
        return None;
    }
    Some(match store.save_of(prologue::SLOT) {
        Some(_) => play(screen),
        None => title(app),
    })
}

fn title(app: App) -> AnyView {
    let begin = move || app.replace(&Route::Prologue);
    keys::on_press(move |press| {
        if press.confirms() {
            begin();
        } else if press.cancels() {
            app.leave_prologue();
        }
        press.confirms() || press.cancels()
    });
    let gate = find_screen(app.screens, MAIN_GAME).ok();
    view! {
        <Scene title="" class="welcome">
            <h1><Sprite id="ui.logo" label="Undercroft" /></h1>
            <div class="welcome-gate">
                {gate.map(|screen| view! { <Archway screen /> })}
                <Sprite id="ui.hero" idle=true />
            </div>
            <Button class="primary" icon="ui.down" label="Begin" key="Enter" on_press=begin />
            // A new home-screen app may belong to someone who has a profile to bring.
            <BackupOffer class="in-corner" />
        </Scene>
    }
    .into_any()
}

pub fn play(screen: ScreenEntry) -> AnyView {
    let app = use_app();
    let opened = saved::resume_from(app, screen, prologue::SLOT).unwrap_or_else(|| {
        let run = screen.game.start(Seed(0), &prologue::options());
        Opened::new(run.expect("the prologue is checked by tests"), 0)
    });
    game_view(Session::prologue(app, screen, opened), &|stage| stage)
}
