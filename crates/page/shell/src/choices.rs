//! The options that a game's gate starts a run with.

use engine::{AnyGame, OptionKind, Options, Seed};

/// What the player last chose on the start screen, less anything that the game does not accept.
pub fn usable(game: &dyn AnyGame, chosen: &Options) -> Options {
    let about = game.about();
    let is_known = |(key, value): &(&str, &str)| {
        let alone = Options::default().with(key, value);
        alone.resolve(about).is_ok()
    };
    let known: Options = chosen.iter().filter(is_known).collect();
    // Only starting a run shows whether free text, such as a board, is sound. That can take a while.
    let mut texts = (about.options.iter()).filter(|spec| matches!(spec.kind, OptionKind::Text));
    let has_text = texts.any(|spec| known.iter().any(|(key, _)| key == spec.key));
    if has_text && game.start(Seed(0), &known).is_err() {
        return ranking::ranked_options(&known);
    }
    known
}
