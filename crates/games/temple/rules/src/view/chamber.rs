//! The chamber in play.

use engine::Millis;
use engine::content::Handle;
use engine::lean;
use rush::{Board, Solver};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::content::{Idea, Trait};
use crate::rules::chamber::Chamber;
use crate::rules::compass::{numbered_cell, pillars};
use crate::rules::gate::{GemOffer, Reward};
use crate::rules::oracle::Hint;
use crate::rules::state::Temple;
use crate::rules::stone::{Plate, Stone};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ChamberView {
    /// In the solver's notation, which has the gate on the right: `board` is the cells, and `puzzle` the whole line.
    #[serde(flatten, serialize_with = "as_text")]
    #[schemars(with = "BoardText")]
    pub board: Board,
    /// The sarcophagus first.
    pub stones: Vec<Stone>,
    pub pillars: Vec<(u8, u8)>,
    pub plates: Vec<Plate>,
    pub gem: Option<GemView>,
    pub par: u32,
    pub moves: u32,
    /// The moves that earn a star: par, and those of a gem in hand.
    pub target: u32,
    /// The most moves that still count as efficient.
    pub allowance: u32,
    pub variation: bool,
    /// What this chamber is the first to ask.
    #[serde(skip_serializing_if = "lean::omits")]
    pub idea: Option<&'static Idea>,
    /// It brings in a special stone.
    pub is_lesson: bool,
    pub hint: Option<Hint>,
    pub hinted: bool,
    pub is_dead_end: bool,
    /// What its gate pays, as things stand.
    pub reward: Option<Reward>,
    /// All that its gate pays if a tool is used.
    pub time_with_tool: Option<Millis>,
    pub is_tool_used: bool,
    /// The stone that begins a best solution, if a blessing shows it.
    pub glowing: Option<char>,
    /// The fewest moves from here, if a blessing tells them.
    pub moves_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct GemView {
    pub x: u8,
    pub y: u8,
    #[serde(flatten)]
    pub offer: GemOffer,
    pub is_in_hand: bool,
}

impl ChamberView {
    pub(super) fn of(game: &Temple, chamber: &Chamber) -> Self {
        let (board, deal) = (chamber.board(), &chamber.deal);
        let gem = deal.gem.map(|gem| {
            let (x, y) = numbered_cell(gem.cell);
            GemView {
                x,
                y,
                offer: GemOffer::of(gem),
                is_in_hand: chamber.position.has_gem,
            }
        });
        let glows = game.kit.has(Trait::Glow) && !chamber.has_history();
        let is_plumbed = game.kit.has(Trait::Distance);
        Self {
            board: *board,
            stones: Stone::all(board),
            pillars: pillars(board),
            plates: Plate::all(board),
            gem,
            par: deal.par,
            moves: chamber.moves(),
            target: chamber.target(),
            allowance: chamber.allowance(game.ruleset),
            variation: deal.variation,
            idea: deal.idea.map(Handle::get),
            is_lesson: deal.is_lesson,
            hint: chamber.hint,
            hinted: chamber.hinted,
            is_dead_end: chamber.position.is_dead_end,
            reward: chamber.reward(),
            time_with_tool: chamber.terms.map(|terms| terms.quick_time),
            is_tool_used: chamber.is_tool_used,
            glowing: glows.then(|| first_stone(board)).flatten(),
            moves_left: is_plumbed
                .then(|| Solver::new().fewest_moves(board))
                .flatten(),
        }
    }

    pub fn stone(&self, letter: char) -> Option<&Stone> {
        self.stones.iter().find(|stone| stone.letter == letter)
    }
}

fn first_stone(board: &Board) -> Option<char> {
    board.label(Solver::new().best_move(board)?.piece)
}

#[derive(Serialize, JsonSchema)]
struct BoardText {
    /// The 36 cells.
    board: String,
    /// With its special stones, as `solve` reads it.
    puzzle: String,
}

fn as_text<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    let text = BoardText {
        board: board.plain().to_string(),
        puzzle: board.to_string(),
    };
    text.serialize(serializer)
}
