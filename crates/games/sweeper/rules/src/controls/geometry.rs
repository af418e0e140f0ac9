//! Where the board lies in the window.

use input::Arrow;
use input::popup::Spot;

use crate::content::{Shape, Tile};

/// A box in the window, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The whole screen, within which the marking menu opens.
    pub screen: Bounds,
    pub board: Bounds,
    /// The board lies on its side: its rows run down the screen.
    pub turned: bool,
}

impl Geometry {
    pub fn tile_at(&self, shape: &Shape, (x, y): Spot) -> Option<Tile> {
        let board = self.board;
        let (x, y) = self.turn((x - board.x) / board.width, (y - board.y) / board.height);
        let index = |share: f64, count: u8| {
            let is_on_board = (0.0..1.0).contains(&share);
            is_on_board.then_some((share * f64::from(count)) as u8)
        };
        Tile::at(index(x, shape.width)?, index(y, shape.height)?)
    }

    pub fn centre_of(&self, shape: &Shape, tile: Tile) -> Spot {
        let side = self.tile_side(shape);
        let (across, down) = self.turn(tile.x(), tile.y());
        let middle = |index: u8| (f64::from(index) + 0.5) * side;
        (self.board.x + middle(across), self.board.y + middle(down))
    }

    pub(super) fn tile_side(&self, shape: &Shape) -> f64 {
        let (columns, _) = self.turn(shape.width, shape.height);
        self.board.width / f64::from(columns)
    }

    /// The next tile in the direction that the arrow has on the screen.
    pub(super) fn step(&self, shape: &Shape, from: Tile, arrow: Arrow) -> Option<Tile> {
        let (across, down) = arrow.step();
        let (x, y) = self.turn(across as i8, down as i8);
        let to = Tile::at(
            from.x().checked_add_signed(x)?,
            from.y().checked_add_signed(y)?,
        )?;
        shape.frame.contains(to).then_some(to)
    }

    /// From the screen's axes to the board's, or back.
    fn turn<T>(&self, x: T, y: T) -> (T, T) {
        if self.turned { (y, x) } else { (x, y) }
    }
}
