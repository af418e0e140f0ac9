//! What a reward is worth, in gold. It is judged from declared effects, so new content needs no new code.

use engine::content::Handle;

use crate::content::{
    Area, Blast, Condition, Deed, Effect, Harm, Recharge, SKILL_SLOTS, Skill, Stat, Stock, Theme,
    Trigger, Weapon, Whom,
};
use crate::rules::Good;
use crate::view::View;

/// What a point of damage on every blow is worth, for each floor still to go.
const DAMAGE: f32 = 16.0;
const HEALTH: f32 = 3.0;
/// What one more use of a skill is worth.
const CHARGE: f32 = 5.0;

pub fn worth(view: &View, good: Good) -> f32 {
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
        Good::Skill(skill) => {
            let held = hero.skills.get(SKILL_SLOTS - 1);
            skill_worth(view, skill) - held.map_or(0.0, |held| skill_worth(view, held.skill))
        }
        Good::Theme(theme) => 1.0 + theme_worth(view, theme).max(0.0),
        Good::Leave => 0.0,
    }
}

/// To a player who never uses a skill.
pub fn worth_without_skills(view: &View, good: Good) -> f32 {
    let boon = match good {
        Good::Boon(boon) => boon,
        Good::Skill(_) => return 0.0,
        _ => return worth(view, good),
    };
    let boons = view.hero.boons.iter().chain([&boon]);
    let mut held = boons
        .flat_map(|boon| &boon.effects)
        .chain(&view.hero.weapon.kind.effects);
    let can_push = held.any(|effect| pushes(*effect) && !needs_a_skill(*effect));
    let acts = |effect: &Effect| !needs_a_skill(*effect) && (can_push || !needs_a_push(*effect));
    let effects = boon.effects.iter().copied().filter(acts);
    effects.map(|effect| effect_worth(view, effect)).sum()
}

fn needs_a_skill(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Add(Stat::Reach | Stat::Charges | Stat::Quick, _)
            | Effect::While(Condition::Using(_) | Condition::Spent, ..)
            | Effect::On(Trigger::Skill, _)
            | Effect::OnIf(Trigger::Skill, ..)
            | Effect::On(_, Deed::Recharge)
    )
}

fn needs_a_push(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Add(Stat::Force, _) | Effect::On(Trigger::Pushed | Trigger::Slam, _)
    )
}

fn pushes(effect: Effect) -> bool {
    match effect {
        Effect::On(_, deed) | Effect::OnIf(_, _, deed) => matches!(
            deed,
            Deed::Foes(_, Harm::Push) | Deed::Blast(_, Blast { push: 1.., .. })
        ),
        Effect::Add(..) | Effect::While(..) => false,
    }
}

fn skill_worth(view: &View, skill: Handle<Skill>) -> f32 {
    let uses_a_floor = match skill.recharge {
        Recharge::Kill => 8.0,
        Recharge::Dodge => 5.5,
        Recharge::Room => 3.0 * skill.charges as f32,
    };
    let each = blast_worth(view, skill.blast)
        + 0.4 * skill.reach as f32
        + if skill.quick { 2.0 } else { 0.0 };
    uses_a_floor * floors_to_go(view) * each
}

/// Its reward, less what it makes harder.
fn theme_worth(view: &View, theme: Handle<Theme>) -> f32 {
    let effects: f32 = theme
        .effects
        .iter()
        .map(|effect| effect_worth(view, *effect))
        .sum();
    let station = theme.reward.and_then(|room| room.get().station.as_ref());
    let of_stock = |stock: &Stock| match *stock {
        Stock::Boons(_) | Stock::Trial(_) => 25.0 * floors_to_go(view),
        Stock::Weapons(_) => 12.0 * floors_to_go(view),
        Stock::Service(service) => worth(view, Good::Service(service)),
        Stock::Skills(_) | Stock::Leave => 0.0,
    };
    let best = station
        .iter()
        .flat_map(|station| &station.stock)
        .map(of_stock)
        .fold(20.0, f32::max);
    best + effects / floors_to_go(view)
}

fn blast_worth(view: &View, blast: Blast) -> f32 {
    let blow = view.hero.damage as f32;
    let victims = match blast.area {
        Area::Spot => 1.0,
        Area::Cross | Area::Ahead(_) => 1.2,
        Area::Square | Area::Rays => 1.5,
        Area::Room => 4.0,
    };
    let laid = blast
        .lays
        .map_or(0.0, |terrain| 1.0 + 0.4 * terrain.damage() as f32);
    let moves = 0.5 * blow * f32::from(blast.push != 0) + blow * f32::from(blast.stuns);
    let damage = blast.damage as f32 + blow * blast.weapon as f32 / 100.0 + moves + laid;
    victims * damage * DAMAGE / times_a_floor(Trigger::Hit)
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
        Stat::Reach | Stat::Force | Stat::Choices => 10.0,
        Stat::Charges => 6.0 * CHARGE,
        Stat::Quick => 45.0,
        Stat::GroundDamage | Stat::Crossfire => 0.12,
        Stat::Fireproof | Stat::Surefoot | Stat::Anchored => 6.0,
        Stat::Rusted | Stat::Recovery => -DAMAGE,
        Stat::Fuse => 2.0,
        Stat::Sight => 1.0,
        Stat::EnemySight => -1.0,
    };
    each_floor * floors_to_go(view)
}

fn likelihood(condition: Condition) -> f32 {
    match condition {
        Condition::Fighting => 1.0,
        Condition::Rested => 0.7,
        Condition::Using(_) => 0.45,
        Condition::Moved | Condition::Holding(..=99) | Condition::TargetUnhurt => 0.5,
        Condition::TargetFelled
        | Condition::TargetBleeding
        | Condition::TargetAfflicted
        | Condition::TargetWounded => 0.35,
        _ => 0.25,
    }
}

fn times_a_floor(trigger: Trigger) -> f32 {
    match trigger {
        Trigger::Taken | Trigger::Arrive | Trigger::Drink => 1.0,
        Trigger::Hit | Trigger::Step => 36.0,
        Trigger::Every(blows) => 36.0 / blows as f32,
        Trigger::Kill => 16.0,
        Trigger::Opening | Trigger::Dodge => 12.0,
        Trigger::Wait | Trigger::Hurt => 8.0,
        Trigger::Skill => 14.0,
        Trigger::Enter | Trigger::Clear | Trigger::Pushed | Trigger::Crossfire => 4.0,
        Trigger::Slam => 2.5,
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
        Deed::Blast(_, blast) => 0.6 * blast_worth(view, blast),
        Deed::Scatter(terrain, count) => {
            0.5 * one_damage * (terrain.damage() * i32::from(count)) as f32
        }
        Deed::Recharge => 0.4 * CHARGE,
        Deed::Haste => HEALTH * 1.5,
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
