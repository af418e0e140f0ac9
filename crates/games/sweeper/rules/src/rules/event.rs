//! What comes of an action, and how it is told.

use std::fmt;

use engine::text::counted;

use super::action::Mark;
use super::sight::Face;
use crate::content::{Aftermath, Kind, Stranger, Tile, TileSet, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A press turned a tile up and did no more.
    Turned {
        tile: Tile,
        face: Face,
    },
    /// `hearts` is how many are left.
    Fought {
        tile: Tile,
        kind: Kind,
        hearts: u8,
    },
    Collected {
        tile: Tile,
        kind: Kind,
        leaves: Option<Kind>,
    },
    Struck {
        tile: Tile,
        fell: bool,
    },
    Opened {
        tile: Tile,
        holds: Kind,
    },
    Fled {
        tile: Tile,
        kind: Kind,
    },
    Caught {
        tile: Tile,
        kind: Kind,
    },
    Healed {
        tile: Tile,
        wasted: u8,
    },
    Shown {
        tile: Tile,
        item: Kind,
        tiles: TileSet,
    },
    Disarmed {
        tile: Tile,
        mines: TileSet,
    },
    Levelled {
        level: u8,
        grew: bool,
    },
    Marked {
        tile: Tile,
        mark: Option<Mark>,
    },
    Hinted,
    /// On the teaching board, a press that would have killed.
    Spared {
        tile: Tile,
        by: Kind,
    },
    /// The teaching board gives way to the great hall.
    Entered,
    Killed {
        tile: Tile,
        by: Kind,
    },
    Won {
        tile: Tile,
        cleared: bool,
    },
    Retired,
    /// Blank tiles turned up their neighbours.
    Spread {
        tiles: TileSet,
    },
    /// A monster's fall acted on `tiles`, of which there is at least one.
    Followed {
        tile: Tile,
        kind: Kind,
        aftermath: Aftermath,
        tiles: TileSet,
    },
    /// With the master gone from `tile`, the monsters on `tiles` fell too, for `cost` of the hearts to spare.
    Routed {
        tile: Tile,
        tiles: TileSet,
        cost: u32,
    },
    /// The last monster of a delve's hall has fallen.
    Swept {
        spare: u32,
        points: u32,
    },
    /// A gilded hall has been won.
    Gilded {
        points: u32,
    },
    Took(Tool),
    /// A delve's hall begins. They are counted from 1.
    Arrived {
        hall: u32,
        master: Kind,
    },
    Worked {
        tool: Tool,
        tile: Option<Tile>,
        gift: Gift,
    },
    /// `points` is nought if the guess was wrong.
    Named {
        law: Stranger,
        points: u32,
    },
    Solved,
    Guessed {
        tile: Tile,
    },
    /// In a stage, a press that the hearts could not pay for. Its toll follows.
    Slipped {
        tile: Tile,
        by: Kind,
    },
    /// A toll has been taken from the journey's health.
    Paid {
        health: u32,
    },
    /// A ward has cancelled one.
    Warded,
    /// The rest are what a journey's relics do.
    Shielded,
    Mended,
    /// One more heart, as the hall could no longer be proved without it.
    Heartened,
    Refreshed(Tool),
    Destroyed {
        tile: Tile,
        kind: Kind,
    },
}

/// What a tool did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Sounded(TileSet),
    Reserve(u8),
    Points(u32),
    Forgave(Kind),
    /// It turned the tile up, and slew this.
    Slew(Option<Kind>),
}

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::Turned {
                face: Face::Number(number),
                ..
            } => format!("An empty tile: {number}."),
            Self::Turned {
                face: Face::Standing(kind),
                ..
            } => format!("You find {}.", kind.with_article()),
            Self::Turned { .. } => "An empty tile, but its number is hidden.".to_owned(),
            Self::Fought { kind, .. } if kind.strength == 0 => {
                format!("You break the {}.", kind.name)
            }
            Self::Fought { kind, hearts, .. } => {
                let cost = counted(kind.strength, "heart");
                format!(
                    "You slay the {} for {cost}, and have {hearts} left.",
                    kind.name
                )
            }
            Self::Collected {
                kind, leaves: None, ..
            } => format!("The {} gives {} experience.", kind.name, kind.xp),
            Self::Collected {
                kind,
                leaves: Some(item),
                ..
            } => {
                let item = item.with_article();
                format!(
                    "The {} gives {} experience and leaves {item}.",
                    kind.name, kind.xp
                )
            }
            Self::Struck { fell: false, .. } => "The wall cracks.".to_owned(),
            Self::Struck { fell: true, .. } => "The wall falls.".to_owned(),
            Self::Opened { holds, .. } => format!("The chest holds {}.", holds.with_article()),
            Self::Fled { kind, .. } => format!("The {} digs away, towards a heal.", kind.name),
            Self::Caught { kind, .. } => format!("You catch the {}.", kind.name),
            Self::Healed { wasted: 0, .. } => "Your hearts refill, and none is wasted.".to_owned(),
            Self::Healed { wasted, .. } => format!("Your hearts refill; {wasted} went unspent."),
            Self::Shown { item, tiles, .. } => {
                format!(
                    "The {} turns up {}.",
                    item.name,
                    counted(tiles.len(), "tile")
                )
            }
            Self::Disarmed { .. } => "Every mine is disarmed.".to_owned(),
            Self::Levelled { level, grew: true } => format!("Level {level}, and a new heart."),
            Self::Levelled { level, grew: false } => format!("Level {level}. Your hearts refill."),
            Self::Marked {
                mark: Some(mark), ..
            } => format!("Marked: {mark}."),
            Self::Marked { mark: None, .. } => "Mark cleared.".to_owned(),
            Self::Hinted => String::new(),
            Self::Spared { by, .. } => {
                format!(
                    "That {} would have killed you. Only the lesson forgives.",
                    by.name
                )
            }
            Self::Entered => "You enter the great hall. The dragon is waiting.".to_owned(),
            Self::Killed { by, .. } => format!("The {} kills you.", by.name),
            Self::Won { cleared: true, .. } => {
                "The hall is bare and the heartstone yours.".to_owned()
            }
            Self::Won { cleared: false, .. } => "The heartstone is yours.".to_owned(),
            Self::Retired => "You leave with what you have.".to_owned(),
            Self::Spread { tiles } => format!("Blank tiles turn up {} more.", tiles.len()),
            Self::Followed {
                kind,
                aftermath,
                tiles,
                ..
            } => tell_aftermath(kind, aftermath, tiles.len()),
            Self::Routed { tiles, cost, .. } => format!(
                "With the master gone, you rout {} for {}.",
                counted(tiles.len(), "monster"),
                counted(cost, "spare heart")
            ),
            Self::Swept { spare, points } => {
                let spare = counted(spare, "heart");
                format!("The hall is clear, with {spare} to spare: {points} points for thrift.")
            }
            Self::Gilded { points } => format!("The gilded hall pays {points} points."),
            Self::Took(tool) => format!("You take the {}.", tool.name.to_lowercase()),
            Self::Arrived { hall: 1, master } => {
                format!("You enter the hall. The {} is waiting.", master.name)
            }
            Self::Arrived { hall, master } => {
                format!("You enter hall {hall}. The {} is waiting.", master.name)
            }
            Self::Worked { tool, gift, .. } => tell_gift(tool, gift),
            Self::Named { law, points: 0 } => {
                format!("No, their law was another. {}", law.rule.text)
            }
            Self::Named { law, points } => {
                format!("You are right, for {points} points. {}", law.rule.text)
            }
            Self::Slipped { by, .. } => format!("Your hearts cannot pay for the {}.", by.name),
            Self::Paid { health } => format!("You lose {health} health."),
            Self::Warded => "A ward cancels the toll.".to_owned(),
            Self::Shielded => "A ward will cancel your next toll.".to_owned(),
            Self::Heartened => "The hall has shifted, and you gain a heart to match it.".to_owned(),
            Self::Mended => "You regain 1 health.".to_owned(),
            Self::Refreshed(tool) => format!("{}: it is ready again.", tool.name),
            Self::Destroyed { tile, kind } if kind.strength > 0 => {
                format!("The {} on {tile} is destroyed.", kind.name)
            }
            Self::Destroyed { tile, .. } => format!("The slab on {tile} shatters."),
            Self::Solved => "The puzzle is solved.".to_owned(),
            Self::Guessed { .. } => "You live, but that press could have killed you.".to_owned(),
        };
        formatter.write_str(&sentence)
    }
}

fn tell_aftermath(kind: Kind, aftermath: Aftermath, tiles: u32) -> String {
    let name = &kind.name;
    match aftermath {
        Aftermath::Lights(_) => format!("The {name}'s fall turns up {}.", counted(tiles, "tile")),
        Aftermath::Blasts(_) => format!(
            "The {name} bursts, and slays {}.",
            counted(tiles, "monster")
        ),
        Aftermath::Dazes(fierce, dazed) => format!(
            "With the {name} gone, every {} turns up dazed, at strength {}.",
            fierce.name, dazed.strength
        ),
        Aftermath::Disarms => format!("With the {name} gone, every mine is disarmed."),
    }
}

fn tell_gift(tool: Tool, gift: Gift) -> String {
    let tool = &tool.name;
    match gift {
        Gift::Sounded(tiles) => format!("{tool}: you learn of {}.", counted(tiles.len(), "tile")),
        Gift::Reserve(hearts) => {
            format!("{tool}: your reserve gains {}.", counted(hearts, "heart"))
        }
        Gift::Points(points) => format!("{tool}: you score {points}."),
        Gift::Forgave(kind) => format!("{tool}: that {} would have killed you.", kind.name),
        Gift::Slew(Some(kind)) => format!("{tool}: the {} falls, for free.", kind.name),
        Gift::Slew(None) => format!("{tool}: the tile turns up, with nothing on it to slay."),
    }
}
