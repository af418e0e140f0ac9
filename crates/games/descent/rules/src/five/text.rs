//! The Daily Five in words: the terminal's drawing, `show` and the codex.

use std::fmt::{self, Display, Formatter};

use engine::{CodexEntry, Showing};

use super::content::Ruleset;
use super::rules::{MOST_STARS, STARS_A_STAGE};
use super::view::{RoomView, View};

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.is_prologue {
            for room in self.rooms.iter().filter(|room| room.cleared.is_some()) {
                writeln!(f, "{}: {} of {STARS_A_STAGE} stars", room.kind, room.stars)?;
            }
        }
        let Some(room) = self.rooms.get(self.present) else {
            return match self.is_prologue {
                true => writeln!(f, "The last door opens on a hall."),
                false => writeln!(f, "In all: {} of {MOST_STARS}", self.stars),
            };
        };
        write!(
            f,
            "Stage {} of {}. {room}",
            self.present + 1,
            self.rooms.len()
        )?;
        match self.playing() {
            Some(stage) => {
                writeln!(f, "Health {} of {}\n", self.health, self.max_health)?;
                stage.game.fmt(f)
            }
            None => writeln!(f, "Type `onward` to go in."),
        }
    }
}

impl Display for RoomView {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.kind)?;
        for words in self.story.into_iter().chain(self.task) {
            writeln!(f, "{words}")?;
        }
        if let Some((twist, does)) = self.twist {
            writeln!(f, "{}: {does}", twist.name)?;
        }
        for goal in &self.goals {
            writeln!(f, "[{}] {}", if goal.holds { '*' } else { ' ' }, goal.text)?;
        }
        Ok(())
    }
}

/// Each room's terms.
pub fn showing(view: &View) -> Showing {
    Showing {
        json: serde_json::json!({ "rooms": view.rooms }),
        text: view.rooms.iter().map(ToString::to_string).collect(),
    }
}

pub fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
    let pages = ruleset.table.daily.iter().map(|recipe| {
        let (about, terms) = (recipe.game.about(), &ruleset.descent.games[recipe.game]);
        CodexEntry {
            id: format!("stage.{}", about.id),
            kind: "stage",
            section: "Stages",
            sprite: about.emblem.to_owned(),
            name: terms.name.clone(),
            text: format!("{} Its feat: {}", terms.text, recipe.feat_text),
            facts: format!("Health to spare: {}", recipe.spare),
            known: true,
        }
    });
    pages.collect()
}
