//! Internal to Undercroft: the rules of Descent, in which one hero goes through stages of all five games.
//!
//! It copies no rules. Relics, twists and danger reach a stage only as its modifiers, and the stage's own game does
//! the rest. The tables under `content/` hold the acts, relics, twists and halts.

mod about;
mod action;
mod bots;
mod codex;
mod content;
mod event;
mod game;
mod hero;
mod kind;
mod map;
mod rules;
mod view;

pub use action::{Action, Refusal};
pub use event::{Event, Fortune};
pub use hero::heroes;
pub use kind::Kind;
pub use rules::Descent;
pub use view::{
    ActView, Badge, Briefing, ChoiceView, DoorView, EndingView, GameView, HaltKind, HaltView,
    HeroCard, HeroView, Line, NodeKind, NodeState, NodeView, RelicClass, RelicView, Scene,
    StageResult, StageView, Step, TwistView, View,
};
