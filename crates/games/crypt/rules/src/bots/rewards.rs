//! Choosing among rewards. Worth is judged from declared effects, in gold, so new content needs no new code.

use engine::Stream;
use grid::Point;

use crate::content::{Condition, Deed, Effect, Harm, Stat, Trigger, Weapon, Whom};
use crate::rules::Good;
use crate::view::{OfferView, View};

/// What a point of damage on every blow is worth, for each floor still to go.
const DAMAGE: f32 = 16.0;
const HEALTH: f32 = 3.0;

/// How a bot chooses among the cards that it can afford.
pub enum Picks {
    Best,
    Random(Stream),
}

impl Picks {
    pub fn choose(&mut self, view: &View, offer: &OfferView) -> Option<u8> {
        match self {
            Self::Best => best_card(view, offer),
            Self::Random(stream) => random_card(offer, stream),
        }
    }
}

fn random_card(offer: &OfferView, stream: &mut Stream) -> Option<u8> {
    let affordable = (0..).zip(&offer.cards).filter(|(_, card)| card.affordable);
    let numbers: Vec<u8> = affordable.map(|(number, _)| number).collect();
    stream.pick(&numbers).copied()
}

fn best_card(view: &View, offer: &OfferView) -> Option<u8> {
    let cards = offer
        .cards
        .iter()
        .zip(0..)
        .filter(|(card, _)| card.affordable);
    // Gold is worthless after the last merchant.
    let thrift = if view.floor == view.last_floor {
        0.0
    } else {
        0.5
    };
    let gains =
        cards.map(|(card, index)| (worth(view, card.good) - thrift * card.price as f32, index));
    gains
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, index)| index)
}

pub fn is_worth_revisiting(view: &View, at: Point) -> bool {
    let station = view.map[at]
        .room(view.ruleset)
        .and_then(|room| room.get().station.as_ref());
    station.is_some_and(|station| station.shop && view.hero.gold >= 60)
}

fn worth(view: &View, good: Good) -> f32 {
    let hero = &view.hero;
    match good {
        Good::Boon(boon) => boon
            .effects
            .iter()
            .map(|effect| effect_worth(view, *effect))
            .sum(),
        Good::Weapon(weapon) => weapon_worth(view, weapon) - weapon_worth(view, hero.weapon),
        Good::Service(service) => service
            .deeds
            .iter()
            .map(|deed| deed_worth(view, *deed))
            .sum(),
        Good::Sell(_) | Good::Gold(_) => 1.0,
        Good::Trial(_)
            if 2 * (hero.health + hero.potions * hero.potion_heal) > hero.max_health + 20 =>
        {
            1.0
        }
        Good::Trial(_) => -1.0,
        Good::Leave => 0.0,
    }
}

/// The Warden counts for a few floors.
fn floors_to_go(view: &View) -> f32 {
    (view.last_floor - view.floor + 3) as f32
}

fn weapon_worth(view: &View, weapon: Weapon) -> f32 {
    let effects: f32 = weapon
        .kind
        .effects
        .iter()
        .map(|effect| effect_worth(view, *effect))
        .sum();
    effects + stat_worth(view, Stat::Damage) * weapon.damage() as f32
}

fn effect_worth(view: &View, effect: Effect) -> f32 {
    let hook = |trigger, deed| match trigger {
        Trigger::Taken => deed_worth(view, deed),
        _ => times_a_floor(trigger) * floors_to_go(view) * deed_worth(view, deed),
    };
    match effect {
        Effect::Add(stat, amount) => stat_worth(view, stat) * amount as f32,
        Effect::While(condition, stat, amount) => {
            likelihood(condition) * stat_worth(view, stat) * amount as f32
        }
        Effect::On(trigger, deed) => hook(trigger, deed),
        Effect::OnIf(trigger, condition, deed) => likelihood(condition) * hook(trigger, deed),
    }
}

fn stat_worth(view: &View, stat: Stat) -> f32 {
    let damage = view.hero.damage as f32;
    let each_floor = match stat {
        Stat::Damage => DAMAGE,
        Stat::Armour => 8.0 * HEALTH,
        Stat::Opening => DAMAGE * damage * 0.003,
        Stat::Heavy => -DAMAGE * damage * 0.15,
        Stat::Sunder => DAMAGE * 0.5,
        Stat::Fester | Stat::FreeDrink | Stat::TrueSight => 5.0,
        Stat::PotionHeal => 1.2 * HEALTH,
        Stat::Lives => return HEALTH * view.hero.max_health as f32,
        Stat::GoldFound => 0.5,
        Stat::Prices | Stat::Awake | Stat::EnemyHealth | Stat::EnemyDamage => -0.4,
        Stat::Sight => 1.0,
        Stat::EnemySight => -1.0,
    };
    each_floor * floors_to_go(view)
}

fn likelihood(condition: Condition) -> f32 {
    match condition {
        Condition::Rested => 0.7,
        Condition::Moved | Condition::Holding(..=99) | Condition::TargetUnhurt => 0.5,
        Condition::TargetBleeding | Condition::TargetAfflicted | Condition::TargetWounded => 0.35,
        _ => 0.25,
    }
}

fn times_a_floor(trigger: Trigger) -> f32 {
    match trigger {
        Trigger::Taken | Trigger::Arrive | Trigger::Drink => 1.0,
        Trigger::Hit => 36.0,
        Trigger::Every(blows) => 36.0 / blows as f32,
        Trigger::Kill => 16.0,
        Trigger::Opening | Trigger::Dodge => 12.0,
        Trigger::Wait | Trigger::Hurt => 8.0,
    }
}

fn deed_worth(view: &View, deed: Deed) -> f32 {
    let hero = &view.hero;
    let one_damage = DAMAGE / times_a_floor(Trigger::Hit);
    match deed {
        Deed::Heal(amount @ ..=10) => HEALTH * amount as f32,
        Deed::Heal(amount) => HEALTH * amount.min(hero.max_health - hero.health) as f32,
        Deed::MaxHealth(amount) => 1.5 * HEALTH * amount as f32,
        Deed::Potions(count) => HEALTH * (count * hero.potion_heal) as f32,
        Deed::Ward(amount) => 0.6 * HEALTH * amount as f32,
        Deed::Poison(turns) => -HEALTH * turns as f32,
        Deed::Gold(amount) => 0.5 * amount as f32,
        Deed::Hone(amount) => stat_worth(view, Stat::Damage) * amount as f32,
        Deed::Fury(amount) => one_damage * amount as f32,
        Deed::RevealMap => 2.0,
        Deed::Foes(whom, harm) => {
            let victims = match whom {
                Whom::Target => 1.0,
                Whom::Behind => 0.12,
                Whom::AroundHero => 0.25,
                Whom::NearTarget => 0.6,
                Whom::InSight => 2.0,
            };
            let damage = match harm {
                Harm::Damage(amount) => amount as f32,
                Harm::Splash(percent) => (hero.damage * percent) as f32 / 100.0,
                Harm::Bleed(amount) => 1.2 * amount as f32,
                Harm::Burn(turns) => 1.5 * turns as f32,
                Harm::Stun | Harm::Push => 0.5 * hero.damage as f32,
            };
            victims * damage * one_damage
        }
    }
}
