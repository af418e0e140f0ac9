//! A game whose runs come out however a test likes, and whose replays can misbehave.

use std::convert::Infallible;
use std::fmt;
use std::marker::PhantomData;
use std::sync::RwLock;
use std::time::{Duration, Instant};

use engine::content::{ContentError, Loader, Ruleset};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Competition, Digest, Edition, EditionSpec, GAVE_UP,
    Game, Millis, Move, NoProgress, OptionKind, OptionSpec, Options, Outcome, Ranks, Record,
    Report, Rules, Run, Seed, Showing,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use server::Games;

pub const GAMES: Games = &[
    Edition::<Toy<Plain>>::newest(),
    Edition::<Toy<Lava>>::newest(),
];

/// While a test holds this for writing, [`Action::Hold`] waits.
pub static GATE: RwLock<()> = RwLock::new(());

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Action {
    Win(u32),
    Lose(u32),
    Step,
    Hint,
    Spin,
    Hold,
    Crash,
    /// Wins, and the run goes on.
    Summit,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

#[derive(Clone, Default)]
pub struct Toy<K> {
    kind: PhantomData<K>,
    ending: Option<(bool, u32)>,
    assisted: bool,
    won_at: Option<Millis>,
}

const STASH: OptionSpec = OptionSpec {
    key: "stash",
    label: "Stash",
    default: "",
    kind: OptionKind::Text,
    offered: false,
    ranks: Ranks::OnlyDefault,
};

const HERO: OptionSpec = OptionSpec {
    key: "hero",
    label: "Hero",
    default: "knight",
    kind: OptionKind::Choice(&["knight", "witch"]),
    offered: true,
    ranks: Ranks::OnlyDefault,
};

const HALL: OptionSpec = OptionSpec {
    key: "hall",
    label: "Hall",
    default: "stone",
    kind: OptionKind::Choice(&["stone", "frost", "ember", "practice"]),
    offered: true,
    ranks: Ranks::Apart {
        except: &["practice"],
    },
};

const FIRST: EditionSpec = EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY, STASH, HERO],
    hero: Some("hero"),
    help: &[],
    files: &[],
};

/// Its heroes rank together, and it has another default among them.
const SECOND: EditionSpec = EditionSpec {
    rules: 2,
    options: &[
        OptionSpec::DIFFICULTY,
        STASH,
        OptionSpec {
            default: "witch",
            ranks: Ranks::Together,
            ..HERO
        },
        HALL,
    ],
    ..FIRST
};

pub struct NoTables;

impl Ruleset for NoTables {
    fn read(_: &mut Loader<'_>) -> Result<Self, ContentError> {
        Ok(Self)
    }
}

/// Each of the two games needs a `static` of its own, which a generic `impl` cannot have.
pub trait Kind: Clone + Default + Send + Sync + 'static {
    const ID: &'static str;
    const AGAINST_CLOCK: bool;
    const EDITIONS: &'static [Edition<Toy<Self>>];
}

#[derive(Clone, Default)]
pub struct Plain;

#[derive(Clone, Default)]
pub struct Lava;

static PLAIN: [Edition<Toy<Plain>>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];
static LAVA: [Edition<Toy<Lava>>; 2] = [Edition::new(&FIRST), Edition::new(&SECOND)];

impl Kind for Plain {
    const ID: &'static str = "toy";
    const AGAINST_CLOCK: bool = false;
    const EDITIONS: &'static [Edition<Toy<Self>>] = &PLAIN;
}

impl Kind for Lava {
    const ID: &'static str = "lava";
    const AGAINST_CLOCK: bool = true;
    const EDITIONS: &'static [Edition<Toy<Self>>] = &LAVA;
}

impl<K: Kind> Game for Toy<K> {
    type Action = Action;
    type Event = Infallible;
    type View = bool;
    type Refusal = Infallible;
    type Progress = NoProgress;
    type Ruleset = NoTables;

    const ABOUT: &'static About = &About {
        id: K::ID,
        name: "Toy",
        tagline: "",
        inspired_by: "",
        emblem: "",
        depth_name: "step",
        achievements: &[],
        sprites: &[],
        sounds: &[],
    };
    const EDITIONS: &'static [Edition<Self>] = K::EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = &[];
    const COMPETITION: Competition = Competition {
        against_clock: K::AGAINST_CLOCK,
        ..Competition::TURNS
    };

    fn start(_: &NoTables, _: Seed, _: &Options) -> Result<Self, BadOptions> {
        Ok(Self::default())
    }

    fn actions(&self) -> Vec<Action> {
        vec![Action::Step]
    }

    fn apply(
        &mut self,
        at: Millis,
        action: Action,
        _: &mut Vec<Infallible>,
    ) -> Result<(), Infallible> {
        match action {
            Action::Win(score) => self.ending = Some((true, score)),
            Action::Lose(score) => self.ending = Some((false, score)),
            Action::Step => {}
            Action::Summit => self.won_at = Some(at),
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

    fn redacted(&self) -> Self {
        self.clone()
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

    fn won_at(&self) -> Option<Millis> {
        self.won_at
    }

    fn show(_: &NoTables, _: Seed, _: &Options) -> Result<Showing, BadOptions> {
        unreachable!("the server shows no levels")
    }

    fn codex(_: &NoTables) -> Vec<CodexEntry> {
        Vec::new()
    }

    fn check_content(_: &NoTables, _: &EditionSpec) -> Vec<String> {
        Vec::new()
    }
}

/// A run of `toy` with every action at one time. Its record is also good for `lava`, or any options.
pub fn record(seed: Seed, at: Millis, actions: &[Action]) -> Record {
    let mut run = Run::<Toy<Plain>>::new(seed, &Options::default()).unwrap();
    for action in actions {
        run.play(at, *action).unwrap();
    }
    run.record()
}

/// A run that is won after nine steps, and ends later.
pub fn win_and_play_on(seed: Seed, won_at: Millis, ended_at: Millis) -> Record {
    let mut run = Run::<Toy<Plain>>::new(seed, &Options::default()).unwrap();
    for action in std::iter::repeat_n(Action::Step, 9).chain([Action::Summit]) {
        run.play(won_at, action).unwrap();
    }
    run.play(ended_at, Action::Win(50)).unwrap();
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

/// The same run, in this edition and on these options.
pub fn under(rules: Rules, options: &[(&str, &str)], record: Record) -> Record {
    Record {
        rules,
        options: options.iter().copied().collect(),
        ..record
    }
}

/// The same run, of the game against the clock.
pub fn in_lava(record: Record) -> Record {
    Record {
        game: "lava".to_owned(),
        ..record
    }
}
