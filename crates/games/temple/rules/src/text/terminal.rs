//! Chambers as the terminal draws them.

use std::fmt::{self, Write};

use engine::Showing;
use rush::Board;
use serde_json::json;

use crate::rules::compass::{EMPTY, SIDE, to_north_up};
use crate::rules::deal::Deal;
use crate::rules::lava::Lava;
use crate::view::{Room, View};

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
                for (key, vase) in (1..).zip(shop.vases) {
                    write!(formatter, "\n{key}. {}: {}", vase.name, vase.odds())?;
                }
                Ok(())
            }
            Room::Outside => formatter.write_str("Daylight."),
        }
    }
}

/// A board inside its walls, with the gate at the top.
fn walled(board: &Board) -> String {
    let mut text = "+---- ^ ------+\n".to_owned();
    for row in to_north_up(board).chunks(SIDE.into()) {
        text.push('|');
        for &symbol in row {
            text.push(' ');
            text.push(if symbol == EMPTY { '.' } else { symbol });
        }
        text.push_str(" |\n");
    }
    text + "+-------------+\n"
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
