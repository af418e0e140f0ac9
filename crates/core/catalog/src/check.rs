//! The content checks: what must hold of every game's tables, sprites and sounds.

use art::Sheet;
use engine::content::repeated_ids;
use engine::sim::{AIMLESS, CAREFUL};
use engine::{AnyGame, CodexEntry, EditionSpec, OptionSpec, Options, Seed};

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

/// One edition's own checks, and then those that are the same for every game.
pub fn check_game(game: &dyn AnyGame, sheet: &Sheet) -> Vec<String> {
    let mut faults = match game.check_content() {
        Ok(faults) => faults,
        Err(error) => return vec![error.to_string()],
    };
    let (about, codex) = (game.about(), game.codex());
    for entry in entries(game, &codex) {
        faults.extend(entry.faults(sheet));
    }
    faults.extend(repeats(game, &codex));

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
    if let Err(error) = game.start(Seed(0), &Options::default()) {
        faults.push(format!("it does not start with its defaults: {error}"));
    }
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

/// Anything that the page shows as a picture with a name and a description.
struct Entry<'a> {
    kind: &'static str,
    id: &'a str,
    sprite: &'a str,
    name: &'a str,
    text: &'a str,
}

impl Entry<'_> {
    fn faults(&self, sheet: &Sheet) -> Vec<String> {
        let Self {
            kind, id, sprite, ..
        } = self;
        let mut faults = Vec::new();
        if sheet.get(sprite).is_none() {
            faults.push(format!(
                "{kind} `{id}` names the sprite `{sprite}`, which does not exist"
            ));
        }
        for (what, words) in [("name", self.name), ("description", self.text)] {
            if words.trim().is_empty() {
                faults.push(format!("{kind} `{id}` has no {what}"));
            }
        }
        faults
    }
}

fn entries<'a>(game: &dyn AnyGame, codex: &'a [CodexEntry]) -> impl Iterator<Item = Entry<'a>> {
    let (about, edition) = (game.about(), game.edition());
    let emblem = Entry {
        kind: "game",
        id: about.id,
        sprite: about.emblem,
        name: about.name,
        text: about.tagline,
    };
    let topics = edition.help.iter().map(|topic| Entry {
        kind: "help topic",
        id: topic.title,
        sprite: topic.sprite,
        name: topic.title,
        text: topic.text,
    });
    let achievements = about.achievements.iter().map(|achievement| Entry {
        kind: "achievement",
        id: achievement.id,
        sprite: achievement.sprite,
        name: achievement.name,
        text: achievement.text,
    });
    let pages = codex.iter().map(|page| Entry {
        kind: "codex entry",
        id: &page.id,
        sprite: &page.sprite,
        name: &page.name,
        text: &page.text,
    });
    [emblem]
        .into_iter()
        .chain(topics)
        .chain(achievements)
        .chain(pages)
}

fn repeats(game: &dyn AnyGame, codex: &[CodexEntry]) -> Vec<String> {
    let (about, edition) = (game.about(), game.edition());
    [
        repeated_ids("codex entry", codex.iter().map(|page| page.id.as_str())),
        repeated_ids(
            "achievement",
            about.achievements.iter().map(|earned| earned.id),
        ),
        repeated_ids("help topic", edition.help.iter().map(|topic| topic.title)),
        repeated_ids("option", edition.options.iter().map(|spec| spec.key)),
        repeated_ids("cheat", game.cheats().iter().map(|cheat| cheat.id)),
        repeated_ids("bot", game.bots().into_iter().map(|(name, _)| name)),
    ]
    .concat()
}
