//! The links that lead to a run, and where pasted text leads.

use engine::{AnyGame, AnyRun, Record, RecordError};
use routes::{Request, Route, links};

use crate::{choices, editions};

/// The same seed, edition and options for anyone, with nothing of theirs at stake.
pub fn link_to(game: &dyn AnyGame, run: &dyn AnyRun) -> Route {
    let request = Request::Custom {
        seed: Some(run.seed()),
        options: game.on_loan(run.options()).changed(run.edition()),
        rules: Some(run.rules()),
    };
    Route::play(game.about().id, request)
}

/// For a link that plays an old edition only because it names none: its like in the newest.
pub fn newest_instead(game: &dyn AnyGame, request: &Request) -> Option<Route> {
    let newest = editions::newest(game);
    let is_outdated = request.edition()? != newest.rules();
    match request {
        Request::Custom {
            seed,
            options,
            rules: None,
        } if is_outdated => {
            let request = Request::Custom {
                seed: *seed,
                options: choices::usable(newest, options),
                rules: Some(newest.rules()),
            };
            Some(Route::play(game.about().id, request))
        }
        _ => None,
    }
}

/// Where a pasted code leads, or any link to a run or a race.
pub fn route_to(pasted: &str) -> Result<Route, RecordError> {
    match (Record::from_code(pasted), links::route_in(pasted)) {
        (Ok(record), _) => Ok(Route::replay(&record.to_code())),
        (_, Some(route @ (Route::Play { .. } | Route::Race { .. }))) => Ok(route),
        (Err(error), _) => Err(error),
    }
}
