//! Anything on the map, in words.

use engine::content::Handle;
use engine::text::sentence_case;
use grid::Point;

use super::model::{EnemyView, SkillView, View};
use crate::content::{Boon, Key, Quirk, Ruleset, Terrain, Tile};
use crate::rules::{Cell, Item, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub sprite: &'static str,
    pub name: String,
    /// Short sentences, the most pressing first.
    pub lines: Vec<String>,
}

impl Inspection {
    pub fn new(sprite: &'static str, name: &str, text: &str) -> Self {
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
        let item = self.items.iter().find(|pickup| pickup.at == at);
        let mut inspection = match (self.enemy_at(at), item, self.terrain_at(at)) {
            (Some(enemy), ..) => enemy.inspect(self),
            _ if at == self.hero.at => self.inspect_hero(),
            (_, Some(pickup), _) => self.inspect_item(pickup.item),
            (_, _, Some(terrain)) => self.inspect_terrain(terrain),
            _ => inspect_cell(*self.map.get(at)?, self.ruleset)?,
        };
        let is_occupied = at == self.hero.at || self.enemy_at(at).is_some();
        if let Some(terrain) = self.terrain_at(at).filter(|_| is_occupied) {
            inspection.lines.push(format!(
                "{}: {}",
                sentence_case(&terrain.name),
                terrain.text
            ));
        }
        inspection.lines.splice(0..0, self.warning_at(at));
        Some(inspection)
    }

    /// A total is given only for a tile that the hero can act on now, as only that can be played out.
    fn warning_at(&self, at: Point) -> Option<String> {
        match self.cost_at(at) {
            Some(cost) => cost.struck.then(|| cost.sentence()),
            None if self.marks.iter().any(|mark| mark.at == at) => {
                Some("An attack will hit this tile when your turn ends.".to_owned())
            }
            None => None,
        }
    }

    fn inspect_terrain(&self, terrain: Handle<Terrain>) -> Inspection {
        let mut inspection = Inspection::new(
            &terrain.get().sprite,
            &sentence_case(&terrain.name),
            &terrain.text,
        );
        let damage = self.ruleset.grown(terrain.damage(), self.floor);
        if damage > 0 {
            inspection
                .lines
                .push(format!("On this floor it deals {damage}, before any boon."));
        }
        inspection
    }

    pub fn inspect_skill(&self, held: SkillView) -> Inspection {
        let skill = held.skill.get();
        let mut lines = vec![skill.text.clone()];
        if held.reach > 1 {
            lines.push(format!("It reaches {} tiles.", held.reach));
        }
        if held.quick {
            lines.push("It takes no turn.".to_owned());
        }
        lines.push(format!(
            "Charges: {} of {}.",
            held.charges, held.most_charges
        ));
        lines.push(held.recharge.text().to_owned());
        Inspection {
            sprite: &skill.sprite,
            name: skill.name.clone(),
            lines,
        }
    }

    pub fn inspect_boon(&self, boon: Handle<Boon>) -> Inspection {
        let text = if self.hero.spent.contains(&boon) {
            "Spent: it will not save you again."
        } else {
            &boon.text
        };
        Inspection::new(&boon.get().sprite, &boon.name, text)
    }

    pub fn status_text(&self, status: Status, amount: i32) -> String {
        status.text(amount, self.ruleset, self.hero.fester)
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
                .map(|(status, amount)| self.status_text(*status, *amount)),
        );
        Inspection {
            sprite: hero.sprite(),
            name: "You".to_owned(),
            lines,
        }
    }

    pub fn inspect_item(&self, item: Item) -> Inspection {
        let text = match item {
            Item::Gold => "A merchant will want it.".to_owned(),
            Item::Potion => format!("Heals {} and cures poison.", self.hero.potion_heal),
            Item::Prize => {
                let mut found = Inspection::new(
                    item.sprite(),
                    "Reliquary",
                    "Step on it, or clear the room, for a choice of boons.",
                );
                found.lines.extend(self.prize.map(|prize| prize.sentence()));
                return found;
            }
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
}

impl EnemyView {
    pub fn inspect(&self, view: &View) -> Inspection {
        let mut lines = vec![
            self.intent.text(self.damage),
            format!(
                "Health {} of {}. Damage {}.",
                self.health, self.max_health, self.damage
            ),
        ];
        if !self.blow.blocked {
            let damage = self.blow.damage;
            lines.push(match self.blow {
                _ if damage >= self.health => format!("Your blow would deal {damage}, and kill."),
                blow if blow.stuns => format!("Your blow would deal {damage}, and stun."),
                blow if blow.pushes => format!("Your blow would deal {damage}, and push."),
                _ => format!("Your blow would deal {damage}."),
            });
        }
        lines.extend(
            self.statuses
                .iter()
                .map(|(status, amount)| view.status_text(*status, *amount)),
        );
        if let Some(enemy) = view
            .known
            .floor
            .enemies
            .iter()
            .find(|enemy| enemy.id == self.id)
        {
            lines.extend(view.known.quirks_of(enemy).map(Quirk::text));
        }
        lines.push(match self.phase {
            Some(phase) => phase.text.clone(),
            None if view.ruleset.has_room_fights() => self.kind.text.clone(),
            None => format!("{}: {}", self.kind.mind.name(), self.kind.mind.text()),
        });
        if !self.recharges && !view.hero.skills.is_empty() {
            lines.push("It has already recharged a skill, and will not again.".to_owned());
        }
        lines.extend(self.kind.bite.map(|bite| bite.text()));
        Inspection {
            sprite: self.sprite(),
            name: self.name(),
            lines,
        }
    }
}

pub(super) fn inspect_cell(cell: Cell, ruleset: &Ruleset) -> Option<Inspection> {
    let sprite = cell.feature(ruleset).or(cell.ground(ruleset))?;
    let (name, text) = match (cell.tile, cell.prop(ruleset), cell.room(ruleset)) {
        (Tile::SpentStation, Some(prop), _) => {
            (prop.get().name.as_str(), "It has nothing more to give.")
        }
        (_, Some(prop), _) => (prop.get().name.as_str(), prop.get().text.as_str()),
        (Tile::Wall, ..) => ("Wall", "Old brick."),
        (Tile::Door, ..) => ("Door", "It opens as you walk through."),
        (Tile::OpenDoor | Tile::Floor, _, None) if ruleset.has_room_fights() => (
            "Passage",
            "To enemies it is a wall, even when they are pushed. If you leave by it, they heal.",
        ),
        (Tile::OpenDoor, ..) => ("Open door", "Only one enemy at a time can come through."),
        (Tile::RedDoor, ..) => ("Red door", "The only way on. It needs the red key."),
        (Tile::GoldDoor, ..) => ("Gold door", "A vault. It needs the gold key."),
        (Tile::Bars, ..) => ("Bars", "They lift when the room is clear."),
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
