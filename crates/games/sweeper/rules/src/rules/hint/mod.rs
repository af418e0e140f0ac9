//! Hints, and the inquest after a death. Both are worked out from the sight alone.

mod argument;

use serde::Serialize;

pub use self::argument::Argument;
use super::action::{Action, counted};
use super::deduce::{Deducer, Depth};
use super::planner::{Step, next_step};
use super::sight::{Face, Sight};
use crate::content::{Effect, Kind, Nature, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// `None` when no safe step is left.
    pub action: Option<Action>,
    /// What to do.
    pub advice: String,
    /// Why it is safe: the last deduction first, then those that it rests on.
    pub reasons: Vec<Argument>,
}

/// What could have been known before the press that killed.
#[derive(Clone, Debug, Serialize)]
pub struct Inquest {
    /// The position before it.
    #[serde(skip)]
    pub sight: Sight,
    pub tile: Tile,
    pub killer: Kind,
    /// Whether what was showing proved the press deadly, and not just a risk.
    pub knowable: bool,
    pub finding: String,
    pub reasons: Vec<Argument>,
    /// The safe step that there was, if any.
    pub instead: Hint,
}

impl Hint {
    /// Reasons at `depth`, so that hints from the start retrace the proof, and deeper if it must.
    pub fn new(sight: &Sight, depth: Depth) -> Self {
        let attempt = |depth| {
            let mut deducer = Deducer::traced(sight, depth);
            let step = next_step(sight, &mut deducer)?;
            Some(Self::for_step(sight, &deducer, step))
        };
        let found = attempt(depth).or_else(|| attempt(Depth::Overlaps));
        found.unwrap_or_else(|| Self {
            action: None,
            advice: "No safe step is left: every press that remains could kill you.".to_owned(),
            reasons: Vec::new(),
        })
    }

    /// For the teaching board: the fight that is easiest to explain comes before the best one.
    pub(crate) fn gentle(sight: &Sight) -> Self {
        let deducer = Deducer::traced(sight, Depth::Numbers);
        let hearts = sight.hero.hearts;
        let monsters = sight
            .standing()
            .filter(|(_, kind)| kind.strength > 0)
            .map(|(tile, _)| tile);
        let fights = monsters.chain(sight.hidden.iter()).filter(|tile| {
            let costs = deducer.costs(sight, *tile);
            costs.is_certain() && (1..=hearts).contains(&costs.worst())
        });
        let hints = fights.map(|tile| Self::for_step(sight, &deducer, Step::Press(tile)));
        let plainest = hints.min_by_key(|hint| hint.reasons.len());
        let has_pickup = sight.occupied.iter().any(|tile| sight.is_pickup(tile));
        match plainest {
            Some(hint) if !has_pickup => hint,
            None if !has_pickup && hearts == 0 && sight.hero.can_level_up() => {
                Self::for_step(sight, &deducer, Step::LevelUp)
            }
            _ => Self::new(sight, Depth::Numbers),
        }
    }

    fn for_step(sight: &Sight, deducer: &Deducer, step: Step) -> Self {
        let reasons = match step {
            Step::Press(tile) => argument::about(sight, deducer, tile),
            _ => Vec::new(),
        };
        Self {
            action: Some(step.action()),
            advice: advise(sight, deducer, step),
            reasons,
        }
    }

    pub fn target(&self) -> Option<Tile> {
        match self.action {
            Some(Action::Press(tile)) => Some(tile),
            _ => None,
        }
    }
}

impl Inquest {
    /// `sight` is the position before the press.
    pub fn new(sight: &Sight, tile: Tile, killer: Kind, depth: Depth) -> Self {
        let deducer = Deducer::traced(sight, Depth::Overlaps);
        let costs = deducer.costs(sight, tile);
        let hearts = counted(sight.hero.hearts.into(), "heart");
        let knowable = costs.best() > sight.hero.hearts;
        let finding = if !sight.is_in_doubt(tile) {
            format!("The {} was face up, and you had {hearts}.", killer.name)
        } else if knowable && killer.is_mine() && costs.is_certain() {
            "You could have known that it was a mine.".to_owned()
        } else if knowable {
            format!(
                "You could have known: it cost at least {}, and you had {hearts}.",
                costs.best()
            )
        } else if costs.may_be_mine {
            "That was a gamble: nothing showing ruled out a mine.".to_owned()
        } else {
            format!(
                "That was a gamble: it could cost up to {}, and you had {hearts}.",
                costs.worst()
            )
        };
        Self {
            sight: sight.clone(),
            tile,
            killer,
            knowable,
            finding,
            reasons: argument::about(sight, &deducer, tile),
            instead: Hint::new(sight, depth),
        }
    }
}

fn advise(sight: &Sight, deducer: &Deducer, step: Step) -> String {
    let out_of_fights = match sight.hero.hearts {
        0 => "Your hearts are spent",
        _ => "No safe fight fits your hearts",
    };
    match step {
        Step::Take(tile) => advise_taking(sight.face(tile)),
        Step::Press(tile) => advise_pressing(sight, deducer, tile),
        Step::Strike(_) => format!("{out_of_fights}. Spend the odd ones on this wall."),
        Step::LevelUp => format!("{out_of_fights}. Level up to refill them."),
        Step::Heal(_) if sight.item(&Effect::Win).is_some() && sight.hidden.is_empty() => {
            "Take this heal: a full clear leaves nothing behind.".to_owned()
        }
        Step::Heal(_) => format!("{out_of_fights}, and you cannot level up yet. Take this heal."),
        Step::Win(_) if sight.is_cleared() => "The hall is bare. Take the heartstone.".to_owned(),
        Step::Win(_) => "Nothing else is safe. Take the heartstone and win.".to_owned(),
    }
}

fn advise_taking(face: Face) -> String {
    match face {
        Face::Standing(kind) if matches!(kind.nature, Nature::Burrower(_)) => {
            format!("Press the {}. It never fights back.", kind.name)
        }
        Face::Standing(kind) => format!("Press the {}. {}", kind.name, kind.text),
        Face::Beaten(kind) => {
            format!(
                "Press the {} to collect its {} experience.",
                kind.name, kind.xp
            )
        }
        Face::Hidden | Face::Number(_) | Face::Fog => String::new(),
    }
}

fn advise_pressing(sight: &Sight, deducer: &Deducer, tile: Tile) -> String {
    let costs = deducer.costs(sight, tile);
    let (worst, hearts) = (costs.worst(), sight.hero.hearts);
    let most = counted(worst.into(), "heart");
    let price = match worst {
        0 => "it is free".to_owned(),
        _ if !costs.is_certain() => format!("it costs at most {most}, and you have {hearts}"),
        _ if worst == hearts => format!("it costs {most}, and you survive at nought"),
        _ => format!("it costs {most}, and you have {hearts}"),
    };
    let mut could = sight.kinds().members(deducer.could(tile));
    let may_be_stronger = could.any(|kind| kind.strength > worst);
    match sight.face(tile) {
        Face::Standing(kind) if kind.nature == Nature::Chest => {
            format!("Open this chest: {price}.")
        }
        Face::Standing(kind) if worst == 0 => format!("Break the {}: {price}.", kind.name),
        Face::Standing(kind) => format!("Fight this {}: {price}.", kind.name),
        _ if may_be_stronger => {
            format!("Press it: {price}. A hidden mimic only turns up.")
        }
        _ => format!("Press it: {price}."),
    }
}
