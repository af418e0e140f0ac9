//! Internal to Undercroft: the widgets, input and feel that all screens share.
//!
//! A game's screen implements [`Screen`]: it draws the view that its [`Table`] holds, animates the
//! events, and sends actions. It has no run, clock or storage of its own. The style sheets beside
//! this crate define the classes that any screen may use.

pub mod caps;
pub mod dom;
pub mod feel;
pub mod focus;
pub mod gesture;
pub mod guard;
pub mod keys;
mod lasting;
mod lobby;
pub mod map;
pub mod muted;
pub mod outfit;
mod screen;
pub mod settings;
pub mod sprites;
mod table;
mod widgets;

pub use caps::KeyCap;
pub use engine::text;
pub use input::pad::Pad;
pub use input::{Dashboard, Figure, Gauge, Remote};
pub use lasting::lasting;
pub use lobby::{AnyLobby, Lobby};
pub use screen::{Editor, Screen, ScreenEntry, StageKeys, Workbench};
pub use table::{Aim, AnyListener, Host, Journey, Table};
pub use widgets::*;
