//! The links that lead to a run, and where pasted text leads.

use engine::text::{capitalised, clock};
use engine::{AnyGame, AnyRun, Record, RecordError};
use routes::{Request, Route, links};

use crate::opened::Opened;
use crate::{build, choices, editions, summary};

/// The same seed, edition and options for anyone, with nothing of theirs at stake.
pub fn link_to(game: &dyn AnyGame, run: &dyn AnyRun) -> Route {
    let request = Request::Custom {
        seed: Some(run.seed()),
        options: game.on_loan(run.options()).changed(run.edition()),
        rules: Some(run.rules()),
    };
    Route::play(game.about().id, request)
}

/// Where a posted result sends its reader. A day's own rows lead to that day, and give away no seed.
pub fn link_for_result(game: &dyn AnyGame, ended: &Opened) -> Route {
    match ended.daily.is_some() && game.competition().daily_only {
        true => Route::play(game.about().id, Request::Daily),
        false => link_to(game, &*ended.run),
    }
}

/// An ended run in a few lines to post: its own rows, or else cause, score, build and seed; and then `link`.
/// `game` is its own edition.
pub fn result_text(game: &dyn AnyGame, ended: &Opened, link: &str) -> Option<String> {
    let run = &*ended.run;
    let outcome = run.outcome()?;
    let (name, caption) = (summary::title(game), summary::caption(game, ended));
    let (cause, score) = (capitalised(&outcome.cause), outcome.score);
    let rows = run.result_rows();
    if !rows.is_empty() {
        let title = format!("Undercroft {name} {caption}");
        return Some(format!(
            "{}\n{}\n{}\n{link}",
            title.trim_end(),
            outcome.cause,
            rows.join("\n")
        ));
    }
    let time = clock(run.result_millis());
    let mut lines = vec![format!("Undercroft · {name} · {caption}")];
    lines.push(if outcome.won {
        format!("{cause}. Won in {time}, with a score of {score}.")
    } else {
        format!("{cause}. Lasted {time}, with a score of {score}.")
    });
    let build = build::of(game, run);
    if !build.is_empty() {
        let names: Vec<&str> = build.iter().map(|entry| entry.name.as_str()).collect();
        lines.push(format!("Build: {}", names.join(", ")));
    }
    lines.push(format!("Seed {}: {link}", run.seed().code()));
    Some(lines.join("\n"))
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
        (Ok(record), Some(Route::Replay { cue, .. })) => Ok(Route::cued(&record.to_code(), cue)),
        (Ok(record), _) => Ok(Route::replay(&record.to_code())),
        (_, Some(route @ (Route::Play { .. } | Route::Race { .. } | Route::Run { .. }))) => {
            Ok(route)
        }
        (Err(error), _) => Err(error),
    }
}
