//! Keeping one draft for each game in local storage.

use engine::AnyGame;
use packs::Draft;
use shell_web::parts::local_storage;
use tables::{Kind, Node};

const PREFIX: &str = "undercroft:draft:";
/// It names the game whose draft is on the bench.
const OPEN_KEY: &str = "undercroft:workshop";

pub fn is_key(key: &str) -> bool {
    key.starts_with(PREFIX)
}

fn read(key: &str) -> Option<String> {
    local_storage()?.get_item(key).ok()?
}

fn write(key: &str, text: &str) -> bool {
    local_storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub fn open_game() -> Option<String> {
    read(OPEN_KEY)
}

pub fn choose_game(id: &str) {
    write(OPEN_KEY, id);
}

/// `None` if the game has none. One that cannot be read is copied aside, and the error says so.
pub fn load(game: &'static dyn AnyGame) -> Option<Result<Draft, String>> {
    let key = format!("{PREFIX}{}", game.about().id);
    let text = read(&key)?;
    let files = tables::parse(&text).map_err(|fault| fault.to_string());
    let draft = files
        .and_then(|files| Draft::open(&[game], &files.children).map_err(|error| error.to_string()));
    Some(draft.map_err(|cause| {
        let aside = format!("undercroft:unreadable-draft:{}", js_sys::Date::now());
        write(&aside, &text);
        format!("Your draft does not open ({cause}). It is kept in this browser's local storage, as {aside}.")
    }))
}

/// Whether the browser kept it.
pub fn store(draft: &Draft) -> bool {
    let text = Node::new(Kind::Map, "").holding(draft.files()).compact();
    write(&format!("{PREFIX}{}", draft.game.about().id), &text)
}
