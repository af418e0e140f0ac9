//! Internal to Undercroft: the page's race lobby, split screen and ghosts. See `docs/races.md`.

mod address;
mod chooser;
mod connection;
mod consent;
mod duel;
mod friend;
mod ghost;
mod invitation;
mod keepsake;
mod lobby;
mod meeting;
mod own_run;
mod parts;
mod result;
mod rival;
mod terms;
mod wake_lock;

use leptos::prelude::*;
use race::Terms;
use shell_web::parts::{App, Request, Route, dead_end, find_screen, use_app};
use signal_web::{Pasted, Room};

use crate::chooser::{Faults, chooser};
use crate::meeting::Way;

pub const RACES: shell_web::Races = shell_web::Races {
    page,
    settings: connection::form,
};

fn page(path: &str) -> AnyView {
    let app = use_app();
    let (kind, rest) = address::split(path);
    let opened = match kind.as_str() {
        "join" => match rest.split('?').next().unwrap_or(rest).parse::<Room>() {
            // This tab has been in the room, and is being reloaded.
            Ok(room) if keepsake::recall(&room).is_some() => {
                Ok(friend::page(app, Way::Room(room), None))
            }
            Ok(room) => Ok(consent::page(app, Way::Room(room))),
            Err(bad) => Err(Faults::of_friend(&bad)),
        },
        "reply" => match Pasted::read_invitation(&address::decode(rest)) {
            Ok(offer) => Ok(consent::page(app, Way::Reply(offer))),
            Err(bad) => Err(Faults::of_friend(&bad)),
        },
        "ghost" => {
            let (code, name) = address::read_ghost(rest);
            ghost::page(&code, &name).map_err(Faults::of_ghost)
        }
        _ => return game_page(app, &kind, rest),
    };
    opened.unwrap_or_else(|faults| chooser(featured_terms(app), faults))
}

/// The pages whose address names a game, and perhaps its options.
fn game_page(app: App, kind: &str, rest: &str) -> AnyView {
    let terms = match Route::parse(rest) {
        Route::Play { game, request } => match (find_screen(app.screens, &game), request) {
            (Ok(screen), Request::Custom { options, .. }) => Terms::new(screen.game, &options),
            (Ok(screen), _) => terms::usual(app, screen),
            (Err(error), _) => return dead_end("No such place", &error.to_string()),
        },
        _ => featured_terms(app),
    };
    let opened = match kind {
        "host" => return friend::page(app, Way::Room(signal_web::new_room()), Some(terms)),
        "swap" => return friend::page(app, Way::Invite, Some(terms)),
        "best" => race_best(app, &terms).map_err(Faults::of_ghost),
        "alone" => own_run::alone(app, terms::screen_of(app, &terms)).ok_or_else(Faults::default),
        _ => Err(Faults::default()),
    };
    opened.unwrap_or_else(|faults| chooser(terms, faults))
}

fn race_best(app: App, terms: &Terms) -> Result<AnyView, String> {
    const NAME: &str = "Your best";
    let best = ghost::best(app, terms).ok_or("You have no best run at this difficulty yet.")?;
    // The best may change, and a reload must meet the same ghost.
    app.rename(&address::ghost(&best.code, NAME));
    ghost::page(&best.code, NAME)
}

/// Races are at their best where the rival's board is live.
fn featured_terms(app: App) -> Terms {
    let live = app
        .screens
        .iter()
        .find(|screen| screen.game.competition().open_board);
    terms::usual(app, *live.unwrap_or(&app.screens[0]))
}
