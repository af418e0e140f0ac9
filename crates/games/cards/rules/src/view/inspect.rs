//! Things on the map, in words.

use grid::Point;

use super::snapshot::View;
use crate::rules::Enemy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub name: String,
    /// Its numbers and its next move; may be empty.
    pub facts: String,
    pub text: &'static str,
}

impl View {
    pub fn inspect(&self, at: Point) -> Inspection {
        if let Some(enemy) = self.field().enemy_at(at) {
            return Inspection {
                name: format!("{}, level {}", enemy.breed.title(), enemy.level),
                facts: enemy_facts(enemy),
                text: &enemy.breed.get().text,
            };
        }
        let (name, text) = if at == self.hero.at {
            ("You", "You have no attack but your cards.")
        } else {
            self.tile(at).describe()
        };
        let facts = match self.danger_at(at) {
            0 => String::new(),
            damage => format!("Ending the turn here may cost {damage}."),
        };
        let name = name.to_owned();
        Inspection { name, facts, text }
    }

    /// The danger where the hero stands, or else what is left to do.
    pub fn outlook(&self) -> String {
        match (self.danger_at(self.hero.at), self.left_to_kill) {
            (0, Some(left)) => format!("Clear the den: {left} left."),
            (0, None) if self.enemies.is_empty() => "Find the Dealer.".to_owned(),
            (0, None) => "Nothing can hit you here this turn.".to_owned(),
            (danger, _) => format!("Stay here and you take {danger}."),
        }
    }

    /// What is in sight, for a screen reader.
    pub fn surroundings(&self) -> String {
        let enemies = self.enemies.iter().map(|enemy| {
            let bearing = self.bearing(enemy.at);
            format!("{}, {bearing}. {}", enemy.breed.title(), enemy_facts(enemy))
        });
        let things = self.visible.iter().filter_map(|at| {
            let tile = self.tile(at);
            let is_notable = tile.is_landmark() || tile.is_shut();
            is_notable.then(|| format!("{}, {}.", tile.describe().0, self.bearing(at)))
        });
        let open = grid::Dir::ALL.into_iter();
        let open = open.filter(|dir| self.tile(self.hero.at.step(*dir)).is_open());
        let open: Vec<String> = open.map(|dir| dir.to_string()).collect();
        let ways = format!("Open: {}.", open.join(", "));
        enemies
            .chain(things)
            .chain([ways])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// As in "2 north and 1 east".
    pub fn bearing(&self, at: Point) -> String {
        let Point { x, y } = at - self.hero.at;
        let leg = |steps: i32, back, forth| {
            let way = if steps < 0 { back } else { forth };
            (steps != 0).then(|| format!("{} {way}", steps.abs()))
        };
        let legs = [leg(y, "north", "south"), leg(x, "west", "east")];
        legs.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }
}

pub fn enemy_facts(enemy: &Enemy) -> String {
    let mut facts = format!("Health {}/{}", enemy.health, enemy.max_health);
    if enemy.armour > 0 {
        facts += &format!(", armour {}", enemy.armour);
    }
    if enemy.burn_turns > 0 {
        facts += &format!(", burning {}×{}", enemy.burn, enemy.burn_turns);
    }
    format!("{facts}. {}", enemy.plan())
}
