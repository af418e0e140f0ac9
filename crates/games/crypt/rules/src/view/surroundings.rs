//! The hero's situation, in words.

use engine::text::sentence_case;
use grid::Point;

use super::inspect::inspect_cell;
use super::model::{Cost, Prize, View};
use crate::content::{Key, Role};
use crate::rules::{Action, Status, bearing};

/// Ground is told of within so many steps.
const GROUND_TOLD: i32 = 2;

impl View {
    /// The hero's surroundings in a few sentences, for a screen reader or the terminal.
    pub fn surroundings(&self) -> Vec<String> {
        let enemies = self.enemies.iter().map(|enemy| {
            let (name, place, intent) = (
                enemy.name(),
                self.bearing(enemy.at),
                enemy.intent.text(enemy.damage),
            );
            let line = format!(
                "{name} ({}/{}), {place}. {intent}",
                enemy.health, enemy.max_health
            );
            match enemy.escapes_in() {
                Some(turns) => format!("{line} {}", self.status_text(Status::Fugitive, turns)),
                None => line,
            }
        });
        let items = self
            .items
            .iter()
            .map(|pickup| format!("{}, {}.", pickup.item, self.bearing(pickup.at)));
        let features = self
            .visible
            .iter()
            .filter(|at| self.is_landmark(*at))
            .filter_map(|at| {
                Some(format!(
                    "{}, {}.",
                    inspect_cell(self.map[at], self.ruleset)?.name,
                    self.bearing(at)
                ))
            });
        let is_marked = self.marks.iter().any(|mark| mark.at == self.hero.at);
        let warning = is_marked.then(|| "You stand on a marked tile!".to_owned());
        let costs = self
            .costs
            .iter()
            .filter(|cost| cost.struck && cost.action != Action::Drink);
        let prize = self.prize.map(|prize| prize.sentence());
        let near = self
            .ground
            .iter()
            .filter(|(at, _)| self.arena.is_some() && at.steps_to(self.hero.at) <= GROUND_TOLD);
        let ground = near.map(|(at, terrain)| {
            format!("{}, {}.", sentence_case(&terrain.name), self.bearing(*at))
        });
        warning
            .into_iter()
            .chain(costs.map(|cost| cost.sentence()))
            .chain(enemies)
            .chain(prize)
            .chain(ground)
            .chain(items)
            .chain(features)
            .collect()
    }

    /// As in "Floor 2 of 10", or in a stage "Fight 1 of 3".
    pub fn whereabouts(&self) -> String {
        match &self.stage {
            Some(stage) => format!("Fight {} of {}", stage.fight, stage.fights),
            None => format!("Floor {} of {}", self.floor, self.last_floor),
        }
    }

    /// What to do next: a sprite and a line.
    pub fn objective(&self) -> (&'static str, &'static str) {
        let has_seen = |role: &Role| self.seen.iter().any(|at| self.lies_in(role, at));
        if self.arena.is_some() {
            ("crypt.intent_strike", "Clear the room")
        } else if self.stage.is_some() {
            ("ui.compass", "Go on to the next room")
        } else if self.hero.keys.contains(&Key::Red) {
            ("crypt.red_door", "Open the red door")
        } else if has_seen(&Role::Throne) {
            ("crypt.emblem", "Slay the Warden")
        } else if has_seen(&Role::Exit) {
            ("crypt.stairs", "Take the stairs")
        } else {
            ("crypt.red_key", "Find the red key")
        }
    }

    /// As in "2 north 1 east".
    pub(crate) fn bearing(&self, at: Point) -> String {
        bearing(self.hero.at, at)
    }
}

impl Cost {
    pub fn sentence(self) -> String {
        let health = self.health;
        match (self.action, self.fatal) {
            (Action::Wait, true) => "Waiting would kill you.".to_owned(),
            (Action::Wait, false) => format!("Waiting costs {health} health."),
            (Action::Drink, true) => "You would die while drinking.".to_owned(),
            (Action::Drink, false) => format!("You would lose {health} health while drinking."),
            (Action::Move(dir), true) if self.blow => format!("Striking {dir} would kill you."),
            (Action::Move(dir), false) if self.blow => {
                format!("Striking {dir} costs {health} health.")
            }
            (Action::Move(dir), true) => format!("Going {dir} would kill you."),
            (Action::Move(dir), false) => format!("Going {dir} costs {health} health."),
            _ => String::new(),
        }
    }
}

impl Prize {
    pub fn sentence(self) -> String {
        match self.turns {
            1 => "The reliquary will be destroyed after this turn.".to_owned(),
            turns => format!("The reliquary will be destroyed after {turns} turns of fighting."),
        }
    }
}
