//! Which edition of a game is meant, and what it is called. Each function takes any edition of the game.

use engine::text::capitalised;
use engine::{AnyGame, EditionSpec, LOCKS, OptionSpec, Rules};
use routes::Request;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this link asks for edition “{given}” of {game}, and this Undercroft has only {known}")]
pub struct UnknownEdition {
    given: String,
    game: &'static str,
    known: String,
}

impl UnknownEdition {
    fn new(game: &dyn AnyGame, given: &str) -> Self {
        Self {
            given: given.to_owned(),
            game: game.about().name,
            known: match newest(game).rules() {
                1 => "edition 1".to_owned(),
                last => format!("editions 1 to {last}"),
            },
        }
    }
}

pub fn newest(game: &dyn AnyGame) -> &'static dyn AnyGame {
    game.editions().pop().expect("a game has an edition")
}

pub fn is_newest(game: &dyn AnyGame) -> bool {
    game.rules() == newest(game).rules()
}

/// The edition whose number is in `text`, or the newest if that is empty.
pub fn named(game: &dyn AnyGame, text: &str) -> Result<&'static dyn AnyGame, UnknownEdition> {
    if text.is_empty() {
        return Ok(newest(game));
    }
    let found = text.parse().ok().and_then(|rules| game.under(rules).ok());
    found.ok_or_else(|| UnknownEdition::new(game, text))
}

pub fn requested(
    game: &dyn AnyGame,
    request: &Request,
) -> Result<&'static dyn AnyGame, UnknownEdition> {
    match (request, request.edition()) {
        (Request::BadRules(text), _) => Err(UnknownEdition::new(game, text)),
        (_, Some(rules)) => named(game, &rules.to_string()),
        (_, None) => Ok(newest(game)),
    }
}

pub fn label(rules: Rules) -> String {
    format!("Edition {rules}")
}

/// Why a player might want an edition that is not the newest.
pub fn note(game: &dyn AnyGame) -> Option<&'static str> {
    let note =
        "This is the game as it was first released: plainer, and with leaderboards of its own.";
    (!is_newest(game)).then_some(note)
}

/// The usual runs go by their option's default.
pub fn variant_label(edition: &EditionSpec, variant: Option<&str>) -> String {
    let lists = |spec: &&OptionSpec| variant.is_none_or(|it| spec.kind.choices().contains(&it));
    let spec = edition.variant_options().find(lists);
    match (spec.map(|spec| (spec.key, spec.default)), variant) {
        (Some((LOCKS, _)), Some(count)) => format!("Lock {count}"),
        (Some((LOCKS, _)), None) => "No lock".to_owned(),
        (Some((_, usual)), None) => capitalised(usual),
        _ => capitalised(variant.unwrap_or_default()),
    }
}
