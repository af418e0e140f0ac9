//! Internal to Undercroft: the rules of Descent, in which one hero goes through stages of all five games.
//!
//! It copies no rules. Relics, twists and danger reach a stage only as its modifiers, and the stage's own game does
//! the rest, in the edition that Descent's ruleset names.

mod bots;
mod content;
pub mod controls;
mod game;
mod rules;
mod text;
mod view;

pub use content::{Badge, Fortune, HaltKind, Kind, RelicClass, Ruleset};
pub use rules::{Action, Briefing, Descent, Event, Line, Refusal, StageResult};
pub use view::{
    ActView, ChoiceView, DoorView, EndingView, GameView, HaltView, HeroCard, HeroView, NodeKind,
    NodeState, NodeView, RelicView, Scene, StageView, Step, TwistView, View, heroes,
};
