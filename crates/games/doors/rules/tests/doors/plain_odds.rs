//! The odds by a table over both healths and both wards, with every die enumerated. Slow, and
//! written apart from the game's own calculation.

use doors::{Fighter, Matchup};

/// The chance of each amount of damage from one attack, 0 included.
fn damages(attacker: &Fighter, target: &Fighter) -> Vec<f64> {
    let mut counts = vec![0.0; (2 * attacker.attack + attacker.venom + 1) as usize];
    let second_dice = if attacker.keen { attacker.attack } else { 0 };
    for (first, second) in pairs(attacker.attack, second_dice) {
        let attack = first.max(second);
        for (defence, armour) in pairs(target.defence, target.armour) {
            let mut damage = 0;
            if attack >= defence && attack > armour {
                let factor = if attacker.attack - attack < attacker.brutal {
                    2
                } else {
                    1
                };
                damage = ((attack - armour) * factor + attacker.venom)
                    .min(target.wound_cap.unwrap_or(u32::MAX));
            }
            counts[damage as usize] += 1.0;
        }
    }
    let total: f64 = counts.iter().sum();
    counts.into_iter().map(|count| count / total).collect()
}

fn pairs(one: u32, other: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=one).flat_map(move |first| (0..=other).map(move |second| (first, second)))
}

/// The chance to win, and the health that the hero can expect to lose.
pub fn plain_odds(Matchup { hero, foe }: &Matchup) -> (f64, f64) {
    let firsts = pairs(hero.speed, foe.speed).filter(|(heros, foes)| heros >= foes);
    let first = firsts.count() as f64 / f64::from((hero.speed + 1) * (foe.speed + 1));
    let (dealt, taken) = (damages(hero, foe), damages(foe, hero));
    let moves = first * (1.0 - dealt[0]) + (1.0 - first) * (1.0 - taken[0]);

    // Each side's health and wards make one index.
    let state =
        |health: u32, ward: u32, side: &Fighter| (ward * (side.health + 1) + health) as usize;
    let width = state(foe.health, foe.ward, foe) + 1;
    let mut table = vec![(0.0, 0.0); (state(hero.health, hero.ward, hero) + 1) * width];
    let after = |health: u32, ward: u32, damage: usize, side: &Fighter| match ward {
        0 => state(health.saturating_sub(damage as u32), 0, side),
        _ => state(health, ward - 1, side),
    };
    for (hero_ward, hero_health) in pairs(hero.ward, hero.health).filter(|(_, health)| *health > 0)
    {
        let row = state(hero_health, hero_ward, hero) * width;
        for (foe_ward, foe_health) in pairs(foe.ward, foe.health) {
            let column = state(foe_health, foe_ward, foe);
            if foe_health == 0 || moves == 0.0 {
                table[row + column] = (f64::from(foe_health == 0), f64::from(hero_health));
                continue;
            }
            let mut sum = (0.0, 0.0);
            let mut add = |chance: f64, (win, kept): (f64, f64)| {
                sum = (sum.0 + chance * win, sum.1 + chance * kept)
            };
            for (damage, chance) in dealt.iter().enumerate().skip(1) {
                add(
                    first * chance,
                    table[row + after(foe_health, foe_ward, damage, foe)],
                );
            }
            for (damage, chance) in taken.iter().enumerate().skip(1) {
                add(
                    (1.0 - first) * chance,
                    table[after(hero_health, hero_ward, damage, hero) * width + column],
                );
            }
            table[row + column] = (sum.0 / moves, sum.1 / moves);
        }
    }

    let (mut win, mut kept) = (0.0, 0.0);
    for (heros, foes) in pairs(hero.ambush, foe.ambush) {
        let foe_health = foe.health.saturating_sub(heros);
        let hero_health = if foe_health == 0 {
            hero.health
        } else {
            hero.health.saturating_sub(foes)
        };
        let cell =
            table[state(hero_health, hero.ward, hero) * width + state(foe_health, foe.ward, foe)];
        (win, kept) = (win + cell.0, kept + cell.1);
    }
    let ambushes = f64::from((hero.ambush + 1) * (foe.ambush + 1));
    (win / ambushes, f64::from(hero.health) - kept / ambushes)
}
