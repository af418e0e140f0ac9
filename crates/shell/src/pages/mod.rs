//! The pages outside a run.

mod files;
mod menu;
mod replay;
mod scene;
mod settings;
mod start;

pub use menu::menu;
pub use replay::replay;
pub use scene::{Scene, Sheet, dead_end, set_title};
pub use settings::{SettingsForm, export_profile, settings};
pub use start::start;
