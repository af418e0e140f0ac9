//! The options that the player's own next run has.

use engine::{AnyGame, BadOptions, OptionSpec, Options, Seed};
use profile::Career;

use crate::locks;

/// What the player last chose for this edition, laid over a newcomer's `first` options.
pub fn remembered(game: &dyn AnyGame, career: &Career, first: &[(&str, &str)]) -> Options {
    let first = known(game, &first.iter().copied().collect());
    let chosen = usable(game, &career.options(game.rules()));
    locks::yielding(game.edition(), first.iter().chain(chosen.iter()).collect())
}

/// Which of the option's listed choices `options` has; `None` for text of the player's own. A default
/// that is not listed stands for the first.
pub fn picked(spec: &OptionSpec, options: &Options) -> Option<usize> {
    let listed = spec.kind.choices();
    let value = match options.get(spec.key) {
        "" => spec.default,
        value => value,
    };
    let position = listed.iter().position(|choice| *choice == value);
    position.or((value == spec.default && !listed.is_empty()).then_some(0))
}

/// `options`, less anything that this edition does not accept.
pub fn usable(game: &dyn AnyGame, options: &Options) -> Options {
    let (edition, known) = (
        game.edition(),
        locks::yielding(game.edition(), known(game, options)),
    );
    let is_text = |key| {
        let spec = edition.option(key);
        spec.is_some_and(|spec| spec.kind.takes_text())
    };
    // Only starting a run shows whether free text, such as a board, is sound. That can take a while.
    let has_text = known.iter().any(|(key, _)| is_text(key));
    if has_text && game.start(Seed(0), &known).is_err() {
        return ranking::ranked_options(edition, &known);
    }
    known
}

/// `chosen` with what the player has earned, and then `extra`.
pub fn with_progress(
    game: &dyn AnyGame,
    career: &Career,
    chosen: &Options,
    extra: &Options,
) -> Options {
    // Progress sees the extras, so that it can answer them, but does not overrule them.
    let mut options: Options = chosen.iter().chain(extra.iter()).collect();
    // With progress that cannot be read, the player plays as a newcomer, and it is left alone.
    let _ = game.begin(&career.progress, &mut options);
    locks::yielding(game.edition(), options.iter().chain(extra.iter()).collect())
}

/// The gate starts runs on what is remembered, so only options that start one may be.
pub fn check(
    game: &dyn AnyGame,
    career: &Career,
    chosen: &Options,
    extra: &Options,
) -> Result<(), BadOptions> {
    game.start(Seed(0), &with_progress(game, career, chosen, extra))?;
    Ok(())
}

fn known(game: &dyn AnyGame, options: &Options) -> Options {
    let is_known = |(key, value): &(&str, &str)| {
        let alone = Options::default().with(key, value);
        alone.resolve(game.edition()).is_ok()
    };
    options.iter().filter(is_known).collect()
}
