//! Why a hall cannot be laid out or dealt.

use super::kind::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("a board cannot be {width} by {height}")]
    Size { width: u8, height: u8 },
    #[error("the placement rules leave no room for the {}", .0.name)]
    NoRoom(Kind),
    #[error("eight of its monsters could add up to 100, which reads as a mine")]
    TooHeavy,
    #[error("none of {0} boards could be proved fair")]
    Unproved(u32),
}
