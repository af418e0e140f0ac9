//! Temple in the terminal.

use std::fmt::{self, Write};

use engine::Showing;
use rush::Board;
use serde_json::json;

use crate::custom::Sketch;
use crate::deal::Deal;
use crate::{Action, Lava, Room, Slide, View, Way};

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "Chamber {} of {}   Score {}",
            self.number, self.goal, self.score
        )?;
        if self.mode.has_mana() {
            write!(formatter, "   Mana {}", self.mana)?;
        }
        if let Lava::Counting { moves_left } = self.lava {
            write!(formatter, "   Lava in {moves_left} moves")?;
        } else if let Some(lead) = self.lava.lead(self.now) {
            write!(formatter, "   Lava in {} s", lead.div_ceil(1000))?;
        }
        writeln!(formatter)?;
        match &self.room {
            Room::Chamber(chamber) => {
                write!(
                    formatter,
                    "{}Moves {}, par {}",
                    walled(&chamber.board),
                    chamber.moves,
                    chamber.par
                )?;
                match chamber.hint {
                    Some(hint) => write!(formatter, "\nThe oracle says: {hint}"),
                    None => Ok(()),
                }
            }
            Room::Shop(shop) => {
                formatter
                    .write_str("The vase shop. Bet all your mana on one vase, or leave with it.")?;
                (1..).zip(shop.vases).try_for_each(|(key, vase)| {
                    write!(formatter, "\n{key}. {}: {}", vase.name, vase.odds())
                })
            }
            Room::Outside => formatter.write_str("Daylight."),
        }
    }
}

/// A board inside its walls, with the gate at the top.
fn walled(board: &Board) -> String {
    let rows: String = Sketch::from(board)
        .to_string()
        .lines()
        .map(|row| format!("| {row} |\n"))
        .collect();
    format!("+---- ^ ------+\n{rows}+-------------+\n")
}

/// `u`, `r`, `o`, or a slide such as `b e 2` or `be2`; one cell if the number is left out.
pub(crate) fn shortcut(typed: &str) -> Option<Action> {
    let symbols: Vec<char> = typed
        .to_lowercase()
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
        .collect();
    let (stone, way, cells) = match symbols[..] {
        ['u'] => return Some(Action::Undo),
        ['r'] => return Some(Action::Restart),
        ['o'] => return Some(Action::Oracle),
        [stone, way] => (stone, way, 1),
        [stone, way, cells] => (stone, way, cells.to_digit(10)? as u8),
        _ => return None,
    };
    let way = match way {
        'n' => Way::North,
        'e' => Way::East,
        's' => Way::South,
        'w' => Way::West,
        _ => return None,
    };
    Some(Action::Slide(Slide {
        stone: stone.to_ascii_uppercase(),
        way,
        cells,
    }))
}

pub(crate) fn showing(deals: &[Deal]) -> Showing {
    let chamber = |deal: &Deal| json!({"board": deal.board.to_string(), "par": deal.par, "variation": deal.variation});
    let mut text = String::new();
    for (number, deal) in (1..).zip(deals) {
        let Deal { board, par, .. } = deal;
        let kind = if deal.variation { ", a variation" } else { "" };
        let filled = board.filled_cells();
        _ = writeln!(
            text,
            "Chamber {number}: par {par}, {filled} cells filled{kind}\n{}",
            walled(board)
        );
    }
    Showing {
        json: json!({"chambers": deals.iter().map(chamber).collect::<Vec<_>>()}),
        text,
    }
}
