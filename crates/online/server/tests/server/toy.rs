//! A game whose runs come out however a test likes, and whose replays can misbehave.

use std::convert::Infallible;
use std::fmt;
use std::sync::RwLock;
use std::time::{Duration, Instant};

use engine::{
    About, BadOptions, BotSpec, CodexEntry, Competition, Digest, GAVE_UP, Game, Listed, Millis,
    Move, NoProgress, OptionKind, OptionSpec, Options, Outcome, Record, Report, Rules, Run, Seed,
    Showing,
};
use serde::{Deserialize, Serialize};
use server::Games;

pub const GAMES: Games = &[&Listed::<Toy<false>>::GAME, &Listed::<Toy<true>>::GAME];

/// While a test holds this for writing, [`Action::Hold`] waits.
pub static GATE: RwLock<()> = RwLock::new(());

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Win(u32),
    Lose(u32),
    Step,
    Hint,
    Spin,
    Hold,
    Crash,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// `toy`, or `lava` when it is against the clock.
#[derive(Clone, Default)]
pub struct Toy<const AGAINST_CLOCK: bool> {
    ending: Option<(bool, u32)>,
    assisted: bool,
}

const STASH: OptionSpec = OptionSpec {
    key: "stash",
    label: "Stash",
    default: "",
    kind: OptionKind::Text,
    offered: false,
};

impl<const AGAINST_CLOCK: bool> Game for Toy<AGAINST_CLOCK> {
    type Action = Action;
    type Event = Infallible;
    type View = bool;
    type Refusal = Infallible;
    type Progress = NoProgress;

    const ABOUT: &'static About = &About {
        id: if AGAINST_CLOCK { "lava" } else { "toy" },
        name: "Toy",
        tagline: "",
        inspired_by: "",
        emblem: "",
        rules: 2,
        depth_name: "step",
        options: &[OptionSpec::DIFFICULTY, STASH],
        help: &[],
        achievements: &[],
        cheats: &[],
        sprites: &[],
        sounds: &[],
    };
    const BOTS: &'static [BotSpec<Self>] = &[];
    const COMPETITION: Competition = Competition {
        against_clock: AGAINST_CLOCK,
        open_board: false,
    };

    fn start(_: Rules, _: Seed, _: &Options) -> Result<Self, BadOptions> {
        Ok(Self::default())
    }

    fn actions(&self) -> Vec<Action> {
        vec![Action::Step]
    }

    fn apply(
        &mut self,
        _: Millis,
        action: Action,
        _: &mut Vec<Infallible>,
    ) -> Result<(), Infallible> {
        match action {
            Action::Win(score) => self.ending = Some((true, score)),
            Action::Lose(score) => self.ending = Some((false, score)),
            Action::Step => {}
            Action::Hint => self.assisted = true,
            Action::Spin => {
                let started = Instant::now();
                while started.elapsed() < Duration::from_millis(1) {}
            }
            Action::Hold => drop(GATE.read()),
            Action::Crash => panic!("the toy was told to crash"),
        }
        Ok(())
    }

    fn view(&self) -> bool {
        self.assisted
    }

    fn outcome(&self) -> Option<Outcome> {
        let cause = "done".to_owned();
        self.ending
            .map(|(won, score)| Outcome { won, score, cause })
    }

    fn resign(&self) -> Outcome {
        Outcome {
            won: false,
            score: 0,
            cause: GAVE_UP.to_owned(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.number(self.assisted);
    }

    fn depth(&self) -> u32 {
        1
    }

    fn report(&self) -> Report {
        Report {
            assisted: self.assisted,
            ..Report::default()
        }
    }

    fn show(_: Rules, _: Seed, _: &Options) -> Result<Showing, BadOptions> {
        unreachable!("the server shows no levels")
    }

    fn codex() -> Vec<CodexEntry> {
        Vec::new()
    }

    fn check_content() -> Vec<String> {
        Vec::new()
    }
}

/// A run of `toy` with every action at one time. Its record is also good for `lava`, or any options.
pub fn record(seed: Seed, at: Millis, actions: &[Action]) -> Record {
    let mut run = Run::<Toy<false>>::new(seed, &Options::default()).unwrap();
    for action in actions {
        run.play(at, *action).unwrap();
    }
    run.record()
}

pub fn win(seed: u64, score: u32, millis: Millis) -> Record {
    record(Seed(seed), millis, &[Action::Win(score)])
}

/// A win after many of one action, which is written down without being played.
pub fn win_after(action: Action, count: usize) -> Record {
    let mut record = win(0, 1, 0);
    record.log = Default::default();
    for action in std::iter::repeat_n(action, count).chain([Action::Win(1)]) {
        record.log.push(0, &Move::Play(action).encode());
    }
    record
}

/// The same run, of the game against the clock.
pub fn in_lava(record: Record) -> Record {
    Record {
        game: "lava".to_owned(),
        ..record
    }
}
