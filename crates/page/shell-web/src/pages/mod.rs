//! The pages outside a run.

mod files;
mod menu;
mod offline;
mod parts;
mod profile;
mod replay;
mod scene;
mod settings;
mod start;

pub use self::profile::ImportButton;
pub use files::FileButton;
pub use menu::{Archway, MAIN_GAME, MuteButton, daily_icon, enter_games_by_number, menu};
pub use offline::{is_framed, keep_for_offline};
pub use parts::{GameTabs, play_button, threshold, vacancy};
pub use replay::replay;
pub use scene::{Scene, Sheet, dead_end, play_menu_music, set_title};
pub use settings::{SettingsForm, settings};
pub use start::{lobby, option_picker, start};
