//! Aiming a tool: what can be pointed at, and what the player is told before it is spent.

use super::caption::Caption;
use super::intent::Intent;
use super::labels;
use crate::content::Work;
use crate::rules::action::Action;
use crate::rules::compass::{SIDE, Way};
use crate::rules::stone::Stone;
use crate::rules::tool::Target;
use crate::view::{ChamberView, View};

/// Somewhere that a tool can be used. Whether that leaves a way out is for the player to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub action: Action,
    /// Its north-west cell, and its width and height.
    pub corner: (u8, u8),
    pub size: (u8, u8),
    /// The way in which a turned stone would swing out.
    pub swing: Option<Way>,
    pub label: String,
}

/// What a press of a tool's button or key does. One that cannot be aimed is tried, so that the rules say why not.
pub fn take_up(view: &View, aimed: Option<u8>, tool: u8) -> Intent {
    let target = Target::Chamber;
    if aimed == Some(tool) {
        Intent::Aim(None)
    } else if view.can_use_tool() && !spots(view, tool).is_empty() {
        Intent::Aim(Some(tool))
    } else {
        Intent::Act(Action::Use { tool, target })
    }
}

pub fn spots(view: &View, place: u8) -> Vec<Spot> {
    let (Some(chamber), Some(tool)) = (view.chamber(), view.tool(place)) else {
        return Vec::new();
    };
    let name = tool.name.to_lowercase();
    let spot = |target| {
        let (corner, size, label) = match target {
            Target::Chamber => ((0, 0), (SIDE, SIDE), format!("Use the {name}")),
            Target::Stone(letter) => {
                let stone = chamber.stone(letter)?;
                let label = format!("Use the {name} on {}", labels::label(stone));
                ((stone.x, stone.y), stone.size(), label)
            }
            Target::Cell { x, y } => {
                let label = format!("Use the {name} on column {}, row {}", x + 1, y + 1);
                ((x, y), (1, 1), label)
            }
        };
        Some(Spot {
            action: Action::Use {
                tool: place,
                target,
            },
            corner,
            size,
            swing: swing(tool.does, chamber, target),
            label,
        })
    };
    let targets = tool.does.targets(&chamber.board);
    targets.into_iter().filter_map(spot).collect()
}

pub fn caption(view: &View, place: u8) -> Option<Caption> {
    let tool = view.tool(place)?;
    let ground = view.ground(view.chamber()?.time_with_tool?);
    let text = tool.text();
    Some(Caption::Note {
        sprite: tool.sprite(),
        line: format!("{text} The chamber then pays {ground}, and no mana."),
    })
}

fn swing(work: Work, chamber: &ChamberView, target: Target) -> Option<Way> {
    let (Work::Turn, Target::Cell { x, y }) = (work, target) else {
        return None;
    };
    let turned = Stone::all(&work.done(&chamber.board, target)?);
    let stone = turned.iter().find(|stone| stone.covers(x, y))?;
    let begins_here = (stone.x, stone.y) == (x, y);
    Some(stone.slide(if begins_here { 1 } else { -1 }).way)
}
