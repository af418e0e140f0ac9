//! The parts of [`AnyGame`](crate::AnyGame) and [`AnyRun`](crate::AnyRun) that only native programs use.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::lean::{self, Detail};
use crate::sim::{Figure, Study, Tally};
use crate::{BadOptions, Edition, Game, Millis, Move, Options, Outcome, Run, Seed, Showing};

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

/// One line of `play --json`.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Turn")]
struct Turn<'a, G: Game> {
    /// What the player may know.
    view: G::View,
    /// Every legal action, with giving up last. It is empty once the run is over.
    actions: Vec<Offered<G::Action>>,
    outcome: Option<&'a Outcome>,
    /// What has just happened, in sentences.
    #[serde(skip_serializing_if = "lean::omits")]
    events: &'a [String],
    /// The play time, in milliseconds.
    at: Millis,
    /// When time alone would next act.
    deadline: Option<Millis>,
    /// The run has been loaded, or taken over from a record.
    #[serde(skip_serializing_if = "lean::omits_zero")]
    practice: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Offered<A> {
    Play(A),
    Leave(Leaving),
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Leaving {
    GiveUp,
}

pub trait TerminalGame {
    /// The JSON Schema of [`TerminalRun::turn_json`], full or lean.
    fn turn_schema(&self) -> Value;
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
    /// The opposite of [`TerminalRun::action_json`]. It does not ask whether the move is legal.
    fn encode_json(&self, action: &Value) -> Option<Vec<u8>>;
    fn turn_json(&self, detail: Detail, events: &[String], at: Millis) -> String;
    /// See [`Game::explore`]. The steps are encoded.
    fn explore(&self) -> Result<Vec<Vec<u8>>, &'static str>;
    /// See [`Run::mark_as_practice`].
    fn mark_as_practice(&mut self);
}

impl<G: Game> TerminalGame for Edition<G> {
    fn turn_schema(&self) -> Value {
        let generator = SchemaSettings::draft2020_12()
            .for_serialize()
            .into_generator();
        generator.into_root_schema_for::<Turn<'_, G>>().to_value()
    }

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

    fn encode_json(&self, json: &Value) -> Option<Vec<u8>> {
        if json == GIVE_UP {
            return Some(Move::<()>::GiveUp.encode());
        }
        let action = G::Action::deserialize(json).ok()?;
        // Serde would pass over an unknown field.
        let is_exact = serde_json::to_value(&action).is_ok_and(|again| again == *json);
        is_exact.then(|| Move::Play(action).encode())
    }

    fn turn_json(&self, detail: Detail, events: &[String], at: Millis) -> String {
        let mut actions = Vec::new();
        if self.outcome().is_none() {
            let legal = self.game().actions().into_iter();
            let listed = legal.filter(|action| detail == Detail::Full || !G::is_note(action));
            actions.extend(listed.map(Offered::Play));
            actions.push(Offered::Leave(Leaving::GiveUp));
        }
        let line = detail.during(|| {
            serde_json::to_string(&Turn::<G> {
                view: self.game().view(),
                actions,
                outcome: self.outcome(),
                events,
                at,
                deadline: self.deadline(),
                practice: self.options().practice_from().is_some(),
            })
        });
        line.expect("a turn is plain data")
    }

    fn explore(&self) -> Result<Vec<Vec<u8>>, &'static str> {
        let steps = self.game().explore()?.into_iter();
        Ok(steps.map(|step| Move::Play(step).encode()).collect())
    }

    fn mark_as_practice(&mut self) {
        self.mark_as_practice();
    }
}
