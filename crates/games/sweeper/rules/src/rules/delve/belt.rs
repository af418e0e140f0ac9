//! The tools that are carried, and what they do.

use schemars::JsonSchema;
use serde::Serialize;

use super::Delve;
use super::cues::Cue;
use crate::content::{Amount, Kind, Sought, Tile, TileSet, Tool, Trigger, Verb};
use crate::rules::action::{Action, Refusal};
use crate::rules::event::{Event, Gift};
use crate::rules::hall::Hall;
use crate::rules::sight::{Face, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Held {
    pub tool: Tool,
    /// How many are left in this hall, if there is a limit.
    pub uses: Option<u8>,
}

impl Held {
    pub fn is_spent(self) -> bool {
        self.uses == Some(0)
    }

    pub fn describe(self) -> String {
        let (name, text) = (&self.tool.name, &self.tool.text);
        match self.uses {
            Some(uses) => format!("{name}. {text} Uses left: {uses}."),
            None => format!("{name}. {text}"),
        }
    }

    /// The tiles at which it would do something if it were aimed.
    pub fn targets(self, sight: &Sight) -> TileSet {
        let (shape, unsounded) = (sight.shape(), sight.unsounded());
        let shows_mine = |tile| matches!(sight.face(tile), Face::Standing(kind) if kind.is_mine());
        match self.tool.does {
            Verb::Sound(sought) => {
                let tells_news = |tile| !(sought.area(shape, tile) & unsounded).is_empty();
                shape.tiles.filter(tells_news)
            }
            Verb::Slay => sight.hidden | sight.occupied.filter(|tile| sight.shows_minion(tile)),
            Verb::Defuse(_) => sight.hidden | sight.occupied.filter(shows_mine),
            Verb::Reserve(_) | Verb::Score(_) | Verb::Forgive => TileSet::EMPTY,
        }
    }

    fn answers(self, trigger: Trigger) -> bool {
        self.tool.when == trigger && !self.is_spent()
    }

    fn wear(&mut self) {
        self.uses = self.uses.map(|uses| uses.saturating_sub(1));
    }
}

impl Delve {
    pub fn carries(&self, tool: Tool) -> bool {
        self.belt.iter().any(|held| held.tool == tool)
    }

    /// The tools that can be aimed now, with their positions.
    pub fn aimable(&self) -> impl Iterator<Item = (u8, Held)> {
        let belt = (0..=u8::MAX).zip(self.belt.iter().copied());
        belt.filter(|(_, held)| held.answers(Trigger::Aim))
    }

    /// `None` if it is carried already.
    pub(crate) fn carry(&mut self, tool: Tool) -> Option<()> {
        if self.carries(tool) {
            return None;
        }
        let uses = tool.uses;
        self.belt.push(Held { tool, uses });
        Some(())
    }

    pub(super) fn aims(&self, sight: &Sight) -> Vec<Action> {
        let mut actions = Vec::new();
        for (tool, held) in self.aimable() {
            let targets = held.targets(sight).iter();
            actions.extend(targets.map(|tile| Action::Use { tool, tile }));
        }
        actions
    }

    pub(crate) fn aim(
        &mut self,
        position: u8,
        tile: Tile,
        hall: &mut Hall,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let position = usize::from(position);
        let held = self
            .belt
            .get(position)
            .filter(|held| held.tool.when == Trigger::Aim);
        let held = held.ok_or(Refusal::NoSuchTool)?;
        if held.is_spent() {
            return Err(Refusal::ToolSpent);
        }
        if !held.targets(&hall.sight).contains(tile) {
            return Err(Refusal::BadAim);
        }
        let cue = Cue {
            tile: Some(tile),
            ..Cue::default()
        };
        self.work(position, cue, hall, events);
        Ok(())
    }

    /// Lets a tool answer a press that would kill, and says whether one did.
    pub(crate) fn forgive(
        &mut self,
        tile: Tile,
        killer: Kind,
        hall: &mut Hall,
        events: &mut Vec<Event>,
    ) -> bool {
        let saviour = self
            .belt
            .iter()
            .position(|held| held.answers(Trigger::Slip));
        let Some(position) = saviour else {
            return false;
        };
        let cue = Cue {
            tile: Some(tile),
            monster: Some(killer),
            ..Cue::default()
        };
        self.work(position, cue, hall, events);
        true
    }

    pub(crate) fn ready_tools(&mut self, hall: &mut Hall, events: &mut Vec<Event>) {
        for held in &mut self.belt {
            held.uses = held.tool.uses;
        }
        self.set_off(Trigger::Enter, Cue::default(), hall, events);
    }

    pub(super) fn set_off(
        &mut self,
        trigger: Trigger,
        cue: Cue,
        hall: &mut Hall,
        events: &mut Vec<Event>,
    ) {
        for position in 0..self.belt.len() {
            if self.belt[position].answers(trigger) {
                self.work(position, cue, hall, events);
            }
        }
    }

    /// A tool that finds nothing to do says nothing, and keeps its uses unless it was aimed.
    fn work(&mut self, position: usize, cue: Cue, hall: &mut Hall, events: &mut Vec<Event>) {
        let tool = self.belt[position].tool;
        let told = events.len();
        let gift = match (tool.does, cue.tile, cue.monster) {
            (Verb::Sound(sought), ..) => Gift::Sounded(hall.sound(sought, cue.tile)),
            (Verb::Score(amount), ..) => Gift::Points(self.measure(amount, cue, &hall.sight)),
            (Verb::Reserve(amount), ..) => {
                let hearts = self.measure(amount, cue, &hall.sight);
                Gift::Reserve(hall.sight.hero.add_to_reserve(hearts))
            }
            (Verb::Forgive, Some(tile), Some(killer)) => {
                hall.turn_up_all(TileSet::of(tile));
                Gift::Forgave(killer)
            }
            (Verb::Slay, Some(tile), _) => Gift::Slew(hall.smite(tile, events)),
            (Verb::Defuse(points), Some(tile), _) => match hall.defuse(tile, events) {
                true => Gift::Points(points.into()),
                false => Gift::Sounded(hall.sound(Sought::Here, cue.tile)),
            },
            _ => return,
        };
        let is_idle = matches!(
            gift,
            Gift::Points(0) | Gift::Reserve(0) | Gift::Sounded(TileSet::EMPTY)
        );
        if is_idle && tool.when != Trigger::Aim {
            return;
        }
        if let Gift::Points(points) = gift {
            self.takings_mut().tools += points;
        }
        self.belt[position].wear();
        let tile = cue.tile;
        events.insert(told, Event::Worked { tool, tile, gift });
    }

    fn measure(&self, amount: Amount, cue: Cue, sight: &Sight) -> u32 {
        match amount {
            Amount::Fixed(amount) => amount.into(),
            Amount::Experience => cue.monster.map_or(0, |kind| kind.xp.into()),
            Amount::Wasted(most) => cue.wasted.min(most).into(),
            Amount::Carried(most) => {
                let before = self.ledger.iter().rev().nth(1);
                before
                    .and_then(|hall| hall.spare)
                    .unwrap_or(0)
                    .min(most.into())
            }
            Amount::PerHeal(each) => u32::from(each) * sight.heals_in_sight(),
            Amount::PerMonster(each) => u32::from(each) * (sight.monsters + cue.routed),
        }
    }
}
