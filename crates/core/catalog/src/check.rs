//! The content checks: what must hold of every game's tables, sprites and sounds.

use art::Sheet;
use engine::content::repeated_ids;
use engine::sim::{AIMLESS, CAREFUL};
use engine::{AnyGame, EditionSpec, OptionSpec};

use crate::{GAMES, abouts, sounds, sprites};

const FEWEST_ACHIEVEMENTS: usize = 8;

/// One line for each fault in the whole product, starting with where it lies.
pub fn check() -> Vec<String> {
    let mut faults = repeated_ids("game", abouts().map(|about| about.id));
    let mut add = |place: &str, found: Vec<String>| {
        faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
    };
    match sprites() {
        Ok(sheet) => {
            add("sprites", sheet.check());
            for game in GAMES.iter().flat_map(|game| game.editions()) {
                let place = format!("{}, rules {}", game.about().id, game.rules());
                add(&place, check_game(game, &sheet));
            }
        }
        Err(error) => add("sprites", vec![error.to_string()]),
    }
    match sounds() {
        Ok(bank) => add("sounds", bank.check()),
        Err(error) => add("sounds", vec![error.to_string()]),
    }
    faults
}

/// What a pack's edition is held to, and what only our own can fall short of.
pub fn check_game(game: &dyn AnyGame, sheet: &Sheet) -> Vec<String> {
    let (about, mut faults) = (game.about(), packs::edition_faults(game, sheet));
    if game.check_content().is_err() {
        return faults;
    }
    let achievements = about.achievements.len();
    if achievements < FEWEST_ACHIEVEMENTS {
        faults.push(format!(
            "it has {achievements} achievements, and needs at least {FEWEST_ACHIEVEMENTS}"
        ));
    }
    // A day's stages have no route or build for `aimless` to go astray in.
    let aimless = Some(AIMLESS).filter(|_| !game.competition().daily_only);
    for bot in [CAREFUL].into_iter().chain(aimless) {
        if !game.bots().iter().any(|(name, _)| *name == bot) {
            faults.push(format!("it has no `{bot}` bot"));
        }
    }
    faults.extend(option_faults(game.edition()));
    faults
}

fn option_faults(edition: &EditionSpec) -> Vec<String> {
    let mut faults = Vec::new();
    let has_choices = |spec: &OptionSpec| !spec.kind.choices().is_empty();
    if edition.hero.is_some() && !edition.hero_option().is_some_and(has_choices) {
        faults.push("its hero's option is missing, or is not a choice".to_owned());
    }
    let apart: Vec<_> = edition.variant_options().collect();
    for spec in apart.iter().filter(|spec| spec.kind.takes_text()) {
        faults.push(format!(
            "option `{}` ranks apart, and is no choice",
            spec.key
        ));
    }
    // Locks exclude the others, so that a run has one variant.
    let under_locks: Vec<_> = edition.under_locks().map(|spec| spec.key).collect();
    let free = apart.iter().filter(|spec| !under_locks.contains(&spec.key));
    if free.count() > 1 {
        faults.push("two options that rank apart can be changed together".to_owned());
    }
    faults
}
