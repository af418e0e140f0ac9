//! What the bar and the end screen say of a run. `game` is the run's own edition.

use engine::text::{capitalised, clock};
use engine::{Achievement, AnyGame, AnyRun, CodexEntry};
use profile::Gains;
use story::Prisoner;

use crate::opened::Opened;
use crate::{build, daily, editions};

/// The pack's name, or else the game's.
pub fn title(game: &dyn AnyGame) -> &'static str {
    game.pack()
        .map_or(game.about().name, |pack| &pack.manifest().name)
}

/// What sets a run apart, in a few words: "Daily 2026-03-01", or "Edition 1 · Hard · Large".
pub fn caption(game: &dyn AnyGame, opened: &Opened) -> String {
    let (mut words, options) = (Vec::new(), opened.run.options());
    if game.pack().is_some() {
        words.push(game.about().name.to_owned());
    }
    if !editions::is_newest(game) {
        words.push(editions::label(game.rules()));
    }
    if options.practice_from().is_some() {
        words.push("Practice".to_owned());
    } else if let Some(date) = &opened.daily {
        let is_named_so = game.competition().daily_only;
        words.push(if is_named_so {
            date.clone()
        } else {
            format!("Daily {date}")
        });
    } else if let Some(date) = daily::past_day(options) {
        words.push(format!("{date}, played late"));
    } else if let Some(challenge) = options.challenge() {
        let entry = CodexEntry::in_force(game.codex(), options).pop();
        words.push(entry.map_or_else(|| capitalised(challenge), |entry| entry.name));
    } else {
        if options.locks() > 0 {
            words.push(format!("Lock {}", options.locks()));
        }
        let offered = game.edition().options.iter().filter(|spec| spec.offered);
        let names = offered.map(|spec| build::choice_name(game, spec, options));
        words.extend(names.filter(|name| !name.is_empty()));
    }
    words.join(" · ")
}

/// The facts of the end screen.
#[derive(Debug)]
pub struct Summary {
    pub won: bool,
    pub cause: String,
    pub score: u32,
    /// How the score compares with the player's best.
    pub standing: String,
    /// The achievements that the run was the first to earn.
    pub earned: Vec<&'static Achievement>,
    pub freed: Vec<&'static Prisoner>,
    pub opened_lock: Option<u8>,
    /// The Warden's.
    pub remark: Option<String>,
    /// See [`build::of`].
    pub build: Vec<CodexEntry>,
    /// Labels and values.
    pub figures: Vec<(String, String)>,
    pub footnote: String,
}

impl Summary {
    /// `None` for a run that has not ended. Someone else's has no `gains`.
    pub fn of(game: &dyn AnyGame, ended: &Opened, gains: &Gains) -> Option<Self> {
        let run = &*ended.run;
        let outcome = run.outcome()?;
        let mut notes = vec![format!("Seed {}", run.seed().code())];
        if !editions::is_newest(game) {
            notes.push(format!("edition {}", game.rules()));
        }
        if let Some(hash) = game.pack_hash() {
            notes.push(format!("pack {hash:.8}"));
        }
        if let Some(date) = &ended.daily {
            notes.push(format!("daily of {date}"));
        }
        if run.report().assisted {
            notes.push("hints used: unranked".to_owned());
        }
        if let Some(actions) = run.options().practice_from() {
            notes.push(format!("practice from action {actions}"));
        }
        if run.options().is_debug() {
            notes.push("debug: unranked".to_owned());
        }
        let is_earned = |one: &&Achievement| gains.achievements.iter().any(|id| id == one.id);
        let earned = gains.achievements.iter();
        let freed = earned.filter_map(|id| Prisoner::freed_by(run.about().id, id));
        Some(Self {
            won: outcome.won,
            cause: capitalised(&outcome.cause),
            score: outcome.score,
            standing: match gains.best_before {
                _ if run.is_practice() => "Practice sets no best".to_owned(),
                Some(best) if outcome.score > best => "A new best".to_owned(),
                Some(best) => format!("Your best is {best}"),
                None => "Score".to_owned(),
            },
            earned: run.about().achievements.iter().filter(is_earned).collect(),
            freed: freed.collect(),
            opened_lock: gains.opened_lock,
            remark: gains.remark.clone(),
            build: build::of(game, run),
            figures: figures(run),
            footnote: notes.join(" · "),
        })
    }
}

fn figures(run: &dyn AnyRun) -> Vec<(String, String)> {
    let (played, result) = (run.log().millis(), run.result_millis());
    let mut figures = vec![
        (capitalised(run.about().depth_name), run.depth().to_string()),
        ("Time".to_owned(), clock(played)),
    ];
    if result != played {
        figures.push(("Won in".to_owned(), clock(result)));
    }
    for stat in run.report().stats {
        figures.push((capitalised(stat.label), stat.value.to_string()));
    }
    figures
}
