//! The content checks: what must hold of every game's tables, sprites and sounds.

use art::Sheet;
use engine::content::repeated_ids;
use engine::{About, AnyGame, CodexEntry, Options, Seed};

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
            for game in GAMES {
                add(game.about().id, check_game(*game, &sheet));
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

/// The game's own checks, and then those that are the same for every game.
pub fn check_game(game: &dyn AnyGame, sheet: &Sheet) -> Vec<String> {
    let (about, codex) = (game.about(), game.codex());
    let mut faults = game.check_content();
    for entry in entries(about, &codex) {
        faults.extend(entry.faults(sheet));
    }
    faults.extend(repeats(game, &codex));

    let achievements = about.achievements.len();
    if achievements < FEWEST_ACHIEVEMENTS {
        faults.push(format!(
            "it has {achievements} achievements, and needs at least {FEWEST_ACHIEVEMENTS}"
        ));
    }
    if !game.bots().iter().any(|(name, _)| *name == "careful") {
        faults.push("it has no `careful` bot".to_owned());
    }
    let defaults = about.options.iter().map(|spec| (spec.key, spec.default));
    if let Err(error) = game.start(Seed(0), &defaults.collect::<Options>()) {
        faults.push(format!("it does not start with its defaults: {error}"));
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

fn entries<'a>(about: &'a About, codex: &'a [CodexEntry]) -> impl Iterator<Item = Entry<'a>> {
    let emblem = Entry {
        kind: "game",
        id: about.id,
        sprite: about.emblem,
        name: about.name,
        text: about.tagline,
    };
    let topics = about.help.iter().map(|topic| Entry {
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
    let about = game.about();
    [
        repeated_ids("codex entry", codex.iter().map(|page| page.id.as_str())),
        repeated_ids(
            "achievement",
            about.achievements.iter().map(|earned| earned.id),
        ),
        repeated_ids("help topic", about.help.iter().map(|topic| topic.title)),
        repeated_ids("option", about.options.iter().map(|spec| spec.key)),
        repeated_ids("cheat", about.cheats.iter().map(|cheat| cheat.id)),
        repeated_ids("bot", game.bots().into_iter().map(|(name, _)| name)),
    ]
    .concat()
}
