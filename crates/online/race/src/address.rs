//! The addresses under `#/race/`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use race::Terms;
use shell_web::parts::{Request, Route};
use signal_web::Room;

const NAME_QUERY: &str = "?name=";

/// The kind of page, and the rest of its address.
pub fn split(path: &str) -> (String, &str) {
    let (kind, rest) = path.split_once('/').unwrap_or((path, ""));
    (kind.to_lowercase(), rest)
}

pub fn join(room: &Room) -> Route {
    route("join", &room.to_string())
}

pub fn reply(invitation: &str) -> Route {
    route("reply", &encode(invitation))
}

pub fn alone(game: &str) -> Route {
    route("alone", game)
}

pub fn ghost(code: &str, name: &str) -> Route {
    route("ghost", &format!("{code}{NAME_QUERY}{}", encode(name)))
}

/// The code and the name that [`ghost`] wrote.
pub fn read_ghost(rest: &str) -> (String, String) {
    let (code, name) = rest.split_once(NAME_QUERY).unwrap_or((rest, ""));
    (decode(code), race::tidy_name(&decode(name)))
}

/// `kind` is `host`, `swap` or `best`. What follows it reads as the address of a solo run does.
pub fn on_terms(kind: &str, terms: Terms) -> Route {
    let request = Request::Custom {
        seed: None,
        options: terms.options,
    };
    route(kind, &format!("{}{request}", terms.game))
}

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn route(kind: &str, rest: &str) -> Route {
    let path = format!("{kind}/{rest}");
    Route::Race { path }
}
