//! Picking a hero on the start screen.

use engine::Options;

use crate::content::Ruleset;
use crate::rules::HERO;
use crate::view::HeroCard;

/// `has_won` takes a game's id.
pub fn is_unlocked(hero: &HeroCard, has_won: impl Fn(&str) -> bool) -> bool {
    let games = hero.unlocked_by;
    games.is_empty() || games.iter().any(|game| has_won(game.about().id))
}

pub fn is_picked(ruleset: &Ruleset, options: &Options, hero: &str) -> bool {
    match options.get(HERO) {
        "" => ruleset.default_hero().id == hero,
        picked => picked == hero,
    }
}

pub fn pick(options: &mut Options, hero: &str) {
    options.set(HERO, hero);
}
