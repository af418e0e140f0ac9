//! Tower, a toy game of two editions: climb to the top. The shell's tests play it too.

use std::convert::Infallible;
use std::fmt;

use engine::content::{ContentError, Loader, Source};
use engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const FIRST: &dyn AnyGame = &EDITIONS[0];
/// It is taller, drops the `map`, and adds a `wing` that ranks apart and a choice of `climber`.
pub const SECOND: &dyn AnyGame = &EDITIONS[1];
/// The time between the moves of [`climbed`].
pub const PACE: Millis = 1000;

/// Progress sets it to `own`, and a loan to `lent`.
const ROPE: OptionSpec = OptionSpec {
    key: "rope",
    label: "Rope",
    default: "none",
    kind: OptionKind::Choice(&["none", "own", "lent"]),
    offered: false,
    ranks: Ranks::OnlyDefault,
};
/// Any map makes the run practice. One that is not a number is refused.
const MAP: OptionSpec = OptionSpec {
    key: "map",
    label: "Map",
    default: "",
    kind: OptionKind::Text,
    ..ROPE
};
const WING: OptionSpec = OptionSpec {
    key: "wing",
    label: "Wing",
    default: "keep",
    kind: OptionKind::Choice(&["keep", "frost", "ruin"]),
    offered: true,
    ranks: Ranks::Apart { except: &["ruin"] },
};
/// Its default stands for its first choice. The ghost has no page in the codex, and climbs on after winning.
const CLIMBER: OptionSpec = OptionSpec {
    key: "climber",
    label: "Climber",
    default: "usual",
    kind: OptionKind::Open(&["goat", "ivy", "ghost"]),
    offered: true,
    ranks: Ranks::Together,
};

static EDITIONS: [Edition<Tower>; 2] = [
    Edition::new(&EditionSpec {
        rules: 1,
        options: &[OptionSpec::DIFFICULTY, ROPE, MAP],
        hero: None,
        help: &[],
        files: &[height("10")],
    }),
    Edition::new(&EditionSpec {
        rules: 2,
        options: &[OptionSpec::DIFFICULTY, ROPE, WING, CLIMBER],
        hero: Some(CLIMBER.key),
        help: &[],
        files: &[height("12")],
    }),
];

const fn height(text: &'static str) -> Source<'static> {
    Source {
        folder: "toy",
        name: "height.ron",
        text,
    }
}

/// A run after so many steps, each worth ten points. It is won at the top.
pub fn climbed(game: &dyn AnyGame, seed: u64, options: &Options, steps: u32) -> Box<dyn AnyRun> {
    let mut run = game.start(Seed(seed), options).unwrap();
    for step in 1..=steps {
        let climb = Move::Play(Climb).encode();
        run.act_encoded(step * PACE, &climb).unwrap();
    }
    run
}

/// The same, given up if it is not won.
pub fn ended(game: &dyn AnyGame, seed: u64, options: &Options, steps: u32) -> Box<dyn AnyRun> {
    let mut run = climbed(game, seed, options, steps);
    if run.outcome().is_none() {
        run.give_up(steps * PACE).unwrap();
    }
    run
}

struct Height(u32);

impl content::Ruleset for Height {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        Ok(Self(loader.value("height.ron")?))
    }
}

#[derive(Clone)]
struct Tower {
    floor: u32,
    top: u32,
    climbs_on: bool,
    won_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Climb;

impl fmt::Display for Climb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "climb")
    }
}

/// A win earns a rope, which cannot be staked on seed 0.
#[derive(Clone, Default, Serialize, Deserialize)]
struct HasRope(bool);

impl Progress<Tower> for HasRope {
    const VERSION: u32 = 1;

    fn begin(&self, _: &Height, options: &mut Options) {
        if self.0 {
            options.set("rope", "own");
        }
    }

    fn absorb(&mut self, other: &Self, _: &Height) {
        self.0 |= other.0;
    }

    fn settle(&mut self, tower: &Tower, _: &Outcome) {
        self.keep_earnings(tower);
    }

    fn keep_earnings(&mut self, tower: &Tower) -> bool {
        let is_new = !self.0 && tower.won_at.is_some();
        self.0 |= is_new;
        is_new
    }

    fn lend(options: &mut Options) {
        if options.get("rope") == "own" {
            options.set("rope", "lent");
        }
    }

    fn is_repeat(&self, seed: Seed) -> bool {
        seed == Seed(0)
    }
}

impl Game for Tower {
    type Action = Climb;
    type Event = String;
    type View = u32;
    type Refusal = Infallible;
    type Progress = HasRope;
    type Ruleset = Height;

    const ABOUT: &'static About = &About {
        id: "tower",
        name: "Tower",
        tagline: "",
        inspired_by: "",
        emblem: "",
        depth_name: "floor",
        achievements: &[Achievement::new("summit", "", "Summit", "")],
        sprites: &[],
        sounds: &[],
    };
    const EDITIONS: &'static [Edition<Self>] = &EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = &[];

    fn start(height: &'static Height, _: Seed, options: &Options) -> Result<Self, BadOptions> {
        if !options.get("map").bytes().all(|byte| byte.is_ascii_digit()) {
            let cause = "it is no number".to_owned();
            return Err(BadOptions::Value { key: "map", cause });
        }
        Ok(Self {
            floor: 0,
            top: height.0,
            climbs_on: options.get(CLIMBER.key) == "ghost",
            won_at: None,
        })
    }

    fn actions(&self) -> Vec<Climb> {
        vec![Climb]
    }

    fn apply(&mut self, at: Millis, _: Climb, events: &mut Vec<String>) -> Result<(), Infallible> {
        self.floor += 1;
        if self.floor == self.top {
            self.won_at = Some(at);
        }
        events.push(format!("Floor {}.", self.floor));
        Ok(())
    }

    fn view(&self) -> u32 {
        self.floor
    }

    fn redacted(&self) -> Self {
        self.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.floor == self.top && !self.climbs_on).then(|| Outcome {
            cause: "reached the top".to_owned(),
            ..self.resign()
        })
    }

    fn resign(&self) -> Outcome {
        Outcome {
            won: self.won_at.is_some(),
            score: self.floor * 10,
            cause: GAVE_UP.to_owned(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.number(self.floor);
    }

    fn depth(&self) -> u32 {
        self.floor
    }

    fn report(&self) -> Report {
        let mut report = Report {
            stats: vec![Stat::new("steps", "Stairs climbed", self.floor)],
            ..Report::default()
        };
        if self.won_at.is_some() {
            report.achievements.push("summit");
            report.build = vec!["flag".to_owned(), "chalk".to_owned()];
        }
        report
    }

    fn won_at(&self) -> Option<Millis> {
        self.won_at
    }

    fn is_practice(options: &Options) -> bool {
        !options.get("map").is_empty()
    }

    fn show(_: &'static Height, _: Seed, _: &Options) -> Result<Showing, BadOptions> {
        unreachable!("no test shows a tower")
    }

    fn codex(_: &Height) -> Vec<CodexEntry> {
        let page = |(id, name): (&str, &str)| CodexEntry {
            id: id.to_owned(),
            kind: "thing",
            section: "Things",
            sprite: String::new(),
            name: name.to_owned(),
            text: String::new(),
            facts: String::new(),
            known: false,
        };
        let pages = [
            ("goat", "Goat's milk"),
            ("climber.goat", "The Goat"),
            ("ivy", "Old Ivy"),
            ("chalk", "Chalk"),
            ("flag", "Red Flag"),
        ];
        pages.map(page).into()
    }

    fn check_content(_: &Height, _: &EditionSpec) -> Vec<String> {
        Vec::new()
    }
}
