//! What a hint says to do.

use engine::text::counted;

use crate::content::{Effect, Nature, Tile};
use crate::rules::deduce::Deducer;
use crate::rules::planner::Step;
use crate::rules::sight::{Face, Sight};

pub fn for_step(sight: &Sight, deducer: &Deducer, step: Step) -> String {
    let is_tidying = sight.item(&Effect::Win).is_some() && sight.hidden.is_empty();
    match step {
        Step::Take(tile) => taking(sight.face(tile)),
        Step::Press(tile) => pressing(sight, deducer, tile),
        Step::Heal(_) if is_tidying && sight.monsters == 0 => {
            "Take this heal: a full clear leaves nothing behind.".to_owned()
        }
        Step::Win(_) if sight.is_cleared() => "The hall is clear. Take the heartstone.".to_owned(),
        _ if sight.hero.hearts == 0 => format!("Your hearts are spent. {}", order(step)),
        _ => {
            let hearts = counted(sight.hero.hearts, "heart");
            format!(
                "The hint finds no safe fight for your {hearts}. {}",
                order(step)
            )
        }
    }
}

pub fn beside_a_closer_press(step: Step) -> String {
    format!(
        "{} Or look closer: one more press is safe first.",
        order(step)
    )
}

/// For a step that is no fight.
fn order(step: Step) -> &'static str {
    match step {
        Step::Strike(_) => "Spend a heart on this wall.",
        Step::LevelUp => "Level up to refill your hearts.",
        Step::Heal(_) => "Take this heal.",
        Step::Win(_) => "Take the heartstone and win.",
        Step::Take(_) | Step::Press(_) => "Press it.",
    }
}

fn taking(face: Face) -> String {
    match face {
        Face::Standing(kind) if matches!(kind.nature, Nature::Burrower(_)) => {
            format!("Press the {}. It never fights back.", kind.name)
        }
        Face::Standing(kind) => format!("Press the {}. {}", kind.name, kind.text),
        Face::Beaten(kind) => format!(
            "Press the {} to collect its {} experience.",
            kind.name, kind.xp
        ),
        _ => String::new(),
    }
}

fn pressing(sight: &Sight, deducer: &Deducer, tile: Tile) -> String {
    let costs = deducer.costs(sight, tile);
    let (worst, hero) = (costs.worst(), sight.hero);
    let (most, hearts, means) = (counted(worst, "heart"), hero.hearts, hero.means());
    let order = match sight.face(tile) {
        Face::Standing(kind) if kind.nature == Nature::Chest => "Open this chest.".to_owned(),
        Face::Standing(kind) if worst == 0 => format!("Break the {}.", kind.name),
        Face::Standing(kind) => format!("Fight this {}.", kind.name),
        _ => "Press it.".to_owned(),
    };
    let price = match worst {
        0 => "It is free.".to_owned(),
        _ if worst > hearts => {
            format!("It costs at most {most}, and with your reserve you have {means}.")
        }
        _ if !costs.is_certain() => format!("It costs at most {most}, and you have {hearts}."),
        _ if worst == hearts => format!("It costs {most}, and you survive at nought."),
        _ => format!("It costs {most}, and you have {hearts}."),
    };
    let mut could = sight.kinds().members(deducer.could(tile));
    match could.find(|kind| kind.strength > worst && sight.hidden.contains(tile)) {
        Some(mimic) => format!("{order} {price} A hidden {} only turns up.", mimic.name),
        None => format!("{order} {price}"),
    }
}
