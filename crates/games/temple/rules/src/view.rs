//! What the player may know: all but the boards ahead and what the vases hold.

use engine::Millis;
use engine::content::Handle;
use rush::Board;
use serde::{Serialize, Serializer};

use crate::content::{Idea, Ruleset, Vase, Wing};
use crate::rules::chamber::Chamber;
use crate::rules::compass::{Stone, pillars};
use crate::rules::lava::Lava;
use crate::rules::mode::{Mode, Route};
use crate::rules::oracle::Hint;
use crate::rules::shop::Wager;
use crate::rules::state::{Location, Temple};

/// Calm goes through the temple's colours as its boards lengthen.
const LENGTHS_TO_A_WING: u32 = 10;

#[derive(Clone, Serialize)]
pub struct View {
    #[serde(skip)]
    pub ruleset: &'static Ruleset,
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
    pub idea: Option<&'static Idea>,
    pub hint: Option<Hint>,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ShopView {
    #[serde(serialize_with = "in_full")]
    pub vases: &'static [Handle<Vase>],
    pub wager: Option<Wager>,
}

impl View {
    pub(crate) fn of(game: &Temple) -> Self {
        let (ruleset, number) = (game.ruleset, game.chamber_number());
        let (shelf_number, wing) = match &game.route {
            Route::Calm(walk) => (
                Some(walk.number(number - 1)),
                walk.shelf.length / LENGTHS_TO_A_WING,
            ),
            _ => (None, game.cycle()),
        };
        Self {
            ruleset,
            mode: game.mode(),
            number,
            goal: game
                .route
                .length()
                .unwrap_or((game.cycle() + 1) * ruleset.cycle_length()),
            shelf_number,
            wing: ruleset.wing(wing),
            room: match &game.location {
                Location::Chamber(chamber) => {
                    Room::Chamber(Box::new(ChamberView::of(ruleset, chamber)))
                }
                Location::Shop(wager) => Room::Shop(ShopView {
                    vases: ruleset.vases.as_slice(),
                    wager: *wager,
                }),
                Location::Outside => Room::Outside,
            },
            lava: game.lava,
            caught: game.caught,
            now: game.now,
            mana: game.mana,
            most_mana: ruleset.numbers.mana.most,
            oracle_cost: game.oracle_cost,
            score: game.score,
            stars: game.ledger.stars(),
        }
    }

    pub fn chamber(&self) -> Option<&ChamberView> {
        match &self.room {
            Room::Chamber(chamber) => Some(chamber),
            _ => None,
        }
    }

    pub fn shop(&self) -> Option<ShopView> {
        match self.room {
            Room::Shop(shop) => Some(shop),
            _ => None,
        }
    }

    /// A stone of the present chamber.
    pub fn stone(&self, letter: char) -> Option<Stone> {
        self.chamber()?.stone(letter).copied()
    }

    pub fn can_undo(&self) -> bool {
        self.chamber().is_some_and(|chamber| chamber.moves > 0)
    }

    pub fn can_ask_oracle(&self) -> bool {
        let is_unanswered = self.chamber().is_some_and(|chamber| chamber.hint.is_none());
        is_unanswered && self.mana >= self.oracle_cost
    }

    pub fn can_bet(&self) -> bool {
        self.shop().is_some_and(|shop| shop.wager.is_none()) && self.mana > 0
    }
}

impl ChamberView {
    fn of(ruleset: &Ruleset, chamber: &Chamber) -> Self {
        Self {
            board: chamber.board,
            stones: Stone::all(&chamber.board),
            pillars: pillars(&chamber.board),
            par: chamber.deal.par,
            moves: chamber.moves(),
            allowance: chamber.allowance(ruleset),
            variation: chamber.deal.variation,
            idea: chamber.deal.idea.map(Handle::get),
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

/// A handle alone would be written as its id.
fn in_full<S: Serializer>(vases: &[Handle<Vase>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(vases.iter().map(|vase| vase.get()))
}
