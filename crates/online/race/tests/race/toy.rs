//! A game against the clock with two editions, in which one can only give up.

use std::convert::Infallible;

use engine::content::{ContentError, Loader, Ruleset};
use engine::*;

pub const TOY: &dyn AnyGame = Edition::<Toy>::newest();

const fn choice(key: &'static str, choices: &'static [&'static str], ranks: Ranks) -> OptionSpec {
    OptionSpec {
        key,
        label: key,
        default: choices[0],
        kind: OptionKind::Choice(choices),
        offered: true,
        ranks,
    }
}

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[
        OptionSpec::DIFFICULTY,
        choice("size", &["small", "large"], Ranks::OnlyDefault),
    ],
    hero: None,
    help: &[],
    files: &[],
};

const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        OptionSpec::DIFFICULTY,
        choice("hero", &["knight", "witch"], Ranks::Together),
        choice(
            "mode",
            &["endless", "calm"],
            Ranks::Apart { except: &["calm"] },
        ),
    ],
    ..FIRST
};

static EDITIONS: [Edition<Toy>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

#[derive(Clone)]
pub struct Toy;

impl Ruleset for Toy {
    fn read(_: &mut Loader<'_>) -> Result<Self, ContentError> {
        Ok(Self)
    }
}

impl Game for Toy {
    type Action = u8;
    type Event = Infallible;
    type View = u8;
    type Refusal = Infallible;
    type Progress = NoProgress;
    type Ruleset = Self;

    const ABOUT: &'static About = &About {
        id: "toy",
        name: "Toy",
        tagline: "",
        inspired_by: "",
        emblem: "",
        depth_name: "step",
        achievements: &[],
        sprites: &[],
        sounds: &[],
    };
    const EDITIONS: &'static [Edition<Self>] = &EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = &[];
    const COMPETITION: Competition = Competition {
        against_clock: true,
        ..Competition::TURNS
    };

    fn start(_: &Self, _: Seed, _: &Options) -> Result<Self, BadOptions> {
        Ok(Self)
    }

    fn actions(&self) -> Vec<u8> {
        Vec::new()
    }

    fn apply(&mut self, _: Millis, _: u8, _: &mut Vec<Infallible>) -> Result<(), Infallible> {
        Ok(())
    }

    fn view(&self) -> u8 {
        0
    }

    fn redacted(&self) -> Self {
        self.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn resign(&self) -> Outcome {
        Outcome {
            won: false,
            score: 0,
            cause: GAVE_UP.to_owned(),
        }
    }

    fn digest(&self, _: &mut Digest) {}

    fn depth(&self) -> u32 {
        1
    }

    fn report(&self) -> Report {
        Report::default()
    }

    fn show(_: &Self, _: Seed, _: &Options) -> Result<Showing, BadOptions> {
        unreachable!("a race shows no levels")
    }

    fn codex(_: &Self) -> Vec<CodexEntry> {
        Vec::new()
    }

    fn check_content(_: &Self, _: &EditionSpec) -> Vec<String> {
        Vec::new()
    }
}
