//! Internal to Undercroft: the page's race lobby, split screen and ghosts. See `docs/races.md`.

mod chooser;
mod connection;
mod consent;
mod duel;
mod friend;
mod ghost;
mod invitation;
mod lobby;
mod meeting;
mod moving;
mod network;
mod own_run;
mod pack_offer;
mod parts;
mod result;
mod rival;
mod saved;
mod terms;
mod wake_lock;

use engine::{BadOptions, Options, Record};
use leptos::prelude::*;
use race::address::{self, Address, GamePage};
use race::{Terms, Way};
use shell_web::parts::{App, dead_end, find_screen, for_record, use_app, with_pack};
use ui::ScreenEntry;

use crate::chooser::{Faults, chooser};

pub const RACES: shell_web::Races = shell_web::Races {
    page,
    moving: moving::page,
    settings: connection::form,
};

fn page(path: &str) -> AnyView {
    let app = use_app();
    let opened = match Address::parse(path) {
        // This tab has been in the room, and is being reloaded.
        Address::Join(Ok(room)) if saved::races().recall(&room, saved::wall_clock()).is_some() => {
            Ok(friend::page(app, Way::Room(room), None))
        }
        Address::Join(Ok(room)) => Ok(consent::page(app, Way::Room(room))),
        Address::Join(Err(bad)) => Err(Faults::of_friend(&bad)),
        Address::Reply(Ok(offer)) => Ok(consent::page(app, Way::Reply(offer))),
        Address::Reply(Err(bad)) => Err(Faults::of_friend(&bad)),
        Address::Ghost { code, name } => return ghost_page(app, &code, &name),
        Address::Game {
            page,
            game,
            options,
        } => {
            let pack = options.as_ref().and_then(Options::pack).map(str::to_owned);
            return match pack {
                Some(name) => with_pack(&name, |screen| {
                    game_page(app, page, Some(Ok(screen)), options)
                }),
                None => game_page(
                    app,
                    page,
                    game.map(|game| find_screen(app.screens, &game)),
                    options,
                ),
            };
        }
    };
    opened.unwrap_or_else(|faults| chooser(featured_terms(app), faults))
}

fn ghost_page(app: App, code: &str, name: &str) -> AnyView {
    let refused = |cause| chooser(featured_terms(app), Faults::of_ghost(cause));
    match Record::from_code(code) {
        Ok(record) => for_record(&record, code, || {
            ghost::page(code, name).unwrap_or_else(refused)
        }),
        Err(error) => refused(ghost::refusal(&error)),
    }
}

fn game_page(
    app: App,
    page: GamePage,
    screen: Option<Result<ScreenEntry, BadOptions>>,
    options: Option<Options>,
) -> AnyView {
    let terms = match (screen, options) {
        (Some(Ok(screen)), Some(options)) => Terms::new(screen.game, &options),
        (Some(Ok(screen)), None) => terms::usual(app, screen),
        (Some(Err(error)), _) => return dead_end("No such place", &error.to_string()),
        (None, _) => featured_terms(app),
    };
    let opened = match page {
        GamePage::Host => return friend::page(app, Way::Room(signal_web::new_room()), Some(terms)),
        GamePage::Swap => return friend::page(app, Way::Invite, Some(terms)),
        GamePage::Best => race_best(app, &terms).map_err(Faults::of_ghost),
        GamePage::Alone => {
            own_run::alone(app, terms::screen_of(app, &terms)).ok_or_else(Faults::default)
        }
        GamePage::New => Err(Faults::default()),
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
