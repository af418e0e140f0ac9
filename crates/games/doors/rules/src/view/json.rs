//! The view for programs that play over JSON.

use engine::content::Handle;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::View;
use crate::content::{Attribute, Item, Slot, Stat, Stats, Supply};
use crate::rules::{Door, Foe, Prompt};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let doors = self.room.doors.iter().map(|door| self.door_json(door));
        let mut view = json!({
            "world": self.location.world.id,
            "depth": self.location.depth,
            "step": self.location.step,
            "room": self.room.template.id,
            "walk": { "food": self.location.level().walk.0, "drink": self.location.level().walk.1 },
            "doors": doors.collect::<Value>(),
            "offer": self.offer().iter().map(|item| self.item_json(*item, 1)).collect::<Value>(),
            "hero": self.hero_json(),
        });
        if self.has_stakes() {
            self.add_stakes(&mut view);
        } else {
            view["hero"]["experience"] = json!(self.hero.experience);
            view["hero"]["next_level_at"] = json!(self.hero.next_level_at());
            view["hero"]["rest"] = json!(self.hero.rest_cost());
        }
        view.serialize(serializer)
    }
}

impl View {
    fn add_stakes(&self, view: &mut Value) {
        let hero = &self.hero;
        view["hero"]["candles"] = json!(hero.candles);
        view["hero"]["pot"] = json!(hero.pot);
        view["hero"]["streak"] = json!(hero.streak);
        view["hero"]["charms"] = json!(hero.charms().collect::<Vec<_>>());
        if let Some(stage) = self.stage_json() {
            view["stage"] = stage;
        }
        view["luck"] = json!(self.luck());
        view["boss"] = json!(self.boss().map(|boss| {
            json!({ "id": boss.monster, "name": boss.monster.name, "stats": boss.stats, "odds": self.boss_odds() })
        }));
        view["nerve"] = json!(self.nerve().map(|nerve| {
            json!({ "door": nerve.door, "foe_health": nerve.fight.now().foe.health, "odds": self.nerve_odds() })
        }));
        view["found"] = match self.prompt() {
            Some(Prompt::Swap(item)) => self.item_json(item, 1),
            _ => Value::Null,
        };
        let ware = |item: &Handle<Item>| json!({ "id": item, "price": item.price, "facts": self.ruleset.facts(*item) });
        view["camp"] = json!(self.is_at_camp().then(|| {
            json!({ "training": hero.training_price(), "wares": self.wares().iter().map(ware).collect::<Value>() })
        }));
    }

    fn door_json(&self, door: &Door) -> Value {
        let kind = match door {
            Door::Foe(_) => "foe",
            Door::Find(_) => "find",
            Door::Wares { .. } => "wares",
            Door::Spring => "spring",
            Door::Chute => "chute",
            Door::Stairs => "stairs",
            Door::Altar => "altar",
            Door::Camp => "camp",
        };
        let mut json = json!({
            "kind": kind,
            "name": door.name(),
            "prize": door.prize(),
            "odds": self.odds(door),
        });
        if self.has_stakes() {
            json["pot"] = json!(self.pays(door));
        }
        match door {
            Door::Wares { price, .. } => json["price"] = json!(price),
            Door::Camp => json["camp"] = json!(self.camp_terms()),
            Door::Foe(foe) => self.add_foe(&mut json, foe),
            _ => {}
        }
        json
    }

    fn add_foe(&self, json: &mut Value, foe: &Foe) {
        json["stats"] = json!(foe.stats);
        json["fight"] = json!({
            "hero": as_argument(&self.hero.fighting_stats(), self.hero.health),
            "foe": as_argument(&foe.stats, foe.stats[Stat::Health]),
        });
        if self.has_stakes() {
            json["can_flee"] = json!(foe.can_be_fled());
        } else {
            let loot = self.likely_loot(foe).into_iter();
            json["experience"] = json!(self.experience_from(foe));
            json["loot"] = loot
                .map(|rule| json!({ "name": rule.name, "chance": rule.chance }))
                .collect();
        }
    }

    fn item_json(&self, item: Handle<Item>, count: u32) -> Value {
        json!({ "id": item, "count": count, "facts": self.ruleset.facts(item) })
    }

    fn hero_json(&self) -> Value {
        let hero = &self.hero;
        let attributes = Attribute::ALL
            .map(|attribute| (attribute.id().to_owned(), json!(hero.attribute(attribute))));
        let worn = Slot::ALL.map(|slot| (slot.id().to_owned(), json!(hero.worn(slot))));
        let stacks = hero.inventory.stacks().iter();
        let carried: Value = stacks
            .map(|(item, count)| self.item_json(*item, *count))
            .collect();
        json!({
            "class": hero.class.id,
            "level": hero.level,
            "points": hero.points,
            "health": self.health(),
            "food": hero.stock(Supply::Food),
            "drink": hero.stock(Supply::Drink),
            "coins": hero.coins,
            "stats": hero.fighting_stats(),
            "attributes": Map::from_iter(attributes),
            "worn": Map::from_iter(worn),
            "pack": carried,
        })
    }
}

/// One side of a fight as the `odds` command takes it.
fn as_argument(stats: &Stats, health: i32) -> String {
    let mut pairs = vec![
        format!("hp={health}"),
        format!("max_hp={}", stats[Stat::Health]),
    ];
    let traits = stats.traits().map(|(stat, _)| stat);
    for stat in Stat::DICE
        .into_iter()
        .chain(traits.filter(|stat| stat.decides_fights()))
    {
        pairs.push(format!("{}={}", stat.id(), stats[stat].max(0)));
    }
    pairs.join(",")
}
