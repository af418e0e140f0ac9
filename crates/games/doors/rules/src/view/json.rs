//! The view for programs that play over JSON.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::{Attribute, Door, Hero, Item, Slot, Supply, View};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let doors: Vec<Value> = self
            .room
            .doors
            .iter()
            .map(|door| self.door_json(door))
            .collect();
        let view = json!({
            "world": self.place.world.id,
            "depth": self.place.depth,
            "step": self.place.step,
            "room": self.room.template.id,
            "walk": { "food": self.place.level().walk.0, "drink": self.place.level().walk.1 },
            "doors": doors,
            "offer": self.offer.iter().map(|item| item_json(*item, 1)).collect::<Value>(),
            "hero": hero_json(&self.hero),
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

fn item_json(item: Item, count: u32) -> Value {
    json!({ "id": item, "count": count, "facts": item.facts() })
}

fn hero_json(hero: &Hero) -> Value {
    let attributes = Attribute::ALL.map(|attribute| {
        (
            attribute.name().to_lowercase(),
            json!(hero.attribute(attribute)),
        )
    });
    let worn = Slot::ALL.map(|slot| (slot.name(), json!(hero.worn(slot))));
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
        "pack": hero.pack.stacks().iter().map(|(item, count)| item_json(*item, *count)).collect::<Value>(),
    })
}
