//! The list of screens. Each is a feature, so that work on one need not wait for the others to build.

use ui::ScreenEntry;

/// In the order of the hall's gates and the menu.
pub static SCREENS: &[ScreenEntry] = &[
    // Written from crates/games.txt by `cargo xtask games`.
    #[cfg(feature = "descent")]
    ScreenEntry::of::<descent_screen::DescentScreen>(),
    #[cfg(feature = "crypt")]
    ScreenEntry::of::<crypt_screen::CryptScreen>(),
    #[cfg(feature = "cards")]
    ScreenEntry::of::<cards_screen::CardsScreen>(),
    #[cfg(feature = "doors")]
    ScreenEntry::of::<doors_screen::DoorsScreen>(),
    #[cfg(feature = "sweeper")]
    ScreenEntry::of::<sweeper_screen::SweeperScreen>(),
    #[cfg(feature = "temple")]
    ScreenEntry::of::<temple_screen::TempleScreen>(),
    #[cfg(feature = "descent")]
    ScreenEntry::of::<descent_screen::FiveScreen>(),
    // End of the written part.
];
