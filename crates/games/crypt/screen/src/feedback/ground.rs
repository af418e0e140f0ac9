//! Skills, the ground and rooms.

use crypt::content::{Element, Motion, Skill};
use crypt::{Event, Gait};
use grid::Point;
use ui::feel::{self, Beat};
use ui::map::{Cue, Stamp};

use super::{DUST, EMBERS, Feedback, MAGIC, SPARKS};
use crate::scene::HERO;

/// More boons than this in one turn would be a blur.
const MOST_BOONS_SHOWN: usize = 3;

impl Feedback {
    pub(super) fn ground(&mut self, event: &Event) {
        let hero = self.hero;
        match *event {
            Event::SkillUsed { skill, from, at } => self.skill(&skill, from, at),
            Event::SkillLearned { skill } => {
                self.sparkle(hero, MAGIC);
                self.fly(
                    &skill.get().sprite,
                    hero,
                    self.pockets.skills[self.pockets.skills.len() - 1],
                    0.0,
                );
            }
            Event::Recharged { slot, skill } => {
                self.fly(
                    &skill.get().sprite,
                    hero,
                    self.pockets.skills[usize::from(slot)],
                    0.0,
                );
            }
            Event::Triggered { boon }
                if !self.shown.contains(&boon) && self.shown.len() < MOST_BOONS_SHOWN =>
            {
                self.shown.push(boon);
                self.fly(
                    &boon.get().sprite,
                    hero,
                    self.pockets.boons,
                    self.shown.len() as f64,
                );
            }
            Event::Hasted => self.write(hero, "Again!", "cyan"),
            Event::Unmoved { foe } => self.write(foe.at, "Too heavy", "silver"),
            Event::EnemyMoved {
                foe,
                to,
                gait: Gait::Pushed,
            } => self.burst(to, foe.at, DUST, 5),
            Event::HeroPushed { from, to } => self.burst(to, from, DUST, 5),
            Event::Blasted {
                ref tiles, element, ..
            } => self.blast(tiles, element),
            Event::Laid { at, terrain } => {
                let colours = if terrain.burns > 0 { EMBERS } else { DUST };
                self.cue(Cue::Rise {
                    at,
                    colours,
                    count: 5,
                });
            }
            Event::Rolled { from, to, .. } => {
                self.cue(Cue::Missile {
                    from,
                    to,
                    colour: "tan",
                });
                self.next_moment();
            }
            Event::SetOff { at, .. } => {
                self.burst(at, at, &["stone", "tan", "silver"], 24);
                self.shake(hero, at, 3.0);
            }
            Event::Tore { at, .. } => self.burst(at, at, &["white", "silver"], 12),
            Event::BandWoke { is_sealed: true } => self.shake(hero, hero, 2.0),
            Event::RoomCleared => {
                self.cue_after(self.delay() + feel::millis(Beat::Recoil), Cue::Wash("gold"))
            }
            Event::PrizeLost { at } => {
                self.burst(at, at, EMBERS, 40);
                self.write(at, "Lost", "coral");
            }
            _ => {}
        }
    }

    fn skill(&mut self, skill: &Skill, from: Point, at: Point) {
        match skill.motion {
            Some(Motion::Swap) => {
                self.sparkle(from, MAGIC);
                self.sparkle(at, MAGIC);
            }
            Some(Motion::Leap | Motion::Run) => self.burst(at, from, DUST, 10),
            None if from == at => self.burst(at, at, SPARKS, 24),
            None if from.steps_to(at) == 1 => {
                self.cue(Cue::Lunge(HERO, at));
                self.cue(Cue::Swipe {
                    from,
                    to: at,
                    sprite: Stamp::of("crypt.slash"),
                });
            }
            None => {
                self.cue(Cue::Lunge(HERO, at));
                self.cue(Cue::Missile {
                    from,
                    to: at,
                    colour: colour_of(skill.blast.element),
                });
            }
        }
    }

    fn blast(&mut self, tiles: &[Point], element: Option<Element>) {
        let colour = colour_of(element);
        for &at in tiles {
            self.cue(Cue::Blast(at, colour));
        }
        if let (Some(&at), Some(_)) = (tiles.first(), element) {
            self.cue(Cue::Flare(at, colour));
        }
    }
}

fn colour_of(element: Option<Element>) -> &'static str {
    match element {
        Some(Element::Fire) => "orange",
        Some(Element::Shock) => "cyan",
        None => "cream",
    }
}
