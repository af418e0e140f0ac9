//! How one bot differs from another.

#[derive(Clone, Copy)]
pub struct Temper {
    /// It goes home while it can.
    pub is_prudent: bool,
    /// It leaves its deck and its way to chance.
    pub is_aimless: bool,
    /// Now and then it plays for damage alone.
    pub is_hasty: bool,
    pub suits: Suits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suits {
    Weighed,
    /// If a card can follow suit, it plays one that does.
    Followed,
    /// It chooses as if no card had a bonus, and gets those that it stumbles on.
    Ignored,
}
