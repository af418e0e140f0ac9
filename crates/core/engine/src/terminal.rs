//! The parts of [`AnyGame`](crate::AnyGame) and [`AnyRun`](crate::AnyRun) that only native programs use.

use serde_json::Value;

use crate::sim::{Figure, Study, Tally};
use crate::{BadOptions, Edition, Game, Move, Options, Run, Seed, Showing};

/// Giving up, among a game's actions in JSON.
const GIVE_UP: &str = "give_up";

/// A legal move in each of the forms that clients use.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub json: Value,
    /// As typed in the terminal.
    pub text: String,
    /// For [`AnyRun::act_encoded`].
    pub encoded: Vec<u8>,
}

pub trait TerminalGame {
    fn show(&self, seed: Seed, options: &Options) -> Result<Showing, BadOptions>;
    fn sim_figures(&self, tally: &Tally) -> Vec<Figure>;
    fn sim_study(&self) -> Option<Study>;
}

pub trait TerminalRun {
    /// The game's actions and then giving up; none once the run is over.
    fn choices(&self) -> Vec<Choice>;
    /// The encoded move that a terminal shortcut stands for.
    fn shortcut(&self, typed: &str) -> Option<Vec<u8>>;
    /// An encoded move as [`Choice::json`] has it; `None` for one that a player cannot choose.
    fn action_json(&self, encoded: &[u8]) -> Option<Value>;
    fn view_json(&self) -> Value;
    fn view_text(&self) -> String;
}

impl<G: Game> TerminalGame for Edition<G> {
    fn show(&self, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        let edition = self.for_options(options)?;
        G::show(edition.ruleset(), seed, &options.resolve(edition.spec())?)
    }

    fn sim_figures(&self, tally: &Tally) -> Vec<Figure> {
        G::sim_figures(tally)
    }

    fn sim_study(&self) -> Option<Study> {
        G::sim_study(self.ruleset())
    }
}

impl<G: Game> TerminalRun for Run<G> {
    fn choices(&self) -> Vec<Choice> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let actions = self.game().actions().into_iter().map(|action| Choice {
            json: serde_json::to_value(&action).expect("an action is plain data"),
            text: action.to_string(),
            encoded: Move::Play(action).encode(),
        });
        let give_up = Choice {
            json: GIVE_UP.into(),
            text: "give up".to_owned(),
            encoded: Move::<()>::GiveUp.encode(),
        };
        actions.chain([give_up]).collect()
    }

    fn shortcut(&self, typed: &str) -> Option<Vec<u8>> {
        let action = self.game().shortcut(typed)?;
        Some(Move::Play(action).encode())
    }

    fn action_json(&self, encoded: &[u8]) -> Option<Value> {
        match Move::<G::Action>::decode(encoded).ok()? {
            Move::Play(action) => serde_json::to_value(action).ok(),
            Move::GiveUp => Some(GIVE_UP.into()),
            Move::Deadline | Move::Cheat { .. } => None,
        }
    }

    fn view_json(&self) -> Value {
        serde_json::to_value(self.game().view()).expect("a view is plain data")
    }

    fn view_text(&self) -> String {
        self.game().view().to_string()
    }
}
