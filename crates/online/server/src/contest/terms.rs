//! From an organiser's proposal to a contest.

use engine::{AnyGame, Options, Seed};
use ranking::api::Code;
use ranking::clean_name;
use ranking::contest::{MOST_DAYS, MOST_DAYS_AHEAD, MOST_TRIES, Proposal, Terms, USUAL_DAYS};

use crate::calendar::{DAY, Timestamp};
use crate::fault::Answer;
use crate::store::Contest;
use crate::{Fault, Id};

/// Every watcher is sent them with each change.
const MOST_OPTION_BYTES: usize = 2000;

/// It deals the first level, to be sure that it can be dealt.
pub(crate) fn draw_up(
    game: &dyn AnyGame,
    proposal: Proposal,
    secret: Id,
    now: Timestamp,
) -> Answer<Contest> {
    let bad = |cause: &str| Fault::new(Code::BadRequest, cause);
    let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    let from = proposal.from.unwrap_or(now).max(now);
    if from > now + MOST_DAYS_AHEAD * DAY {
        return Err(bad(&format!(
            "a contest starts within {MOST_DAYS_AHEAD} days"
        )));
    }
    let to = proposal.to.unwrap_or(from + USUAL_DAYS * DAY);
    if to <= from {
        return Err(bad("a contest must end after it starts, and in the future"));
    } else if to - from > MOST_DAYS * DAY {
        return Err(bad(&format!("a contest lasts at most {MOST_DAYS} days")));
    }
    let tries = proposal.tries.unwrap_or(1);
    if !(1..=MOST_TRIES).contains(&tries) {
        return Err(bad(&format!("a contest has 1 to {MOST_TRIES} tries")));
    }
    let name = match given(proposal.name) {
        Some(name) => clean_name(&name)?.to_owned(),
        None => format!("{} contest", game.about().name),
    };
    let options = fair_options(game, &proposal.options).map_err(|cause| bad(&cause))?;
    let random = || Seed::short(u128::from_le_bytes(Id::random().0) as u64);
    let seed = given(proposal.seed).map_or_else(random, |text| Seed::from_text(&text));
    game.start(seed, &options)
        .map_err(|cause| bad(&cause.to_string()))?;
    let (game, rules) = (game.about().id.to_owned(), game.rules());
    Ok(Contest {
        id: Id::random(),
        secret_hash: secret.as_secret(),
        seed,
        terms: Terms {
            name,
            game,
            rules,
            options,
            from,
            to,
            tries,
        },
    })
}

/// Those that differ from the defaults, with nothing of any player's at stake.
fn fair_options(game: &dyn AnyGame, asked: &Options) -> Result<Options, String> {
    let resolve = |options: &Options| {
        options
            .resolve(game.edition())
            .map_err(|cause| cause.to_string())
    };
    let options = resolve(&asked.iter().collect())?;
    if options.is_debug() || options.pack().is_some() || options.practice_from().is_some() {
        return Err("a contest cannot be a debug run, practice, or on a pack".to_owned());
    }
    if options.iter().map(|(_, value)| value.len()).sum::<usize>() > MOST_OPTION_BYTES {
        return Err(format!(
            "a contest's options are at most {MOST_OPTION_BYTES} bytes"
        ));
    }
    Ok(resolve(&game.on_loan(&options))?.changed(game.edition()))
}
