//! The content checks that an edition passes, whether it is ours or a pack has made it.

use art::Sheet;
use engine::content::{UNREACHABLE, repeated_ids};
use engine::{AnyGame, CodexEntry, Options, Seed};

/// The game's own checks, and then those that are the same for every game.
pub fn edition_faults(game: &dyn AnyGame, sheet: &Sheet) -> Vec<String> {
    let mut faults = match game.check_content() {
        Ok(faults) => faults,
        Err(error) => return vec![error.to_string()],
    };
    // Tables with such a fault may not bear being played.
    let is_playable = faults.iter().all(|fault| fault.contains(UNREACHABLE));
    let codex = game.codex();
    for entry in entries(game, &codex) {
        faults.extend(entry.faults(sheet));
    }
    faults.extend(repeats(game, &codex));
    if is_playable && let Err(error) = game.start(Seed(0), &Options::default()) {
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
