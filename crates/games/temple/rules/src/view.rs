//! What the player may know: all but the boards ahead and what the vases hold.

use engine::{Game, Millis};
use rush::Board;
use serde::{Serialize, Serializer};

use crate::chamber::Chamber;
use crate::compass::pillars;
use crate::content::{RULES, VASES, cycle_length};
use crate::game::Place;
use crate::mode::Route;
use crate::{Hint, Lava, Mode, Page, Stone, Temple, Vase, Wager, Wing};

/// Calm goes through the temple's colours as its boards lengthen.
const LENGTHS_TO_A_WING: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub mode: Mode,
    /// The chamber, counted from 1; past its gate, the one just left.
    pub number: u32,
    /// The chamber after which comes the next shop, or the way out.
    pub goal: u32,
    /// In Calm, the board's number among those of its length.
    pub shelf_number: Option<u32>,
    pub wing: &'static Wing,
    pub room: Room,
    pub lava: Lava,
    pub caught: bool,
    /// The time of the last action.
    pub now: Millis,
    pub mana: u32,
    /// Where ordinary rewards stop.
    pub most_mana: u32,
    pub oracle_cost: u32,
    pub score: u32,
    /// Chambers cleared at par without the oracle.
    pub stars: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    Chamber(Box<ChamberView>),
    Shop(ShopView),
    Outside,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChamberView {
    /// In the solver's notation, which has the gate on the right.
    #[serde(serialize_with = "as_text")]
    pub board: Board,
    /// The sarcophagus first.
    pub stones: Vec<Stone>,
    pub pillars: Vec<(u8, u8)>,
    pub par: u32,
    pub moves: u32,
    /// The most moves that still count as efficient.
    pub allowance: u32,
    pub variation: bool,
    /// What this chamber is the first to ask.
    pub idea: Option<&'static Page>,
    pub hint: Option<Hint>,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ShopView {
    pub vases: &'static [Vase],
    pub wager: Option<Wager>,
}

impl View {
    pub(crate) fn of(game: &Temple) -> Self {
        let number = game.depth();
        let (shelf_number, wing) = match &game.route {
            Route::Calm(walk) => (
                Some(walk.number(number - 1)),
                walk.shelf.length / LENGTHS_TO_A_WING,
            ),
            _ => (None, game.cycle()),
        };
        Self {
            mode: game.route.mode(),
            number,
            goal: game
                .route
                .length()
                .unwrap_or((game.cycle() + 1) * cycle_length()),
            shelf_number,
            wing: Wing::of_cycle(wing),
            room: match &game.place {
                Place::Chamber(chamber) => Room::Chamber(Box::new(ChamberView::of(chamber))),
                Place::Shop(wager) => Room::Shop(ShopView {
                    vases: &VASES,
                    wager: *wager,
                }),
                Place::Outside => Room::Outside,
            },
            lava: game.lava,
            caught: game.caught,
            now: game.now,
            mana: game.mana,
            most_mana: RULES.mana.most,
            oracle_cost: game.oracle_cost,
            score: game.score,
            stars: game.ledger.sum(|clear| clear.perfect.into()),
        }
    }

    pub fn chamber(&self) -> Option<&ChamberView> {
        match &self.room {
            Room::Chamber(chamber) => Some(chamber),
            _ => None,
        }
    }
}

impl ChamberView {
    fn of(chamber: &Chamber) -> Self {
        Self {
            board: chamber.board,
            stones: Stone::all(&chamber.board),
            pillars: pillars(&chamber.board),
            par: chamber.deal.par,
            moves: chamber.moves(),
            allowance: chamber.allowance(),
            variation: chamber.deal.variation,
            idea: chamber.deal.idea,
            hint: chamber.hint,
            hinted: chamber.hinted,
        }
    }

    pub fn stone(&self, letter: char) -> Option<&Stone> {
        self.stones.iter().find(|stone| stone.letter == letter)
    }
}

fn as_text<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(board)
}
