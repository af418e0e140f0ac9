//! Aiming a skill: one press raises it, and a second uses it on a target.

use grid::{Dir, Point};
use input::Press;

use super::context::Controls;
use super::intent::{Aim, Intent};
use crate::content::SKILL_SLOTS;
use crate::rules::Action;
use crate::view::View;

impl Aim {
    /// What a screen reader is told: the skill, its target, and the whole result.
    pub fn spoken(self, view: &View) -> String {
        let (Some(held), Some(outlook)) = (
            view.hero.skills.get(usize::from(self.slot)),
            view.outlook(self.action()),
        ) else {
            return String::new();
        };
        let (skill, target) = (&held.skill.name, view.bearing(self.at));
        format!(
            "{skill}, aimed {target}. {} {}",
            outlook.summary(),
            outlook.lines.join(" ")
        )
    }
}

impl Controls<'_> {
    /// A press of a skill's button or number. A second puts the skill away, or uses one that needs no aiming.
    pub fn skill(self, slot: u8) -> Intent {
        if !self.is_playing() {
            return Intent::Halt;
        }
        let hero = self.view.hero.at;
        match self.aim {
            Some(aim) if aim.slot == slot && aim.at == hero => Intent::Act(aim.action()),
            Some(aim) if aim.slot == slot => Intent::Aim(None),
            // With no target, the rules refuse it and say why.
            _ => self
                .raise(slot)
                .unwrap_or(Intent::Act(Action::Skill { slot, at: hero })),
        }
    }

    /// Raises the next skill that has a target; after the last, none. One button can so reach all of them.
    pub(super) fn next_skill(self) -> Intent {
        let first = self.aim.map_or(0, |aim| aim.slot + 1);
        let mut later = first..self.view.hero.skills.len() as u8;
        match later.find_map(|slot| self.raise(slot)) {
            Some(intent) if self.is_playing() => intent,
            _ if self.aim.is_some() => Intent::Aim(None),
            _ => self.skill(0),
        }
    }

    /// It begins on the target that is nearest to an enemy, and then to the hero.
    fn raise(self, slot: u8) -> Option<Intent> {
        let view = self.view;
        let to_an_enemy = |at: Point| view.enemies.iter().map(|enemy| enemy.at.steps_to(at)).min();
        let targets = view.targets(slot).into_iter();
        let at = targets.min_by_key(|at| (to_an_enemy(*at), at.steps_to(view.hero.at)))?;
        Some(Intent::Aim(Some(Aim { slot, at })))
    }

    /// A tap uses the skill there. One on the hero puts it away, and one on no target is refused by the rules.
    pub(super) fn tap_aiming(self, aim: Aim, at: Point) -> Intent {
        if at == self.view.hero.at && !self.view.targets(aim.slot).contains(&at) {
            return Intent::Aim(None);
        }
        Intent::Act(Aim { at, ..aim }.action())
    }

    /// Shows the result at another target, if `at` is one.
    pub(super) fn point_aim(self, aim: Aim, at: Point) -> Option<Intent> {
        let is_target = self.view.targets(aim.slot).contains(&at);
        is_target.then_some(Intent::Aim(Some(Aim { at, ..aim })))
    }

    /// To the nearest target that lies that way, keeping to the row or column where it can.
    pub(super) fn turn_aim(self, aim: Aim, dir: Dir) -> Intent {
        let way = dir.offset();
        let distance = |at: Point| {
            let offset = at - aim.at;
            let along = offset.x * way.x + offset.y * way.y;
            let aside = at.steps_to(aim.at) - along;
            // A target straight out from the hero is the one meant, where there are few.
            let is_off_line = self.view.hero.at.in_line_with(at) != Some(dir);
            (along > 0).then_some((aside > 0, is_off_line && aside > 0, along + aside))
        };
        let targets = self.view.targets(aim.slot).into_iter();
        let nearest = targets.filter_map(|at| Some((distance(at)?, at))).min();
        nearest.map_or(Intent::Ignore, |(_, at)| {
            Intent::Aim(Some(Aim { at, ..aim }))
        })
    }

    pub(super) fn aim_by_key(self, press: &Press) -> Option<Intent> {
        let has_skills =
            !self.view.hero.skills.is_empty() && !self.is_watching && self.view.offer.is_none();
        let intent = match (self.aim, press.arrow(), press.index()) {
            _ if !has_skills => return None,
            (Some(aim), Some(arrow), _) => return Some(self.turn_aim(aim, arrow.into())),
            (_, _, Some(slot @ 0..SKILL_SLOTS)) => self.skill(slot as u8),
            _ if press.key == "f" => self.next_skill(),
            (Some(aim), ..) if press.confirms() => Intent::Act(aim.action()),
            (Some(_), ..) if press.cancels() => Intent::Aim(None),
            _ => return None,
        };
        Some(if press.repeat { Intent::Ignore } else { intent })
    }
}
