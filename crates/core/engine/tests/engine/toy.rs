//! Ladder, a toy game with a deadline, a cheat and progress: climb to the top before the candles burn out.

use std::fmt;

use engine::content::{ContentError, Handle, Loader, Source, Table};
use engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const GAME: &dyn AnyGame = Edition::<Ladder>::newest();
pub const TOP: u32 = 12;
/// How long a candle burns.
pub const CANDLE: Millis = 2000;

static EDITIONS: [Edition<Ladder>; 1] = [Edition::new(&EditionSpec {
    rules: 1,
    options: &[
        OptionSpec::DIFFICULTY,
        OptionSpec {
            key: "spare",
            label: "Spare candles",
            default: "0",
            kind: OptionKind::Text,
            offered: false,
            ranks: Ranks::OnlyDefault,
        },
    ],
    hero: None,
    help: &[],
    files: &[
        Source {
            folder: "toy",
            name: "candles.ron",
            text: "3",
        },
        Source {
            folder: "toy",
            name: "birds.ron",
            text: "[]",
        },
    ],
})];

pub struct Ruleset {
    candles: u32,
    birds: Table<Bird>,
}

/// It is met by climbing to its rung.
#[derive(Deserialize)]
struct Bird {
    id: String,
    rung: u32,
}

entry!(Bird, "bird");

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        Ok(Self {
            candles: loader.value("candles.ron")?,
            birds: loader.table("birds.ron")?,
        })
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Ladder {
    #[serde(skip)]
    ruleset: &'static Ruleset,
    rung: u32,
    candles: u32,
    tired: bool,
    lit_at: Millis,
    #[serde(skip)]
    luck: Stream,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Rest,
    /// One rung is sure. Two tire the climber, who may slip.
    Climb(u32),
}

#[derive(Debug, thiserror::Error)]
#[error("That is too far.")]
pub struct TooFar;

/// Each win earns a spare candle.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wins(u32);

impl Progress<Ladder> for Wins {
    const VERSION: u32 = 1;

    fn begin(&self, _: &Ruleset, options: &mut Options) {
        options.set("spare", &self.0.to_string());
    }

    fn absorb(&mut self, other: &Self, _: &Ruleset) {
        self.0 = self.0.max(other.0);
    }

    fn settle(&mut self, _: &Ladder, outcome: &Outcome) {
        self.0 += u32::from(outcome.won);
    }
}

impl Game for Ladder {
    type Action = Action;
    type Event = &'static str;
    type View = Self;
    type Refusal = TooFar;
    type Progress = Wins;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &About {
        id: "ladder",
        name: "Ladder",
        tagline: "Climb before the light fails",
        inspired_by: "ladders",
        emblem: "ladder.emblem",
        depth_name: "rung",
        achievements: &[],
        sprites: &[],
        sounds: &[],
    };
    const EDITIONS: &'static [Edition<Self>] = &EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = &[BotSpec {
        name: "careful",
        text: "takes one rung at a time",
        make: |_| Box::new(Steady),
    }];

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let spare = options
            .get("spare")
            .parse::<u8>()
            .map_err(|error| BadOptions::Value {
                key: "spare",
                cause: error.to_string(),
            })?;
        Ok(Self {
            ruleset,
            rung: 1,
            candles: ruleset.candles + u32::from(spare),
            tired: false,
            lit_at: 0,
            luck: seed.stream("slips", 0),
        })
    }

    fn actions(&self) -> Vec<Action> {
        let climbs = (1..=if self.tired { 1 } else { 2 }).map(Action::Climb);
        climbs.chain([Action::Rest]).collect()
    }

    fn apply(
        &mut self,
        _: Millis,
        action: Action,
        events: &mut Vec<&'static str>,
    ) -> Result<(), TooFar> {
        if !self.actions().contains(&action) {
            return Err(TooFar);
        }
        self.tired = action == Action::Climb(2);
        match action {
            Action::Rest => events.push(""),
            Action::Climb(2) if self.luck.percent(25) => events.push("You slip."),
            Action::Climb(rungs) => {
                self.rung += rungs;
                events.push("You climb.");
            }
        }
        Ok(())
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn redacted(&self) -> Self {
        Self {
            luck: Seed(0).stream("slips", 0),
            ..self.clone()
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match (self.rung, self.candles) {
            (TOP.., _) => Some(self.ending("reached the top")),
            (_, 0) => Some(self.ending("lost in the dark")),
            _ => None,
        }
    }

    fn resign(&self) -> Outcome {
        self.ending(GAVE_UP)
    }

    fn digest(&self, digest: &mut Digest) {
        digest
            .number(self.rung)
            .number(self.candles)
            .number(self.tired);
    }

    fn depth(&self) -> u32 {
        self.rung
    }

    fn report(&self) -> Report {
        let birds = self.ruleset.birds.iter();
        let met = birds.filter(|bird| bird.rung <= self.rung);
        Report {
            stats: vec![Stat::new("candles", "Candles", self.candles)],
            met: met.map(Handle::codex_id).collect(),
            ..Report::default()
        }
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.lit_at + CANDLE)
    }

    fn reach_deadline(&mut self, events: &mut Vec<&'static str>) {
        self.candles -= 1;
        self.lit_at += CANDLE;
        events.push("A candle burns out.");
    }

    fn cheats(_: &Ruleset) -> Vec<Cheat> {
        vec![Cheat::new("candle", "Add a candle", Vec::new())]
    }

    fn cheat(&mut self, id: &str, _: &str, _: &mut Vec<&'static str>) -> bool {
        self.candles += u32::from(id == "candle");
        id == "candle"
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        (typed == "w").then_some(Action::Climb(2))
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let ladder = Self::start(ruleset, seed, options)?;
        Ok(Showing {
            json: serde_json::json!(ladder),
            text: ladder.to_string(),
        })
    }

    fn codex(ruleset: &Ruleset) -> Vec<CodexEntry> {
        let page = |bird: Handle<Bird>| CodexEntry {
            id: bird.codex_id(),
            kind: "enemy",
            section: "Birds",
            sprite: String::new(),
            name: bird.id.clone(),
            text: String::new(),
            facts: String::new(),
            known: false,
        };
        ruleset.birds.iter().map(page).collect()
    }

    fn check_content(_: &Ruleset, _: &EditionSpec) -> Vec<String> {
        vec!["it is only a toy".to_owned()]
    }
}

impl Ladder {
    fn ending(&self, cause: &str) -> Outcome {
        Outcome {
            won: self.rung >= TOP,
            score: self.rung * 10,
            cause: cause.to_owned(),
        }
    }
}

struct Steady;

impl Bot<Ladder> for Steady {
    fn choose(&mut self, _: Seat<'_, Ladder>) -> Option<Decision<Action>> {
        Some(Decision {
            delay: 300,
            action: Action::Climb(1),
        })
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Rung {}, candles {}", self.rung, self.candles)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rest => write!(formatter, "rest"),
            Self::Climb(rungs) => write!(formatter, "climb {rungs}"),
        }
    }
}
