//! What a race is run on, but for its seed.

use engine::{AnyGame, OptionKind, OptionSpec, Options, Rules};
use serde::{Deserialize, Serialize};

use crate::Cause;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub rules: Rules,
    pub options: Options,
}

/// What a host may choose. It is no more than a start screen offers, so that nobody brings what they
/// have earned, or cheats. Against the clock it is the difficulty alone, as another mode may stop the clock.
pub fn raced_options(game: &dyn AnyGame) -> impl Iterator<Item = &'static OptionSpec> + use<> {
    let against_clock = game.competition().against_clock;
    let is_raced = move |spec: &&OptionSpec| {
        spec.offered && (!against_clock || spec.key == OptionSpec::DIFFICULTY.key)
    };
    game.about().options.iter().filter(is_raced)
}

impl Terms {
    /// Takes what a race allows from `chosen`, and the defaults for the rest.
    pub fn new(game: &dyn AnyGame, chosen: &Options) -> Self {
        let mut options = Options::default();
        for spec in raced_options(game) {
            if let OptionKind::Choice(values) = spec.kind {
                let value = chosen.get(spec.key);
                let is_listed = values.contains(&value);
                options.set(spec.key, if is_listed { value } else { spec.default });
            }
        }
        Self {
            game: game.about().id.to_owned(),
            rules: game.about().rules,
            options,
        }
    }

    /// The game, if these terms can be raced here.
    pub(crate) fn check(
        &self,
        games: &[&'static dyn AnyGame],
    ) -> Result<&'static dyn AnyGame, Cause> {
        let game = games.iter().find(|game| game.about().id == self.game);
        let game = *game.ok_or(Cause::UnknownGame)?;
        let ours = Self::new(game, &self.options);
        if ours.rules != self.rules {
            return Err(Cause::Rules {
                host: self.rules,
                guest: ours.rules,
            });
        }
        (ours == *self).then_some(game).ok_or(Cause::Options)
    }
}
