//! The line under the chamber.

use crate::rules::compass::SARCOPHAGUS;
use crate::rules::event::Clear;
use crate::rules::oracle::{Hint, Purpose};
use crate::rules::refusal::Refusal;
use crate::rules::shop::{Fortune, Ware};
use crate::view::{ChamberView, Room, ShopView, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Cleared(Clear),
    Note { sprite: String, line: String },
}

/// What holds for now, and shows while there is no news.
pub fn standing(view: &View) -> Option<Caption> {
    if let Some(briefing) = briefing(view) {
        return Some(briefing);
    }
    let (sprite, line) = match &view.room {
        Room::Chamber(chamber) if !view.caught => in_chamber(chamber)?,
        Room::Shop(shop) => ("temple.keeper", patter(view, shop)),
        Room::Gates(_) if view.is_lava_hurrying() => {
            let line = "The lava waits. With so long a lead, the gates pay less time.";
            ("ui.hourglass", line.to_owned())
        }
        Room::Gates(_) => (
            "ui.hourglass",
            "The lava waits while you choose.".to_owned(),
        ),
        Room::Chamber(_) | Room::Outside => return None,
    };
    Some(Caption::Note {
        sprite: sprite.to_owned(),
        line,
    })
}

/// What a blessing or a tool does.
pub fn about(ware: Ware) -> String {
    format!("{}. {}", ware.name(), ware.text())
}

/// The blessings and then the tools that are held.
pub fn held(view: &View) -> Vec<Ware> {
    let blessings = view.blessings.iter().copied().map(Ware::Blessing);
    let tools = view.tools.iter().flatten().copied().map(Ware::Tool);
    blessings.chain(tools).collect()
}

/// Before a stage's chamber is begun: its special stones, whose own chambers may have been passed by, or the toll.
fn briefing(view: &View) -> Option<Caption> {
    let (stage, chamber) = (view.stage.as_ref()?, view.chamber()?);
    if chamber.moves > 0 || chamber.hint.is_some() || view.caught {
        return None;
    }
    let (sprite, line) = match view.ruleset.stones_on(&chamber.board).first() {
        Some(stone) => (stone.sprite(), format!("{}. {}", stone.name, stone.text)),
        None if view.number == 1 => ("temple.lava".to_owned(), stage.toll_warning()),
        None => return None,
    };
    Some(Caption::Note { sprite, line })
}

fn in_chamber(chamber: &ChamberView) -> Option<(&'static str, String)> {
    if chamber.is_dead_end {
        return Some(("ui.warning", Refusal::DeadEnd.to_string()));
    }
    if let Some(hint) = chamber.hint {
        return Some(("temple.oracle", reason(hint)));
    }
    if let Some(moves) = chamber.moves_left {
        return Some(("ui.compass", format!("Fewest moves from here: {moves}.")));
    }
    if chamber.moves > 0 {
        return None;
    }
    match chamber.gem {
        Some(gem) => Some(("temple.gem", gem.offer.to_string())),
        None if chamber.variation => {
            let line = "The same stones as last time, in new places.";
            Some(("ui.eye", line.to_owned()))
        }
        None => None,
    }
}

fn patter(view: &View, shop: &ShopView) -> String {
    let (mana, has_wares) = (view.mana, view.ruleset.has_gates());
    match shop.wager.map(|wager| wager.fortune) {
        _ if shop.gifts == 1 => "The lava waits. Take any one ware, as a gift.".to_owned(),
        _ if shop.gifts > 1 => format!("The lava waits. Take any {} wares, as gifts.", shop.gifts),
        None if shop.can_walk_free => {
            "The run is won! Walk free, or climb on for a higher score.".to_owned()
        }
        None if mana == 0 => "No mana, no trade. Rest a while: the lava waits.".to_owned(),
        None if has_wares => format!("The lava waits. You have {mana} mana: do look round."),
        None => format!("The lava waits. Bet your {mana} mana on a vase, or keep it."),
        Some(Fortune::Lost) => "Empty! No refunds.".to_owned(),
        Some(Fortune::Returned) => "Your mana, back again. Do call next time.".to_owned(),
        Some(Fortune::Doubled) => "Doubled! You will ruin me.".to_owned(),
    }
}

fn reason(hint: Hint) -> String {
    let (way, left) = (hint.slide.way, hint.moves_left);
    match (hint.purpose, hint.frees) {
        (Purpose::Room, SARCOPHAGUS) => {
            format!("Slide it {way} to make room for the sarcophagus. {left} moves to go.")
        }
        (Purpose::Room, _) => {
            format!("Slide it {way} to make room for the dashed stone. {left} moves to go.")
        }
        (Purpose::Stop, _) => {
            format!("Slide it {way} to stop the dashed ice short. {left} moves to go.")
        }
        (Purpose::Plate, _) => format!("Slide it {way}: a plate needs it. {left} moves to go."),
        (Purpose::Gate, _) => format!("Slide it {way} to wait at the gate. {left} moves to go."),
    }
}
