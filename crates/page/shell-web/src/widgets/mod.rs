//! What several pages are built from.

mod afresh;
mod fields;
mod files;
mod games;
mod heroes;
mod lists;
mod locks;
mod pickers;
mod reviewing;
mod scene;
mod story;

pub use self::story::{challenge_of, deed_of, tableau, warden_says};
pub use afresh::afresh;
pub use fields::on_enter;
pub use files::FileButton;
pub use games::{Archway, GameTabs, MAIN_GAME, daily_icon, enter_games_by_number, game_banner};
pub use heroes::hero_picker;
pub use lists::{Entry, Figures, empty_list, play_button};
pub use locks::{lock_picker, rules_in_force};
pub use pickers::{edition_picker, option_picker, variant_picker};
pub use reviewing::review_progress;
pub use scene::{MuteButton, Scene, Sheet, dead_end, leave_on_cancel, play_menu_music};
