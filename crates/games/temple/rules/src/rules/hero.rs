//! Whom a stage is played for.

/// What a stage remembers of whoever came in.
#[derive(Clone)]
pub(crate) struct Hero {
    pub health: u32,
    pub fireproof: i32,
    pub gold_percent: u32,
    pub pace: u32,
}

impl Hero {
    /// The moves that a chamber adds to the budget: about twice its par on normal.
    pub fn move_budget(&self, par: u32) -> u32 {
        par + (par + 2) * self.pace / 150
    }
}
