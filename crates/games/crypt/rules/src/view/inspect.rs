//! Anything on the map, in words.

use grid::Point;

use super::model::{EnemyView, View};
use crate::content::{Key, Role, Ruleset, Tile};
use crate::rules::{Cell, Item};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub sprite: &'static str,
    pub name: String,
    /// Short sentences, the most pressing first.
    pub lines: Vec<String>,
}

impl Inspection {
    fn new(sprite: &'static str, name: &str, text: &str) -> Self {
        Self {
            sprite,
            name: name.to_owned(),
            lines: vec![text.to_owned()],
        }
    }
}

impl View {
    /// The topmost thing on a tile; `None` if the tile is unknown.
    pub fn inspect(&self, at: Point) -> Option<Inspection> {
        if let Some(enemy) = self.enemy_at(at) {
            return Some(enemy.inspect(self.ruleset));
        }
        let mut inspection = match self.items.iter().find(|pickup| pickup.at == at) {
            _ if at == self.hero.at => self.inspect_hero(),
            Some(pickup) => self.inspect_item(pickup.item),
            None => inspect_cell(*self.map.get(at)?, self.ruleset)?,
        };
        let danger = self.danger_at(at);
        if danger > 0 && self.tile(at).is_walkable() {
            inspection
                .lines
                .insert(0, format!("Ending your turn here costs {danger} health."));
        }
        Some(inspection)
    }

    fn inspect_hero(&self) -> Inspection {
        let hero = &self.hero;
        let mut lines = vec![
            format!("Health {} of {}.", hero.health, hero.max_health),
            format!(
                "{}: {} damage. {}",
                hero.weapon, hero.damage, hero.weapon.kind.text
            ),
        ];
        lines.extend(
            hero.statuses
                .iter()
                .map(|(status, amount)| status.text(*amount, self.ruleset)),
        );
        Inspection {
            sprite: "crypt.hero",
            name: "You".to_owned(),
            lines,
        }
    }

    pub fn inspect_item(&self, item: Item) -> Inspection {
        let text = match item {
            Item::Gold => "The merchant will want it.".to_owned(),
            Item::Potion => format!("Heals {} and cures poison.", self.hero.potion_heal),
            Item::Key(Key::Red) => "Opens the red door, which is the only way on.".to_owned(),
            Item::Key(Key::Gold) => "Opens this floor's vault.".to_owned(),
            Item::Weapon(weapon) => format!(
                "Tier {}, {} damage. {}",
                weapon.tier(),
                weapon.damage(),
                weapon.kind.text
            ),
        };
        Inspection::new(item.sprite(), &item.to_string(), &text)
    }

    /// The hero's surroundings in a few sentences, for a screen reader or the terminal.
    pub fn surroundings(&self) -> Vec<String> {
        let enemies = self.enemies.iter().map(|enemy| {
            let (name, place, intent) = (
                enemy.name(),
                self.bearing(enemy.at),
                enemy.intent.text(enemy.damage),
            );
            format!(
                "{name} ({}/{}), {place}. {intent}",
                enemy.health, enemy.max_health
            )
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
        warning
            .into_iter()
            .chain(enemies)
            .chain(items)
            .chain(features)
            .collect()
    }

    /// What to do next: a sprite and a line.
    pub fn objective(&self) -> (&'static str, &'static str) {
        let has_seen = |role: &Role| self.seen.iter().any(|at| self.lies_in(role, at));
        if self.hero.keys.contains(&Key::Red) {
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
    fn bearing(&self, at: Point) -> String {
        let Point { x, y } = at - self.hero.at;
        let legs = [(-y, "north"), (y, "south"), (x, "east"), (-x, "west")].into_iter();
        let legs: Vec<String> = legs
            .filter(|(steps, _)| *steps > 0)
            .map(|(steps, way)| format!("{steps} {way}"))
            .collect();
        legs.join(" ")
    }
}

impl EnemyView {
    pub fn inspect(&self, ruleset: &Ruleset) -> Inspection {
        let mut lines = vec![
            self.intent.text(self.damage),
            format!(
                "Health {} of {}. Damage {}.",
                self.health, self.max_health, self.damage
            ),
        ];
        if !self.blow.blocked {
            let result = match self.blow {
                blow if blow.damage >= self.health => ", and kill",
                blow if blow.stuns => ", and stun",
                blow if blow.pushes => ", and push",
                _ => "",
            };
            lines.push(format!(
                "Your blow would deal {}{result}.",
                self.blow.damage
            ));
        }
        lines.extend(
            self.statuses
                .iter()
                .map(|(status, amount)| status.text(*amount, ruleset)),
        );
        lines.push(match self.phase {
            Some(phase) => phase.text.clone(),
            None => format!("{}: {}", self.kind.mind.name(), self.kind.mind.text()),
        });
        lines.extend(self.kind.bite.map(|bite| bite.text()));
        Inspection {
            sprite: self.sprite(),
            name: self.name(),
            lines,
        }
    }
}

fn inspect_cell(cell: Cell, ruleset: &Ruleset) -> Option<Inspection> {
    let sprite = cell.feature(ruleset).or(cell.ground(ruleset))?;
    let (name, text) = match (cell.tile, cell.prop(ruleset), cell.room(ruleset)) {
        (Tile::SpentStation, Some(prop), _) => {
            (prop.get().name.as_str(), "It has nothing more to give.")
        }
        (_, Some(prop), _) => (prop.get().name.as_str(), prop.get().text.as_str()),
        (Tile::Wall, ..) => ("Wall", "Old brick."),
        (Tile::Door, ..) => ("Door", "It opens as you walk through."),
        (Tile::OpenDoor, ..) => ("Open door", "Only one enemy at a time can come through."),
        (Tile::RedDoor, ..) => ("Red door", "The only way on. It needs the red key."),
        (Tile::GoldDoor, ..) => ("Gold door", "A vault. It needs the gold key."),
        (Tile::Secret, ..) => ("Shimmering wall", "Walk into it."),
        (Tile::Stairs, ..) => (
            "Stairs",
            "Down to the next floor, which heals a little. There is no way back.",
        ),
        (_, _, Some(room)) => (room.get().name.as_str(), room.get().text.as_str()),
        _ => (
            "Corridor",
            "Good against a crowd; bad against arrows and charges.",
        ),
    };
    Some(Inspection::new(sprite, name, text))
}
