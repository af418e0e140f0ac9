//! The view for programs that play over JSON.

use engine::content::Handle;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::View;
use crate::content::{Attribute, Item, Ruleset, Slot, Supply};
use crate::rules::{Door, Hero};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let doors: Vec<Value> = self
            .room
            .doors
            .iter()
            .map(|door| self.door_json(door))
            .collect();
        let view = json!({
            "world": self.location.world.id,
            "depth": self.location.depth,
            "step": self.location.step,
            "room": self.room.template.id,
            "walk": { "food": self.location.level().walk.0, "drink": self.location.level().walk.1 },
            "doors": doors,
            "offer": self.offer.iter().map(|item| item_json(self.ruleset, *item, 1)).collect::<Value>(),
            "hero": hero_json(self.ruleset, &self.hero),
        });
        view.serialize(serializer)
    }
}

impl View {
    fn door_json(&self, door: &Door) -> Value {
        let kind = match door {
            Door::Foe(_) => "foe",
            Door::Find(_) => "find",
            Door::Wares(_) => "wares",
            Door::Spring => "spring",
            Door::Chute => "chute",
            Door::Stairs => "stairs",
            Door::Altar => "altar",
        };
        let mut json = json!({
            "kind": kind,
            "name": door.name(),
            "prize": door.prize(),
            "odds": self.hero.odds(door),
        });
        if let Door::Wares(item) = door {
            json["price"] = json!(item.price);
        }
        if let Door::Foe(foe) = door {
            let loot = self.likely_loot(foe).into_iter();
            json["stats"] = json!(foe.stats);
            json["experience"] = json!(foe.experience_for(&self.hero.fighting_stats()));
            json["loot"] = loot
                .map(|rule| json!({ "name": rule.name, "chance": rule.chance }))
                .collect();
        }
        json
    }
}

fn item_json(ruleset: &Ruleset, item: Handle<Item>, count: u32) -> Value {
    json!({ "id": item, "count": count, "facts": ruleset.facts(item) })
}

fn hero_json(ruleset: &Ruleset, hero: &Hero) -> Value {
    let attributes = Attribute::ALL
        .map(|attribute| (attribute.id().to_owned(), json!(hero.attribute(attribute))));
    let worn = Slot::ALL.map(|slot| (slot.id().to_owned(), json!(hero.worn(slot))));
    let stacks = hero.inventory.stacks().iter();
    let carried: Value = stacks
        .map(|(item, count)| item_json(ruleset, *item, *count))
        .collect();
    json!({
        "class": hero.class.id,
        "level": hero.level,
        "experience": hero.experience,
        "next_level_at": hero.next_level_at(),
        "points": hero.points,
        "health": hero.health,
        "food": hero.stock(Supply::Food),
        "drink": hero.stock(Supply::Drink),
        "coins": hero.coins,
        "rest": hero.rest_cost(),
        "stats": hero.fighting_stats(),
        "attributes": Map::from_iter(attributes),
        "worn": Map::from_iter(worn),
        "pack": carried,
    })
}
