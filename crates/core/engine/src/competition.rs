//! What leaderboards and races need to know about a game.

/// How runs of a game are compared with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Competition {
    /// Time itself is the enemy. Every board then needs a ticket, since a record's times cannot be
    /// trusted alone, and a race goes to the greater depth rather than to the first win.
    pub against_clock: bool,
    /// A rival's board gives away no secret, so a race shows it live.
    pub open_board: bool,
    /// Only the first try at a day's daily ranks.
    pub daily_only: bool,
}

impl Competition {
    /// A game of turns, with something hidden.
    pub const TURNS: Self = Self {
        against_clock: false,
        open_board: false,
        daily_only: false,
    };
}
