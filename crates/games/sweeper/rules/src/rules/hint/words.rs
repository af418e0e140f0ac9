//! The sentences of an argument: one for its grounds, and one for its verdict.

use crate::content::{Kind, KindSet, Kinds, MINE_STRENGTH, Rule, Tell, Tile, TileSet};
use crate::rules::deduce::{Costs, Inference};
use crate::rules::sight::{Face, Sight};

/// A number as it stood when it was used.
pub struct Tally {
    pub number: u16,
    pub accounted: u16,
    pub unsettled: TileSet,
    pub worked_out: Vec<(Tile, u8)>,
}

impl Tally {
    pub fn rest(&self) -> u16 {
        self.number.saturating_sub(self.accounted)
    }
}

fn in_words(count: u32, noun: &str) -> String {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", WORDS[count as usize])
}

/// A chest that may be a mimic is in doubt, but it is not hidden.
fn in_doubt(tiles: TileSet, sight: &Sight) -> String {
    match (tiles - sight.hidden).is_empty() {
        true => in_words(tiles.len(), "hidden tile"),
        false => in_words(tiles.len(), "doubtful tile"),
    }
}

pub fn count_up(tally: &Tally, sight: &Sight) -> String {
    let (number, rest) = (tally.number, tally.rest());
    let tiles = in_doubt(tally.unsettled, sight);
    let mines = in_words((rest / u16::from(MINE_STRENGTH)).into(), "mine");
    let has_mines = rest >= MINE_STRENGTH.into() && tally.unsettled.len() > 1;
    match (number, tally.accounted) {
        (0, _) => "This blank tile counts nothing around it.".to_owned(),
        _ if rest == 0 => format!("All of this {number} is accounted for."),
        (_, 0) if has_mines => {
            format!("This {number} comes from {tiles}, with {mines} among them.")
        }
        (_, 0) => format!("This {number} comes from {tiles}."),
        _ if has_mines => {
            format!("This {number} has {rest} left for {tiles}, with {mines} among them.")
        }
        _ => format!("This {number} has {rest} left for {tiles}."),
    }
}

pub fn no_such_weight(weight: u16) -> String {
    format!("Nothing dealt here adds exactly {weight}.")
}

pub fn compare(from: &Tally, to: &Tally, sight: &Sight) -> String {
    format!(
        "This {} still needs {}, this {} needs {}, and they share {}.",
        from.number,
        from.rest(),
        to.number,
        to.rest(),
        in_doubt(from.unsettled & to.unsettled, sight),
    )
}

pub fn head_count(kind: Kind, inference: &Inference) -> String {
    match inference.after.contains(kind) {
        true => format!(
            "By the book's count, there is just enough room for every {}.",
            kind.name
        ),
        false => format!("By the book's count, every {} is accounted for.", kind.name),
    }
}

pub fn last_of_a_kind(rule: &Rule, holder: Kind, held: Kind) -> String {
    format!(
        "{} That {} leaves no {} to lie elsewhere.",
        rule.text, holder.name, held.name
    )
}

pub fn pose(kind: Kind) -> String {
    let name = &kind.name;
    match kind.tell {
        Some(Tell::PointsAt(queen)) => format!(
            "The {name} found here shows which side the {} is on.",
            queen.name
        ),
        Some(Tell::Guards(hoard)) => {
            format!("The {name} found here has his {} behind him.", hoard.name)
        }
        Some(Tell::Loves(beloved)) => {
            format!("The {name} found here gazes at the {}.", beloved.name)
        }
        Some(Tell::Faces(subject, _)) => {
            format!("The {name} found here faces its {}.", subject.name)
        }
        Some(Tell::FacesTwin) => format!("The {name} found here faces its twin."),
        Some(Tell::ShowsQuarter) | None => format!("The {name} found here keeps this quarter."),
    }
}

pub fn air(face: Face, source: Kind) -> String {
    match face {
        Face::Fog => format!(
            "A living {} is near enough to hide this number.",
            source.name
        ),
        _ => format!(
            "No living {} is near enough to hide this number.",
            source.name
        ),
    }
}

pub fn genuine(kind: Kind) -> String {
    format!("So the ringed tile is a real {}.", kind.name)
}

/// What is known of a tile's strength.
pub fn strength(kinds: &Kinds, could: KindSet) -> String {
    if let Some(kind) = kinds.only(could).filter(|kind| kind.counts.is_some()) {
        return named(kind);
    }
    format!("So the ringed tile {}.", range(kinds, could))
}

/// What a tile has been shown to be, or not to be.
pub fn identity(kinds: &Kinds, inference: &Inference) -> String {
    let struck = kinds.only(inference.before - inference.after);
    // An empty tile may hide the mole, which the deducer does not tell from it.
    match (kinds.only(inference.after), struck) {
        (Some(kind), _) if !kind.is_empty() => named(kind),
        (None, Some(kind)) => {
            format!(
                "So the ringed tile is no {}, and {}.",
                kind.name,
                range(kinds, inference.after)
            )
        }
        _ => strength(kinds, inference.after),
    }
}

fn named(kind: Kind) -> String {
    match kind.is_monster() {
        true => format!(
            "So the ringed tile is {}, of strength {}.",
            kind.with_article(),
            kind.strength
        ),
        false => format!("So the ringed tile is {}.", kind.with_article()),
    }
}

fn range(kinds: &Kinds, could: KindSet) -> String {
    // One that hides its strength would make a plain bound sound wrong, so it is named as the exception.
    let hides_strength = |kind: &Kind| kind.disguise().is_some() || kind.weight() < kind.strength;
    let exception = kinds.members(could).find(hides_strength);
    if let Some(kind) = exception.filter(|_| kinds.only(could).is_none()) {
        let others = range(kinds, could - KindSet::of(kind));
        return format!("{others}, unless it is {}", kind.with_article());
    }
    let costs = Costs::of(&kinds.scale, could, false);
    let (least, most) = (costs.best(), costs.iter().last());
    match (costs.may_be_mine, most) {
        (_, None) => "is a mine".to_owned(),
        (true, Some(0)) => "is a mine or harmless".to_owned(),
        (true, Some(most)) => format!("is a mine or holds at most {most}"),
        (false, Some(0)) => "is harmless".to_owned(),
        (false, Some(most)) if least == most => format!("holds exactly {most}"),
        (false, Some(most)) if least == 0 => format!("holds at most {most}"),
        (false, Some(most)) => format!("holds from {least} to {most}"),
    }
}
