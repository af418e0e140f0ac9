//! The view for programs that play over JSON.

use std::collections::BTreeMap;

use engine::content::Handle;
use engine::lean;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{CampTerms, Luck, Odds, View};
use crate::content::{Attribute, Item, Slot, Stat, Stats, Supply};
use crate::rules::{Door, Foe, Prompt, RestCost};

#[derive(Serialize, JsonSchema)]
struct ViewJson<'a> {
    world: &'a str,
    depth: u32,
    step: u32,
    room: &'a str,
    /// What going through a door uses up.
    walk: Supplies,
    doors: Vec<DoorJson<'a>>,
    offer: Vec<ItemJson>,
    hero: HeroJson<'a>,
    /// From edition 2.
    #[serde(flatten)]
    stakes: Option<Stakes<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Supplies {
    food: i32,
    drink: i32,
}

#[derive(Serialize, JsonSchema)]
struct Stakes<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<StageJson<'a>>,
    luck: Luck,
    boss: Option<BossJson<'a>>,
    nerve: Option<NerveJson>,
    found: Option<ItemJson>,
    camp: Option<CampJson>,
}

#[derive(Serialize, JsonSchema)]
struct StageJson<'a> {
    health: u32,
    wards: u32,
    toll: Option<u32>,
    twists: Vec<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct BossJson<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "lean::omits")]
    name: &'a str,
    stats: Stats,
    odds: Option<Odds>,
}

#[derive(Serialize, JsonSchema)]
struct NerveJson {
    door: u8,
    foe_health: u32,
    odds: Option<Odds>,
}

#[derive(Serialize, JsonSchema)]
struct CampJson {
    training: Option<i32>,
    wares: Vec<WareJson>,
}

#[derive(Serialize, JsonSchema)]
struct WareJson {
    id: Handle<Item>,
    price: i32,
    #[serde(skip_serializing_if = "lean::omits")]
    facts: String,
}

#[derive(Serialize, JsonSchema)]
struct ItemJson {
    id: Handle<Item>,
    count: u32,
    #[serde(skip_serializing_if = "lean::omits")]
    facts: String,
}

#[derive(Serialize, JsonSchema)]
struct DoorJson<'a> {
    kind: &'static str,
    name: &'a str,
    prize: Option<Handle<Item>>,
    odds: Odds,
    #[serde(skip_serializing_if = "Option::is_none")]
    pot: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    camp: Option<CampTerms>,
    #[serde(flatten)]
    foe: Option<FoeJson>,
}

#[derive(Serialize, JsonSchema)]
struct FoeJson {
    stats: Stats,
    #[serde(skip_serializing_if = "lean::omits")]
    fight: Sides,
    #[serde(skip_serializing_if = "Option::is_none")]
    can_flee: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    experience: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loot: Option<Vec<LootJson>>,
}

/// Each as the `odds` command takes it.
#[derive(Default, Serialize, JsonSchema)]
struct Sides {
    hero: String,
    foe: String,
}

#[derive(Serialize, JsonSchema)]
struct LootJson {
    name: String,
    chance: u32,
}

#[derive(Serialize, JsonSchema)]
struct HeroJson<'a> {
    class: &'a str,
    level: i32,
    points: i32,
    health: i32,
    #[serde(flatten)]
    supplies: Supplies,
    coins: i32,
    stats: Stats,
    attributes: BTreeMap<&'static str, i32>,
    worn: BTreeMap<&'static str, Option<Handle<Item>>>,
    pack: Vec<ItemJson>,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Standing {
    Stakes {
        candles: i32,
        pot: i32,
        streak: i32,
        charms: Vec<Handle<Item>>,
    },
    Experience {
        experience: i32,
        next_level_at: i32,
        rest: RestCost,
    },
}

engine::schema_as!(View, ViewJson<'static>);

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (food, drink) = self.location.level().walk;
        let (doors, offer) = (self.room.doors.iter(), self.offer().iter());
        let json = ViewJson {
            world: &self.location.world.id,
            depth: self.location.depth,
            step: self.location.step,
            room: &self.room.template.id,
            walk: Supplies { food, drink },
            doors: doors.map(|door| self.door_json(door)).collect(),
            offer: offer.map(|item| self.item_json(*item, 1)).collect(),
            hero: self.hero_json(),
            stakes: self.has_stakes().then(|| self.stakes_json()),
        };
        json.serialize(serializer)
    }
}

impl View {
    fn stakes_json(&self) -> Stakes<'_> {
        let ware = |item: &Handle<Item>| WareJson {
            id: *item,
            price: item.price,
            facts: lean::spare(|| self.ruleset.facts(*item)),
        };
        Stakes {
            stage: self.hero.bar.map(|bar| StageJson {
                health: bar.health,
                wards: bar.wards,
                toll: self.hero.toll(),
                twists: Vec::from_iter(self.twists().iter().map(|twist| twist.id.as_str())),
            }),
            luck: self.luck(),
            boss: self.boss().map(|boss| BossJson {
                id: &boss.monster.get().id,
                name: &boss.monster.get().name,
                stats: boss.stats,
                odds: self.boss_odds(),
            }),
            nerve: self.nerve().map(|nerve| NerveJson {
                door: nerve.door,
                foe_health: nerve.fight.now().foe.health,
                odds: self.nerve_odds(),
            }),
            found: match self.prompt() {
                Some(Prompt::Swap(item)) => Some(self.item_json(item, 1)),
                _ => None,
            },
            camp: self.is_at_camp().then(|| CampJson {
                training: self.hero.training_price(),
                wares: self.wares().iter().map(ware).collect(),
            }),
        }
    }

    fn door_json<'a>(&self, door: &'a Door) -> DoorJson<'a> {
        let mut json = DoorJson {
            kind: kind_of(door),
            name: door.name(),
            prize: door.prize(),
            odds: self.odds(door),
            pot: self.has_stakes().then(|| self.pays(door)),
            price: None,
            camp: None,
            foe: None,
        };
        match door {
            Door::Wares { price, .. } => json.price = Some(*price),
            Door::Camp => json.camp = Some(self.camp_terms()),
            Door::Foe(foe) => json.foe = Some(self.foe_json(foe)),
            _ => {}
        }
        json
    }

    fn foe_json(&self, foe: &Foe) -> FoeJson {
        let has_stakes = self.has_stakes();
        let loot = || {
            let rules = self.likely_loot(foe).into_iter();
            Vec::from_iter(rules.map(|rule| LootJson {
                name: rule.name.to_string(),
                chance: rule.chance,
            }))
        };
        FoeJson {
            stats: foe.stats,
            fight: lean::spare(|| Sides {
                hero: as_argument(&self.hero.fighting_stats(), self.hero.health),
                foe: as_argument(&foe.stats, foe.stats[Stat::Health]),
            }),
            can_flee: has_stakes.then(|| foe.can_be_fled()),
            experience: (!has_stakes).then(|| self.experience_from(foe)),
            loot: (!has_stakes).then(loot),
        }
    }

    fn item_json(&self, id: Handle<Item>, count: u32) -> ItemJson {
        let facts = lean::spare(|| self.ruleset.facts(id));
        ItemJson { id, count, facts }
    }

    fn hero_json(&self) -> HeroJson<'_> {
        let hero = &self.hero;
        let attributes = Attribute::ALL.map(|each| (each.id(), hero.attribute(each)));
        let stacks = hero.inventory.stacks().iter();
        HeroJson {
            class: &hero.class.id,
            level: hero.level,
            points: hero.points,
            health: self.health(),
            supplies: Supplies {
                food: hero.stock(Supply::Food),
                drink: hero.stock(Supply::Drink),
            },
            coins: hero.coins,
            stats: hero.fighting_stats(),
            attributes: attributes.into(),
            worn: Slot::ALL.map(|slot| (slot.id(), hero.worn(slot))).into(),
            pack: Vec::from_iter(stacks.map(|(item, count)| self.item_json(*item, *count))),
            standing: match self.has_stakes() {
                true => Standing::Stakes {
                    candles: hero.candles,
                    pot: hero.pot,
                    streak: hero.streak,
                    charms: hero.charms().collect(),
                },
                false => Standing::Experience {
                    experience: hero.experience,
                    next_level_at: hero.next_level_at(),
                    rest: hero.rest_cost(),
                },
            },
        }
    }
}

fn kind_of(door: &Door) -> &'static str {
    match door {
        Door::Foe(_) => "foe",
        Door::Find(_) => "find",
        Door::Wares { .. } => "wares",
        Door::Spring => "spring",
        Door::Chute => "chute",
        Door::Stairs => "stairs",
        Door::Altar => "altar",
        Door::Camp => "camp",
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
