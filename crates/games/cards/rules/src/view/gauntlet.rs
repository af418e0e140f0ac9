//! What the view tells of a gauntlet.

use engine::Verb;
use grid::Point;

use super::snapshot::View;
use crate::content::Twist;

/// How many cards of a deck that lies face up are named in a line.
const DRAWS_TOLD: usize = 3;

impl View {
    pub fn wards(&self) -> i32 {
        self.game.stage.wards
    }

    pub fn twists(&self) -> &[&'static Twist] {
        self.stage.as_ref().map_or(&[], |stage| &stage.twists)
    }

    /// As in "Floor 2 of 3, the Cistern". `None` in a dungeon that has no floors.
    pub fn place(&self) -> Option<String> {
        let (name, (number, count)) = (&self.floor?.get().name, self.depth);
        Some(match self.stage {
            Some(_) => format!("Room {number} of {count}, in the {name}"),
            None => format!("Floor {number} of {count}, the {name}"),
        })
    }

    /// What the hero knows ahead: the lava's next rise, and the next draws.
    pub fn forewarning(&self) -> String {
        let mut sentences = Vec::new();
        match self.game.stage.lava_in {
            0 => {}
            1 => sentences.push("The lava rises after this turn.".to_owned()),
            turns => sentences.push(format!("The lava rises in {turns} turns.")),
        }
        let draws = self.stage.iter().flat_map(|stage| &stage.draws);
        let draws = draws.take(DRAWS_TOLD);
        let draws: Vec<String> = draws.map(|card| card.name()).collect();
        if !draws.is_empty() {
            sentences.push(format!("Next to draw: {}.", draws.join(", ")));
        }
        sentences.join(" ")
    }

    /// The tile on which a relic's target is marked: an enemy's own, or else the hero's.
    pub fn place_of_target(&self, verb: Verb, id: u32) -> Option<Point> {
        let enemy = self.enemies.iter().find(|enemy| enemy.id == id);
        match verb {
            Verb::Destroy => enemy.map(|enemy| enemy.at),
            _ => Some(self.hero.at),
        }
    }
}
