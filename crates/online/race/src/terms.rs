//! What a race is run on, but for its seed.

use engine::text::capitalised;
use engine::{About, AnyGame, OptionSpec, Options, PACK, Ranks, Rules};
use serde::{Deserialize, Serialize};

use crate::ending::Cause;

const HASH_DIGITS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub rules: Rules,
    pub options: Options,
}

/// What a host may choose. It is no more than the newest edition's start screen offers, so that nobody brings
/// what they have earned, or cheats. Against the clock, an option with an unranked value may stop the clock.
pub fn raced_options(game: &dyn AnyGame) -> impl Iterator<Item = &'static OptionSpec> + use<> {
    let against_clock = game.competition().against_clock;
    let is_raced = move |spec: &&OptionSpec| {
        let always_ranks = matches!(spec.ranks, Ranks::Together | Ranks::Apart { except: [] });
        spec.offered && (always_ranks || !against_clock)
    };
    let game = if game.pack().is_some() {
        game
    } else {
        newest(game)
    };
    game.edition().options.iter().filter(is_raced)
}

fn newest(game: &dyn AnyGame) -> &'static dyn AnyGame {
    game.editions().pop().expect("a game has an edition")
}

impl Terms {
    /// Takes what a race allows from `chosen`, and the defaults for the rest, in the newest edition.
    pub fn new(game: &dyn AnyGame, chosen: &Options) -> Self {
        let mut options = Options::default();
        for spec in raced_options(game) {
            let values = spec.kind.choices();
            if !values.is_empty() {
                let value = chosen.get(spec.key);
                let is_listed = values.contains(&value);
                options.set(spec.key, if is_listed { value } else { spec.default });
            }
        }
        let is_hash = |hash: &&str| {
            hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        if let Some(hash) = game.pack_hash().or(chosen.pack()).filter(is_hash) {
            options.set(PACK, hash);
        }
        Self {
            game: game.about().id.to_owned(),
            rules: newest(game).rules(),
            options,
        }
    }

    /// "Crypt · Hard · Large".
    pub fn caption(&self, about: &About) -> String {
        let mut words = vec![about.name.to_owned()];
        words.extend(self.options.iter().map(|(key, value)| match key {
            PACK => format!("Pack {value:.8}"),
            _ => capitalised(value),
        }));
        words.join(" · ")
    }

    /// The game, if these terms can be raced here.
    pub(crate) fn check(
        &self,
        games: &[&'static dyn AnyGame],
    ) -> Result<&'static dyn AnyGame, Cause> {
        let game = games.iter().find(|game| game.about().id == self.game);
        let game = newest(*game.ok_or(Cause::UnknownGame)?);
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
