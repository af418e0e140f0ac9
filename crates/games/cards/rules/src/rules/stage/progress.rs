//! The part of a run's state that only a gauntlet, or a lock, changes.

/// How far a gauntlet has got. Any other run uses only the turns and the lava.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// From 0.
    pub room: u8,
    /// Cards still to be offered before play.
    pub picks_owed: u32,
    pub wards: i32,
    /// The order of the deck is no secret.
    pub is_face_up: bool,
    /// The last fight was won with some shield.
    pub has_guard_left: bool,
    /// These five are of the present room.
    pub turns: i32,
    pub is_hurt: bool,
    pub whole_chains: u32,
    pub lava_rows: i32,
    /// The turns until it rises; zero if it will not.
    pub lava_in: i32,
}
