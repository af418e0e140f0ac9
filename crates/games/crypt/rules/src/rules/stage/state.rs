//! What a stage keeps beside the run.

use crate::content::StageNumbers;

/// The state that only a stage of room fights has.
#[derive(Clone, Debug)]
pub struct Stage {
    pub numbers: &'static StageNumbers,
    /// A boss's lair counts as one.
    pub fights: u8,
    pub fights_won: u8,
    /// One follows each of the last so many fights.
    pub picks: u8,
    pub picks_owed: u8,
    pub picks_offered: u8,
    /// Each cancels one loss of health.
    pub wards: i32,
    pub damage_before_this_fight: i32,
    pub has_leaked: bool,
}
