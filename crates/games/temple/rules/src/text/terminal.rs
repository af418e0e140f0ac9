//! Rooms as the terminal draws them.

use std::fmt::{self, Write};

use engine::Showing;
use rush::Board;
use serde_json::json;

use crate::content::Ruleset;
use crate::rules::compass::{EMPTY, SIDE, index, to_north_up};
use crate::rules::deal::Deal;
use crate::rules::lava::Lava;
use crate::rules::refusal::Refusal;
use crate::rules::stone::{Nature, Plate, Stone};
use crate::view::{ChamberView, Room, ShopView, View};

const BARE_PLATE: char = '_';

impl fmt::Display for View {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        status(self, out)?;
        match &self.room {
            Room::Chamber(chamber) => self::chamber(chamber, out),
            Room::Gates(signs) => {
                write!(out, "Two gates lead to chamber {}.", self.number + 1)?;
                if self.is_lava_hurrying() {
                    out.write_str(" With so long a lead, they pay less time.")?;
                }
                for (gate, sign) in (0..).zip(signs) {
                    write!(out, "\ngate {}. {}", gate + 1, sign.told(gate))?;
                }
                Ok(())
            }
            Room::Shop(shop) => self::shop(shop, out),
            Room::Outside => out.write_str("Daylight."),
        }
    }
}

fn status(view: &View, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (number, goal, score) = (view.number, view.goal, view.score);
    write!(out, "Chamber {number} of {goal}   Score {score}")?;
    if view.mode.has_mana() {
        write!(out, "   Mana {}", view.mana)?;
    }
    if let Lava::Counting { moves_left } = view.lava {
        write!(out, "   Lava in {moves_left} moves")?;
    } else if let Some(lead) = view.lava.lead(view.now) {
        write!(out, "   Lava in {} s", lead.div_ceil(1000))?;
    }
    if let frost @ 1.. = view.lava.frost(view.now) {
        write!(out, "   Frozen for {} s", frost.div_ceil(1000))?;
    }
    writeln!(out)?;
    if let Some(stage) = &view.stage {
        writeln!(out, "{}", stage.toll_warning())?;
    }
    for twist in view.twists() {
        writeln!(out, "{}: {}", twist.name, twist.text)?;
    }
    for (key, blessing) in (1..).zip(&view.blessings) {
        writeln!(
            out,
            "Blessing {key}, {}: {}",
            blessing.name,
            blessing.text()
        )?;
    }
    for (key, tool) in (1..).zip(&view.tools) {
        if let Some(tool) = tool {
            writeln!(out, "Tool {key}, {}: {}", tool.name, tool.text())?;
        }
    }
    Ok(())
}

fn chamber(chamber: &ChamberView, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_str(&walled(&chamber.board))?;
    write!(out, "Moves {}, par {}", chamber.moves, chamber.par)?;
    if let Some(reward) = chamber.reward {
        write!(out, ". {reward}")?;
    }
    match chamber.gem {
        Some(gem) if gem.is_in_hand => out.write_str("\nThe gem is in hand.")?,
        Some(gem) => {
            let (column, row) = (gem.x + 1, gem.y + 1);
            write!(
                out,
                "\n{} It lies at column {column}, row {row}.",
                gem.offer
            )?;
        }
        None => {}
    }
    if let Some(stone) = chamber.glowing {
        write!(out, "\nStone {stone} glows.")?;
    }
    if let Some(moves) = chamber.moves_left {
        write!(out, "\nFewest moves from here: {moves}.")?;
    }
    if chamber.is_dead_end {
        write!(out, "\n{}", Refusal::DeadEnd)?;
    }
    match chamber.hint {
        Some(hint) => write!(out, "\nThe oracle says: {hint}"),
        None => Ok(()),
    }
}

fn shop(shop: &ShopView, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_str("The shop. Bet all your mana on one vase, or leave with it.")?;
    for (key, vase) in (1..).zip(shop.vases) {
        write!(out, "\nbet {key}. {}: {}", vase.name, vase.odds())?;
    }
    for offer in &shop.wares {
        let (key, name, text) = (offer.place + 1, offer.ware.name(), offer.ware.text());
        write!(out, "\nbuy {key}. {name}, for {} mana: {text}", offer.price)?;
    }
    if let Some(price) = shop.restock_price {
        write!(out, "\nOther wares cost {price} mana.")?;
    }
    if shop.can_walk_free {
        out.write_str("\nThe run is won. Walk free to end it, or leave to climb on.")?;
    }
    Ok(())
}

/// A board inside its walls, with the gate at the top, and a line for each thing that its letters do not show.
fn walled(board: &Board) -> String {
    let (mut cells, plates) = (to_north_up(board), Plate::all(board));
    for plate in &plates {
        let cell = &mut cells[index(plate.x, plate.y)];
        if *cell == EMPTY {
            *cell = BARE_PLATE;
        }
    }
    let mut text = "+---- ^ ------+\n".to_owned();
    for row in cells.chunks(SIDE.into()) {
        text.push('|');
        for &symbol in row {
            text.push(' ');
            text.push(if symbol == EMPTY { '.' } else { symbol });
        }
        text.push_str(" |\n");
    }
    text.push_str("+-------------+\n");
    for Stone { letter, nature, .. } in Stone::all(board) {
        _ = match nature {
            Nature::Ice => writeln!(text, "{letter} is ice, and slides as far as it can."),
            Nature::Ratchet(way) => writeln!(text, "{letter} is a ratchet, and slides only {way}."),
            Nature::Yoke(other) if letter < other => {
                writeln!(text, "{letter} and {other} are yoked, and slide together.")
            }
            Nature::Plain | Nature::Yoke(_) => Ok(()),
        };
    }
    for plate in plates {
        let (column, row) = (plate.x + 1, plate.y + 1);
        _ = writeln!(
            text,
            "A stone must lie on the plate at column {column}, row {row}."
        );
    }
    text
}

pub(crate) fn showing(ruleset: &Ruleset, deals: &[Deal]) -> Showing {
    let (mut chambers, mut text) = (Vec::new(), String::new());
    for (number, deal) in (1..).zip(deals) {
        let Deal { board, par, .. } = deal;
        let cells = board.plain().to_string();
        let mut chamber = json!({"board": cells, "par": par, "variation": deal.variation});
        if !ruleset.stones.is_empty() {
            chamber["puzzle"] = board.to_string().into();
        }
        chambers.push(chamber);
        let kind = if deal.variation { ", a variation" } else { "" };
        let filled = board.filled_cells();
        _ = writeln!(
            text,
            "Chamber {number}: par {par}, {filled} cells filled{kind}\n{}",
            walled(board)
        );
    }
    Showing {
        json: json!({"chambers": chambers}),
        text,
    }
}
