//! The interface that every game's rules implement.

use std::error::Error;
use std::fmt::{Debug, Display};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::{Ruleset, Source};
use crate::review::{Verdict, Vitals};
use crate::sim::{CAREFUL, Figure, Study, Tally};
use crate::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Competition, Digest, Edition, EditionSpec,
    Options, Progress, Seed,
};

/// Play time in milliseconds, without pauses.
pub type Millis = u32;

/// Which edition of a game's rules a run follows. A released number's behaviour never changes.
pub type Rules = u16;

/// The usual cause in [`Game::resign`].
pub const GAVE_UP: &str = "gave up";

/// The rules of one game: no I/O, no clock, no floats, and no dependence on hash order or the
/// width of `usize`, so that every machine replays a record to the same state.
pub trait Game: Clone + Send + Sync + 'static {
    /// Recorded with postcard, so variants and the ids inside them are append-only.
    /// `Display` gives what a player types in the terminal, such as `move north`.
    type Action: Clone
        + Debug
        + Display
        + PartialEq
        + Serialize
        + DeserializeOwned
        + JsonSchema
        + Send
        + Sync;
    /// `Display` tells it in a sentence, for the terminal and screen readers; empty if too small to tell.
    type Event: Clone + Debug + Display + Send + Sync;
    /// Only what the player may know. `Display` draws it for the terminal.
    type View: Display + Serialize + JsonSchema + Send + Sync;
    /// Why an action is refused, in a sentence for the player.
    type Refusal: Error;
    type Progress: Progress<Self>;
    type Ruleset: Ruleset;

    const ABOUT: &'static About;
    /// Numbered from 1, oldest first. They are in a `static`, so that each ruleset is loaded once.
    const EDITIONS: &'static [Edition<Self>];
    /// The game's own bots, `careful` and `aimless` among them. The engine adds `random`.
    const BOTS: &'static [BotSpec<Self>];
    /// The bot that the game is balanced for. `aimless` is built on it.
    const REFERENCE_BOT: &'static str = CAREFUL;
    const COMPETITION: Competition = Competition::TURNS;
    /// The files of a small pack to start from. A game without them takes no packs.
    const EXAMPLE_PACK: &'static [Source<'static>] = &[];

    /// `options` has a valid value for each of its edition's options.
    fn start(
        ruleset: &'static Self::Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions>;

    /// Exactly the actions that [`Game::apply`] would accept now. Giving up is the engine's.
    fn actions(&self) -> Vec<Self::Action>;

    /// A refused action changes nothing. Never called after the outcome or the deadline.
    fn apply(
        &mut self,
        at: Millis,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    fn view(&self) -> Self::View;

    /// A copy with all that is hidden taken out, the seed included. It has the same view and actions, and
    /// two runs that a player cannot tell apart give the same copy. Previews and bots look ahead by
    /// applying the rules to it.
    #[must_use]
    fn redacted(&self) -> Self;

    fn outcome(&self) -> Option<Outcome>;

    /// The outcome if the player gave up now.
    fn resign(&self) -> Outcome;

    /// Feeds in the state that matters. Released rules must keep feeding the same values, so feed
    /// numbers and ids, and never words or `Debug` names.
    fn digest(&self, digest: &mut Digest);

    /// How far the run has come, in [`About::depth_name`]s. Must be cheap.
    fn depth(&self) -> u32;

    fn report(&self) -> Report;

    /// Lines to paste to a friend, in place of the usual result. They spoil nothing.
    fn result_rows(&self) -> Vec<String> {
        Vec::new()
    }

    /// When the run was won, in a game that goes on after that.
    fn won_at(&self) -> Option<Millis> {
        None
    }

    /// The options make the run too unlike the game's own to set a personal best.
    fn is_practice(_options: &Options) -> bool {
        false
    }

    /// When time alone would act, if nothing is done before then.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// Lets time act. Afterwards the run has ended, or its deadline is later or gone.
    fn reach_deadline(&mut self, _events: &mut Vec<Self::Event>) {}

    /// Judges an action that is played at `at`, or with none, the reaching of a deadline. It is asked only of a
    /// [redacted](Game::redacted) copy, and claims only what that proves.
    fn judge(&self, _at: Millis, _action: Option<&Self::Action>) -> Option<Verdict<Self::Action>> {
        None
    }

    /// What was fine or lucky in a move that has been played.
    fn look_back(_events: &[Self::Event]) -> Option<Verdict<Self::Action>> {
        None
    }

    /// What came of a mistake, in a sentence, where its verdict could not know that.
    fn sequel(_events: &[Self::Event]) -> Option<String> {
        None
    }

    /// It only writes something down, and so is no answer when a better move is asked for.
    fn is_note(_action: &Self::Action) -> bool {
        false
    }

    /// Must be cheap.
    fn vitals(&self) -> Vitals {
        Vitals {
            label: Self::ABOUT.depth_name,
            value: self.depth(),
            faces_boss: false,
        }
    }

    /// The debug panel's commands.
    fn cheats(_ruleset: &'static Self::Ruleset) -> Vec<Cheat> {
        Vec::new()
    }

    /// Applies one of [`Game::cheats`] and says whether it could. May be called after the outcome.
    fn cheat(&mut self, _id: &str, _argument: &str, _events: &mut Vec<Self::Event>) -> bool {
        false
    }

    /// A short way to type an action in the terminal, such as `w`.
    fn shortcut(&self, _typed: &str) -> Option<Self::Action> {
        None
    }

    /// The steps that lead on through what is unknown until something turns up, or why there are none.
    fn explore(&self) -> Result<Vec<Self::Action>, &'static str> {
        Err("There is nothing to explore in this game.")
    }

    /// The starting levels with nothing hidden.
    fn show(
        ruleset: &'static Self::Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions>;

    fn codex(ruleset: &'static Self::Ruleset) -> Vec<CodexEntry>;

    /// Faults that do not stop a ruleset from loading, such as an entry that no run can reach.
    fn check_content(ruleset: &'static Self::Ruleset, edition: &EditionSpec) -> Vec<String>;

    /// The game's own additions to the simulator's report.
    fn sim_figures(_tally: &Tally) -> Vec<Figure> {
        Vec::new()
    }

    /// An option whose effect on the win rate the simulator should measure.
    fn sim_study(_ruleset: &'static Self::Ruleset) -> Option<Study> {
        None
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    pub won: bool,
    pub score: u32,
    /// A short lower-case phrase, such as "slain by a rat". The simulator counts endings by it.
    /// It is no rule: its words may change, so take it from a replay and not from a record.
    pub cause: String,
}

impl Outcome {
    /// What two replays of one record must agree on.
    pub fn result(&self) -> (bool, u32) {
        (self.won, self.score)
    }
}

/// What a run has amounted to so far, for the end screen, the profile and the simulator.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The same ids in the same order for every run.
    pub stats: Vec<Stat>,
    /// Ids of the codex entries that have been met.
    pub met: Vec<String>,
    /// Codex ids of the rewards held, each once, without levels or the starting kit.
    pub build: Vec<String>,
    /// Ids of the achievements earned.
    pub achievements: Vec<&'static str>,
    /// Hints were taken, so the run is marked and unranked.
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    /// Stored in profiles, so it never changes.
    pub id: &'static str,
    /// Also its key in the commands' JSON.
    pub label: &'static str,
    pub value: i64,
}

impl Stat {
    pub fn new(id: &'static str, label: &'static str, value: impl Into<i64>) -> Self {
        let value = value.into();
        Self { id, label, value }
    }
}

/// What `undercroft show` prints for one seed.
#[derive(Clone, Debug)]
pub struct Showing {
    /// An object; the command adds `seed`.
    pub json: serde_json::Value,
    pub text: String,
}
