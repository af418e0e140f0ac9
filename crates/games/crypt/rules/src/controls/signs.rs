//! What is written over the map: the cost of each move, a skill's targets, and the result of the action in view.

use engine::content::Handle;
use engine::{Target, Verb};
use grid::Point;

use super::intent::Aim;
use crate::content::Terrain;
use crate::rules::Action;
use crate::view::{Outlook, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The health that acting on this tile would cost.
    Cost {
        at: Point,
        health: i32,
        is_fatal: bool,
    },
    /// A skill could be used here.
    Target {
        at: Point,
        is_aimed: bool,
    },
    /// Using it here would kill so many.
    Kills {
        at: Point,
        count: usize,
    },
    Swept(Point),
    Laid(Point, Handle<Terrain>),
    /// Somebody or something would be moved. `sprite` is an enemy's or the hero's.
    Moved {
        from: Point,
        to: Point,
        sprite: Option<&'static str>,
    },
    Damage {
        at: Point,
        amount: i32,
    },
    Stunned(Point),
    Dies(Point),
    /// The turns that a prize or a fugitive has left.
    Fuse {
        at: Point,
        turns: i32,
    },
}

/// `pointed` is the tile that is being inspected, if any.
pub fn signs(view: &View, aim: Option<Aim>, pointed: Option<Point>) -> Vec<Sign> {
    let mut signs = Vec::new();
    if view.hero.health == 0 {
        return signs;
    }
    signs.extend(view.prize.map(|prize| Sign::Fuse {
        at: prize.at,
        turns: prize.turns,
    }));
    for enemy in &view.enemies {
        signs.extend(enemy.escapes_in().map(|turns| Sign::Fuse {
            at: enemy.at,
            turns,
        }));
    }
    if let Some(aim) = aim {
        add_targets(view, aim, &mut signs);
        return signs;
    }
    let beside = pointed.filter(|at| at.steps_to(view.hero.at) == 1 && view.arena.is_some());
    if let Some(outlook) = beside.and_then(|at| view.outlook(Action::Move(view.hero.at.facing(at))))
    {
        add_result(view, &outlook, &mut signs);
    }
    // A row of noughts says something only when some move would hurt.
    if view.costs.iter().any(|cost| cost.struck) {
        let moves = view
            .costs
            .iter()
            .filter(|cost| cost.action != Action::Drink);
        signs.extend(moves.map(|cost| Sign::Cost {
            at: cost.at,
            health: cost.health,
            is_fatal: cost.fatal,
        }));
    }
    signs
}

/// While a journey's relic is aimed, these take the place of all others.
pub fn relic_signs(view: &View, verb: Verb, targets: &[Target], focused: u32) -> Vec<Sign> {
    let mut signs = Vec::new();
    for target in targets {
        let Some(at) = view.tile_of_target(target.id) else {
            continue;
        };
        let is_aimed = target.id == focused;
        signs.push(Sign::Target { at, is_aimed });
        if is_aimed && verb == Verb::Destroy {
            signs.push(Sign::Dies(at));
        }
    }
    signs
}

fn add_targets(view: &View, aim: Aim, signs: &mut Vec<Sign>) {
    let mut digests = Vec::new();
    for at in view.targets(aim.slot) {
        let is_aimed = at == aim.at;
        signs.push(Sign::Target { at, is_aimed });
        let Some(outlook) = view.outlook(Aim { at, ..aim }.action()) else {
            continue;
        };
        if is_aimed {
            add_result(view, &outlook, signs);
        } else if outlook.kills() > 0 {
            digests.push(Sign::Kills {
                at,
                count: outlook.kills(),
            });
        }
        if outlook.cost > 0 {
            digests.push(Sign::Cost {
                at,
                health: outlook.cost,
                is_fatal: outlook.is_fatal,
            });
        }
    }
    signs.append(&mut digests);
}

fn add_result(view: &View, outlook: &Outlook, signs: &mut Vec<Sign>) {
    signs.extend(outlook.swept.iter().copied().map(Sign::Swept));
    signs.extend(
        outlook
            .laid
            .iter()
            .map(|(at, terrain)| Sign::Laid(*at, *terrain)),
    );
    signs.extend(outlook.rolls.iter().map(|&(from, to)| Sign::Moved {
        from,
        to,
        sprite: None,
    }));
    if outlook.hero_ends_at.steps_to(view.hero.at) > 0 {
        let sprite = Some(view.hero.sprite());
        signs.push(Sign::Moved {
            from: view.hero.at,
            to: outlook.hero_ends_at,
            sprite,
        });
    }
    for fate in &outlook.fates {
        if let Some(to) = fate.moved_to {
            let sprite = view.enemy_at(fate.at).map(|enemy| enemy.sprite());
            signs.push(Sign::Moved {
                from: fate.at,
                to,
                sprite,
            });
        }
        if fate.dies {
            signs.push(Sign::Dies(fate.at));
            continue;
        }
        if fate.is_stunned {
            signs.push(Sign::Stunned(fate.at));
        }
        if fate.damage > 0 {
            signs.push(Sign::Damage {
                at: fate.at,
                amount: fate.damage,
            });
        }
    }
}
