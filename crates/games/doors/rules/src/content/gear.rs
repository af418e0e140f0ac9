//! Gear that is not written out: every base exists in every material.

use serde::Deserialize;

use super::attribute::Attribute;
use super::items::{Item, Kind, Rarity, Slot};
use super::stats::Stats;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub id: String,
    name: String,
    text: String,
    slot: Slot,
    /// Grows with the material's grade.
    graded: Stats,
    /// The same in every material.
    #[serde(default)]
    fixed: Stats,
    needs: Option<Attribute>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub id: String,
    name: String,
    text: String,
    rarity: Rarity,
    /// In percent.
    pub grade: i32,
    /// Without one, a tenth of the grade.
    price: Option<i32>,
    /// How much of its base's attribute a piece needs.
    demand: i32,
    weapon: Stats,
    worn: Stats,
}

impl Material {
    pub fn id_of(&self, base: &str) -> String {
        format!("{}_{base}", self.id)
    }

    pub fn make(&self, base: &Base) -> Item {
        let own = if base.slot == Slot::Weapon {
            self.weapon
        } else {
            self.worn
        };
        Item {
            id: self.id_of(&base.id),
            name: format!("{} {}", self.name, base.name),
            text: format!("{} {}", base.text, self.text),
            kind: Kind::Gear(base.slot),
            rarity: self.rarity,
            price: self.price.unwrap_or(self.grade / 10),
            stats: base.graded.percent(self.grade) + base.fixed + own,
            needs: base
                .needs
                .filter(|_| self.demand > 0)
                .map(|attribute| (attribute, self.demand)),
            ..Item::default()
        }
    }
}
