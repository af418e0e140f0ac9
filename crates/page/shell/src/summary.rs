//! What the bar and the end screen say of a run. `game` is the run's own edition.

use engine::AnyGame;
use engine::text::{capitalised, clock};

use crate::editions;
use crate::opened::Opened;

/// What sets a run apart, in a few words: "Daily 2026-03-01", or "Edition 1 · Hard · Large".
pub fn caption(game: &dyn AnyGame, opened: &Opened) -> String {
    let mut words = Vec::new();
    if !editions::is_newest(game) {
        words.push(editions::label(game.rules()));
    }
    if let Some(date) = &opened.daily {
        words.push(format!("Daily {date}"));
    } else {
        let offered = game.edition().options.iter().filter(|spec| spec.offered);
        words.extend(offered.map(|spec| capitalised(opened.run.options().get(spec.key))));
    }
    words.join(" · ")
}

/// The facts of the end screen.
#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub won: bool,
    pub cause: String,
    pub score: u32,
    /// How the score compares with the player's best.
    pub standing: String,
    /// Labels and values.
    pub figures: Vec<(String, String)>,
    pub footnote: String,
}

impl Summary {
    /// `None` for a run that has not ended.
    pub fn of(game: &dyn AnyGame, ended: &Opened, best_before: Option<u32>) -> Option<Self> {
        let run = &*ended.run;
        let (outcome, report) = (run.outcome()?, run.report());
        let mut figures = vec![
            (capitalised(run.about().depth_name), run.depth().to_string()),
            ("Time".to_owned(), clock(run.log().millis())),
        ];
        for stat in &report.stats {
            figures.push((capitalised(stat.label), stat.value.to_string()));
        }
        let mut notes = vec![format!("Seed {}", run.seed().code())];
        if !editions::is_newest(game) {
            notes.push(format!("edition {}", game.rules()));
        }
        if let Some(date) = &ended.daily {
            notes.push(format!("daily of {date}"));
        }
        if report.assisted {
            notes.push("hints used: unranked".to_owned());
        }
        if run.options().is_debug() {
            notes.push("debug: unranked".to_owned());
        }
        Some(Self {
            won: outcome.won,
            cause: capitalised(&outcome.cause),
            score: outcome.score,
            standing: match best_before {
                Some(best) if outcome.score > best => "A new best".to_owned(),
                Some(best) => format!("Your best is {best}"),
                None => "Score".to_owned(),
            },
            figures,
            footnote: notes.join(" · "),
        })
    }
}
