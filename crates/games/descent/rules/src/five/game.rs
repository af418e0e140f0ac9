//! The Daily Five behind the engine's interface.

use engine::review::{Verdict, Vitals};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Competition, Digest, Edition, EditionSpec, Game,
    Millis, OptionKind, OptionSpec, Options, Outcome, Ranks, Report, Seed, Showing, Topic,
};
use jiff::civil::Date;

use super::content::Ruleset;
use super::report::{ACHIEVEMENTS, LateDays};
use super::rules::Five;
use super::view::View;
use super::{bots, text};
use crate::bots::HASTY;
use crate::review;
use crate::rules::{Action, Event, Host, Refusal};

/// The keys of the options, and a value of the first.
pub const COURSE: &str = "course";
pub const DAY: &str = "day";
pub const PROLOGUE: &str = "prologue";

const RULES: engine::Rules = 1;

/// Its sprites and sounds are among Descent's.
const ABOUT: About = About {
    id: "five",
    name: "Daily Five",
    tagline: "One small stage of each game, the same for everyone today.",
    inspired_by: "Wordle",
    emblem: "descent.five",
    depth_name: "stage",
    achievements: ACHIEVEMENTS,
    sprites: &[],
    sounds: &[],
};

static EDITIONS: [Edition<Five>; 1] = [Edition::new(&EditionSpec {
    rules: RULES,
    options: &[
        OptionSpec {
            key: COURSE,
            label: "Course",
            default: "daily",
            kind: OptionKind::Choice(&["daily", PROLOGUE]),
            offered: false,
            ranks: Ranks::OnlyDefault,
        },
        OptionSpec {
            key: DAY,
            label: "A past day",
            default: "",
            kind: OptionKind::Text,
            offered: false,
            ranks: Ranks::OnlyDefault,
        },
    ],
    hero: None,
    help: HELP,
    files: engine::sources!("content/five/1": "five.ron"),
})];

const HELP: &[Topic] = &[
    Topic {
        sprite: "descent.five",
        title: "Five stages",
        text: "Play one small stage of each game. Each begins with full health, and losing one costs only its stars.",
    },
    Topic {
        sprite: "ui.star",
        title: "Three stars each",
        text: "One is for clearing the stage, one for losing little health, and one for that game's feat. Health \
               that you keep breaks a tie.",
    },
    Topic {
        sprite: "ui.calendar",
        title: "Every day",
        text: "A new five comes at midnight, UTC. Your first try is the one that ranks, and keeps your streak, which \
               forgives one missed day a week.",
    },
];

impl Game for Five {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = LateDays;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;
    const REFERENCE_BOT: &'static str = HASTY;
    const COMPETITION: Competition = Competition {
        daily_only: true,
        ..Competition::TURNS
    };

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        if options.get(COURSE) == PROLOGUE {
            return Ok(Self::prologue(ruleset));
        }
        let day = past_day(options.get(DAY))?;
        let seed = (day.as_ref()).map_or(seed, |day| Seed::daily(ABOUT.id, RULES, day));
        Ok(Self::daily(ruleset, seed, day))
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_actions()
    }

    fn apply(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.perform(at, action, events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn redacted(&self) -> Self {
        self.without_secrets()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.outcome_so_far())
    }

    fn resign(&self) -> Outcome {
        self.outcome_so_far()
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.marks.len().max(1) as u32
    }

    fn report(&self) -> Report {
        self.summary()
    }

    fn result_rows(&self) -> Vec<String> {
        self.rows()
    }

    fn is_practice(options: &Options) -> bool {
        options.get(COURSE) == PROLOGUE || !options.get(DAY).is_empty()
    }

    fn deadline(&self) -> Option<Millis> {
        let (guest, began) = self.guest()?;
        Some(began.saturating_add(guest.game().due()?))
    }

    fn reach_deadline(&mut self, events: &mut Vec<Event>) {
        self.let_time_act(events);
    }

    fn judge(&self, at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, at, action)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn sequel(events: &[Event]) -> Option<String> {
        review::sequel(events)
    }

    fn is_note(action: &Action) -> bool {
        review::is_note(action)
    }

    fn vitals(&self) -> Vitals {
        let health = self.marks.last().map(|mark| mark.health);
        Vitals::health(health.unwrap_or(self.ruleset.table.health), false)
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        match self.guest() {
            Some((guest, _)) => guest.shortcut(typed),
            None => (typed == "o").then_some(Action::Onward),
        }
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        Ok(text::showing(&Self::start(ruleset, seed, options)?.view()))
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        text::codex(ruleset)
    }

    fn check_content(ruleset: &'static Ruleset, _edition: &EditionSpec) -> Vec<String> {
        ruleset.faults()
    }
}

/// It takes the seed's place.
fn past_day(text: &str) -> Result<Option<String>, BadOptions> {
    match text.parse::<Date>() {
        _ if text.is_empty() => Ok(None),
        Ok(date) => Ok(Some(date.to_string())),
        Err(_) => Err(BadOptions::Value {
            key: DAY,
            cause: format!("`{text}` is no date of the form YYYY-MM-DD"),
        }),
    }
}
