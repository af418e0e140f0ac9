//! What the player means by an input.

use grid::{Dir, Point};

use super::aiming::Raised;
use super::travel::{Stride, Walk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// The input belongs to the game, but does nothing now.
    Nothing,
    /// Halts the hero, and puts the raised card back.
    Stop,
    /// Puts the raised card back.
    Lower,
    Wait,
    /// Stops, takes the stride, and goes on for as long as the walk does.
    Walk(Walk, Stride),
    /// A held key has repeated.
    KeepWalking(Dir),
    /// Stops, and shows that this tile is solid.
    Bump(Point),
    /// Halts the hero, and raises the card in this slot if there is one.
    Raise(u8),
    /// The raised card follows the pointer.
    PointAt(Point),
    /// The raised card has been aimed by a key, so its target is announced.
    Retarget(Point),
    /// If that is refused, the card stays raised.
    Play(Raised),
    /// If that is refused, the card is put back.
    PlayOrLower(Raised),
    Discard(u8),
    /// Shows what the pointer is over, and the way there.
    Hover {
        at: Option<Point>,
        way: Vec<Point>,
    },
    /// Stops, and tells what is on this tile.
    Inspect(Point),
    /// Stops, and shows the deck, the discards and the spare cards.
    OpenPiles,
    Refuse(&'static str),
    /// Stops, and says why the hero cannot set out.
    NoWay(&'static str),
}
