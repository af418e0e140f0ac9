//! Internal to Undercroft: the rules of Descent, in which one hero goes through stages of all five games.
//!
//! It copies no rules. Relics, twists and danger reach a stage only as its modifiers and verbs, and the stage's own game
//! does the rest, in the edition that Descent's ruleset names.

mod bots;
mod content;
pub mod controls;
pub mod five;
mod game;
mod review;
mod rules;
mod text;
mod view;

pub use content::{Badge, Fortune, HaltKind, Kind, RelicClass, Ruleset};
pub use five::Five;
pub use rules::{Action, Briefing, Descent, Event, Line, Refusal, StageResult};
pub use view::{
    ActView, Cell, ChoiceView, DoorView, EndingView, GameView, HaltView, HandView, HeroCard,
    HeroView, KitView, NodeKind, NodeState, NodeView, PuzzleView, RelicView, Scene, StageView,
    Step, TwistView, View, WardenTwist, heroes,
};

/// The Warden's last phase, which is hosted as a sixth game.
pub mod finale {
    pub use grid::{Dir, Point};

    pub use crate::content::finale::{Blow, SIZE, Tiles, all_tiles, tile_id};
    pub use crate::rules::finale::{Action, Event, Finale, Landing, Refusal, Slide};
    pub use crate::view::finale::{Preview, View};
}
