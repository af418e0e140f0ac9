//! What a turn of the finale caused.

use std::fmt;

use grid::Point;

use super::action::Action;
use super::arena::{Landing, Slide};
use crate::content::finale::{Blow, Tiles};

#[derive(Clone, Debug)]
pub enum Event {
    Stepped(Point),
    Slid(Slide),
    BlowFell {
        blow: &'static Blow,
        tiles: Tiles,
    },
    Hurt(u32),
    /// A ward has taken the blow.
    Warded,
    /// Follows the slide that hits.
    WardenHit {
        /// The hits still needed.
        left: u32,
        is_flawless: bool,
        is_par: bool,
    },
    RoundBegan,
    /// No stone could reach the Warden, so the board is as it was dealt.
    SetBack,
    /// The next blow, and the moves that escape it.
    Marked {
        blow: &'static Blow,
        safe: Vec<Action>,
    },
    Revealed,
    Destroyed(Point),
    Redealt,
    Stalled,
    WardGained,
    Healed,
}

/// Its column's letter and its row's number, from `A1` in the north-west.
pub fn tile_name(tile: Point) -> String {
    format!("{}{}", char::from(b'A' + tile.x as u8), tile.y + 1)
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Stepped(tile) => return write!(f, "You are at {}.", tile_name(*tile)),
            Self::Slid(slide) => match slide.landing {
                Landing::Rests => return write!(f, "The stone slides to {}.", tile_name(slide.to)),
                Landing::Parried => "The Warden turns the stone aside.",
                Landing::Hits => "The stone hits the Warden.",
            },
            Self::BlowFell { .. } => "",
            Self::Hurt(toll) => return write!(f, "His blow costs you {toll} health."),
            Self::Warded => "A ward takes his blow.",
            Self::WardenHit { left: 0, .. } => "He breaks.",
            Self::WardenHit { left, .. } => return write!(f, "He reels: {left} more to go."),
            Self::RoundBegan => "The floor gives way, and you both fall to the next.",
            Self::SetBack => "No stone is near enough to him now. He laughs, and sets them back.",
            Self::Marked { blow, safe } if safe.is_empty() => {
                return write!(f, "{} is next, and no move is safe.", blow.name);
            }
            Self::Marked { blow, safe } => {
                let safe: Vec<String> = safe.iter().map(Action::to_string).collect();
                return write!(f, "{} is next. Safe: {}.", blow.name, safe.join(", "));
            }
            Self::Revealed => "The way to him is shown, for the rest of this board.",
            Self::Destroyed(tile) => {
                return write!(f, "The stone at {} is destroyed.", tile_name(*tile));
            }
            Self::Redealt => "The stones are dealt again.",
            Self::Stalled => "The Warden is held still.",
            Self::WardGained => "A ward will take his next blow.",
            Self::Healed => "You gain 1 health.",
        };
        f.write_str(sentence)
    }
}
