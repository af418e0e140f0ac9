//! What a race is run on, but for its seed.

use engine::{AnyGame, OptionKind, Options, Rules};
use serde::{Deserialize, Serialize};

use crate::Cause;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub rules: Rules,
    /// Only what a start screen offers, so that nobody brings what they have earned, or cheats.
    pub options: Options,
}

impl Terms {
    pub fn new(game: &dyn AnyGame, options: Options) -> Self {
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
        let about = game.about();
        if about.rules != self.rules {
            return Err(Cause::Rules {
                host: self.rules,
                guest: about.rules,
            });
        }
        let is_offered = |(key, value): (&str, &str)| {
            about.options.iter().any(|spec| {
                let is_listed = matches!(spec.kind, OptionKind::Choice(all) if all.contains(&value));
                spec.key == key && spec.offered && is_listed
            })
        };
        let are_offered = self.options.iter().all(is_offered);
        are_offered.then_some(game).ok_or(Cause::Options)
    }
}
