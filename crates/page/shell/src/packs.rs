//! Where a game is found and saved, with a pack or without.

use engine::{AnyGame, Options, PACK};
use routes::{Request, Route};

/// A pack's run is saved apart, so that the game's own stays as it is.
pub fn slot(game: &dyn AnyGame) -> String {
    match game.pack_hash() {
        Some(hash) => format!("pack-{hash}"),
        None => game.about().id.to_owned(),
    }
}

/// To the run in progress, or else to a new one.
pub fn gate(game: &dyn AnyGame) -> Route {
    let request = game
        .pack_hash()
        .map_or(Request::Any, |hash| Request::Custom {
            seed: None,
            options: Options::default().with(PACK, hash),
            rules: None,
        });
    Route::play(game.about().id, request)
}

pub fn start_screen(game: &dyn AnyGame) -> Route {
    match game.pack_hash() {
        Some(hash) => Route::pack(hash),
        None => Route::start(game.about().id),
    }
}

/// What a request for a pack, by its hash or its code, asks of the `game` that the pack has made.
pub fn request_within(game: &dyn AnyGame, request: &Request) -> Request {
    let (Request::Custom { seed, options, .. }, Some(hash)) = (request, game.pack_hash()) else {
        return request.clone();
    };
    if seed.is_none() && options.iter().all(|(key, _)| key == PACK) {
        return Request::Any;
    }
    Request::Custom {
        seed: *seed,
        options: options.clone().with(PACK, hash),
        rules: Some(game.rules()),
    }
}
