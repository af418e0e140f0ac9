//! Crypt's part in a [review](engine::review): its turns as a skirmish, and its best moments.

use engine::review::skirmish::{self, Skirmish, Turn};
use engine::review::{FULL_WEIGHT, Kind, Verdict, Vitals};
use grid::{BitGrid, Point};

use crate::rules::{Action, Crypt, Event, Wound, bearing};

pub fn judge(known: &Crypt, action: Action) -> Option<Verdict<Action>> {
    let verdict = skirmish::judge(known, &action)?;
    // With nobody in sight, walking over bad ground may be the only way on.
    let is_needed = match action {
        Action::Move(dir) if known.floor.enemies.is_empty() => {
            !can_go_round(known, known.hero.at.step(dir))
        }
        _ => false,
    };
    (!is_needed || verdict.weight == FULL_WEIGHT).then_some(verdict)
}

fn can_go_round(known: &Crypt, bad: Point) -> bool {
    let is_safe = |at: Point| {
        let is_shunned = known
            .terrain_at(at)
            .is_some_and(|ground| ground.is_shunned());
        at != bad && known.floor.tile(at).is_walkable() && !is_shunned
    };
    let cells = &known.floor.cells;
    let mut reached = BitGrid::new(cells.width(), cells.height());
    grid::reachable(known.hero.at, is_safe, &mut reached);
    let mut beyond = bad.neighbours().into_iter().filter(|at| is_safe(*at));
    beyond.all(|at| reached.contains(at))
}

impl Skirmish for Crypt {
    fn turn(&self, action: &Action) -> Option<Turn<Self>> {
        let after = self.after(*action)?;
        let has = |test: fn(&Event) -> bool| after.events.iter().any(test);
        let is_fatal = has(|event| matches!(event, Event::Died | Event::Revived));
        let has_fled = has(|event| matches!(event, Event::BandRegrouped));
        let is_quick = after.ledger.turns == self.ledger.turns && after.ending.is_none();
        let is_shopping = is_quick && matches!(action, Action::Move(_));
        let harm = (after.ledger.damage_taken - self.ledger.damage_taken).unsigned_abs();
        (!is_shopping && !has_fled).then_some(Turn {
            after,
            harm,
            is_fatal,
            is_quick,
        })
    }

    fn can_follow(&self, first: &Action, next: &Action) -> bool {
        let is_skill = |action: &Action| matches!(action, Action::Skill { .. });
        !(is_skill(first) && is_skill(next))
    }

    fn assets(&self) -> Vec<i32> {
        let (hero, ledger) = (&self.hero, &self.ledger);
        let foes = self.floor.enemies.iter().map(|enemy| enemy.health.max(0));
        vec![
            -foes.sum::<i32>(),
            ledger.kills,
            hero.health + ledger.damage_taken,
            hero.potions,
            hero.gold,
            hero.ward,
            -hero.poison,
            hero.skills.iter().map(|slot| slot.charges).sum(),
        ]
    }

    fn most_health(&self) -> u32 {
        self.hero.max_health.unsigned_abs()
    }

    fn doing(&self, action: &Action) -> String {
        let name_at = |at: Point| Some(&self.floor.enemies[self.floor.enemy_at(at)?].kind.name);
        match *action {
            Action::Move(dir) => match name_at(self.hero.at.step(dir)) {
                Some(name) => format!("striking the {name} to the {dir}"),
                None => format!("moving {dir}"),
            },
            Action::Skill { slot, at } => {
                let skill = &self.hero.skills[usize::from(slot)].skill.name;
                format!("using {skill} ({})", bearing(self.hero.at, at))
            }
            Action::Drink => "drinking a potion".to_owned(),
            Action::Wait | Action::Choose(_) => "waiting".to_owned(),
        }
    }
}

pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
    let (mut kills, mut by_ground) = (0, 0);
    for (index, event) in events.iter().enumerate() {
        let Event::EnemyDied { foe } = event else {
            continue;
        };
        let last_wound = events[..index].iter().rev().find_map(|event| match event {
            Event::EnemyHurt {
                foe: hurt, wound, ..
            } if hurt.id == foe.id => Some(*wound),
            _ => None,
        });
        kills += u32::from(last_wound != Some(Wound::Dismissed));
        by_ground += u32::from(matches!(
            last_wound,
            Some(Wound::Ground(_) | Wound::Fall | Wound::FriendlyFire)
        ));
    }
    let (topic, text) = match (kills, by_ground) {
        (0, _) | (1, 0) => return None,
        (1, _) => (
            "Clean hands",
            "You left a kill to the ground or to another enemy.".to_owned(),
        ),
        _ => ("A sweep", format!("{kills} enemies fell in one turn.")),
    };
    Some(Verdict::remark(
        Kind::Best,
        topic,
        30 * kills + 10 * by_ground,
        text,
    ))
}

pub fn vitals(crypt: &Crypt) -> Vitals {
    let mut enemies = crypt.floor.enemies.iter();
    let faces_boss =
        enemies.any(|enemy| enemy.kind.is_boss() && crypt.floor.visible.contains(enemy.at));
    Vitals::health(crypt.hero.health, faces_boss)
}
