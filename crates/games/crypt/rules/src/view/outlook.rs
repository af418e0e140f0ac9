//! The whole result of an action, gathered from its forecast for showing.

use engine::content::Handle;
use grid::Point;

use super::model::View;
use crate::content::Terrain;
use crate::rules::{Action, Event, Forecast, Gait, Status, Wound};

/// What an action, and the rest of its turn, would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub cost: i32,
    pub is_fatal: bool,
    pub hero_ends_at: Point,
    /// Of each enemy in sight that it would touch.
    pub fates: Vec<Fate>,
    /// The tiles that blasts would sweep.
    pub swept: Vec<Point>,
    pub laid: Vec<(Point, Handle<Terrain>)>,
    /// From where to where ground would roll.
    pub rolls: Vec<(Point, Point)>,
    /// What would happen, a sentence at a time.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub id: u32,
    /// Where it stands now.
    pub at: Point,
    /// Where it would be pushed, pulled or swapped to, or would lunge to.
    pub moved_to: Option<Point>,
    pub damage: i32,
    pub is_stunned: bool,
    pub dies: bool,
}

impl View {
    pub fn outlook(&self, action: Action) -> Option<Outlook> {
        let Forecast {
            events,
            cost,
            is_fatal,
            ends_at,
            ..
        } = self.forecast(action)?;
        let mut outlook = Outlook {
            cost,
            is_fatal,
            hero_ends_at: ends_at,
            fates: self
                .enemies
                .iter()
                .filter_map(|enemy| fate(enemy.id, enemy.at, &events))
                .collect(),
            swept: Vec::new(),
            laid: Vec::new(),
            rolls: Vec::new(),
            lines: events
                .iter()
                .filter(|event| is_worth_telling(event))
                .map(Event::to_string)
                .collect(),
        };
        for event in events {
            match event {
                Event::Blasted { tiles, .. } => outlook.swept.extend(tiles),
                Event::Laid { at, terrain } => {
                    outlook.laid.retain(|(earlier, _)| *earlier != at);
                    outlook.laid.push((at, terrain));
                }
                Event::Rolled { from, to, .. } => outlook.rolls.push((from, to)),
                _ => {}
            }
        }
        Some(outlook)
    }
}

impl Outlook {
    pub fn kills(&self) -> usize {
        self.fates.iter().filter(|fate| fate.dies).count()
    }

    /// The damage to enemies, and the cost, in two short sentences.
    pub fn summary(&self) -> String {
        let damage: i32 = self.fates.iter().map(|fate| fate.damage).sum();
        let gain = match (self.kills(), damage) {
            (0, 0) => "No enemy is hurt.".to_owned(),
            (0, damage) => format!("Enemies take {damage}."),
            (1, _) => "One enemy dies.".to_owned(),
            (kills, _) => format!("{kills} enemies die."),
        };
        let loss = match self.cost {
            _ if self.is_fatal => "It would kill you!".to_owned(),
            0 => "You lose nothing.".to_owned(),
            cost => format!("You lose {cost}."),
        };
        format!("{gain} {loss}")
    }
}

fn fate(id: u32, at: Point, events: &[Event]) -> Option<Fate> {
    let untouched = Fate {
        id,
        at,
        moved_to: None,
        damage: 0,
        is_stunned: false,
        dies: false,
    };
    let mut fate = untouched;
    for event in events {
        match *event {
            Event::EnemyHurt { foe, amount, .. } if foe.id == id => fate.damage += amount,
            Event::EnemyDied { foe } if foe.id == id => fate.dies = true,
            Event::EnemyAfflicted {
                foe,
                status: Status::Stun,
            } if foe.id == id => fate.is_stunned = true,
            Event::EnemyMoved {
                foe,
                to,
                gait: Gait::Pushed | Gait::Swapped | Gait::Leap,
            } if foe.id == id => {
                fate.moved_to = Some(to);
            }
            _ => {}
        }
    }
    (fate != untouched).then_some(fate)
}

/// What enemies will choose next, and whether the room is then clear, may rest on what is hidden.
fn is_worth_telling(event: &Event) -> bool {
    match event {
        Event::EnemyHurt { wound, .. } => *wound != Wound::Dismissed,
        _ => matches!(
            event,
            Event::EnemyDied { .. }
                | Event::EnemyAfflicted { .. }
                | Event::Blocked { .. }
                | Event::Unmoved { .. }
                | Event::SetOff { .. }
                | Event::Dodged { .. }
                | Event::HeroHurt { .. }
                | Event::HeroHarmed { .. }
                | Event::Hasted
        ),
    }
}
