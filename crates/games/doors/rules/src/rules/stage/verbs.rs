//! What a journey's relics can do here. A door's id as a target is its place, from 0.

use std::cmp::Reverse;

use engine::{Target, Verb};

use crate::content::Rank;
use crate::rules::event::{Event, StageEvent};
use crate::rules::room::{Door, Foe, Omen};
use crate::rules::state::Doors;

pub const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Redeal,
    Verb::Refresh,
    Verb::Heal,
];

impl Doors {
    pub(crate) fn targets_of(&self, verb: Verb) -> Result<Vec<Target>, &'static str> {
        let bar = self.hero.bar.filter(|_| self.ending.is_none());
        let bar = bar.ok_or("Nothing here answers to it.")?;
        let name = match verb {
            Verb::Destroy => return self.guarded_doors(|_| true),
            Verb::Reveal => return self.guarded_doors(|foe| foe.omen.is_none()),
            Verb::Redeal => self.check_doors_can_change().map(|()| "these doors")?,
            Verb::Refresh if self.hero.used_charms.is_empty() => {
                return Err("No charm of yours has been used.");
            }
            Verb::Refresh => "your used charms",
            Verb::Heal if bar.health >= bar.most => return Err("Your health is full."),
            Verb::Heal | Verb::Ward => "you",
            Verb::Stall => return Err("The doors are waiting for you already."),
        };
        let name = name.to_owned();
        Ok(vec![Target { id: 0, name }])
    }

    pub(crate) fn carry_out(&mut self, verb: Verb, target: u32, events: &mut Vec<Event>) {
        let targets = self.targets_of(verb).unwrap_or_default();
        if !targets.iter().any(|known| known.id == target) {
            return;
        }
        let door = target as u8;
        let foe = self.room.doors.get(usize::from(door)).and_then(Door::foe);
        let event = match (verb, foe.copied(), &mut self.hero.bar) {
            (Verb::Destroy, Some(foe), _) => {
                self.room.doors[usize::from(door)] = Door::Find(foe.prize);
                StageEvent::Destroyed(door, foe.monster)
            }
            (Verb::Reveal, Some(foe), _) => self.foresee(foe, door),
            (Verb::Redeal, ..) => {
                events.push(Event::Stage(StageEvent::Redealt));
                let stream = self.rummage();
                return self.deal(stream, events);
            }
            (Verb::Refresh, ..) => {
                self.hero.ready_charms();
                StageEvent::Readied
            }
            (Verb::Ward, _, Some(bar)) => {
                bar.wards += 1;
                StageEvent::Shielded
            }
            (Verb::Heal, _, Some(bar)) => {
                bar.health += 1;
                StageEvent::Mended
            }
            _ => return,
        };
        events.push(Event::Stage(event));
    }

    /// Rolls the very dice that opening the door would.
    fn foresee(&mut self, mut foe: Foe, door: u8) -> StageEvent {
        let fight = self.foreseen_fight(&foe, door);
        foe.omen = Some(Omen {
            verdict: fight.verdict,
            health_lost: fight.health_lost,
        });
        self.room.doors[usize::from(door)] = Door::Foe(foe);
        StageEvent::Foreseen(door, foe.monster, fight.verdict)
    }

    fn check_doors_can_change(&self) -> Result<(), &'static str> {
        if self.prompt().is_some() {
            Err("It works only while you face the doors.")
        } else if self.location.step >= self.location.boss_step() {
            Err("It has no power in the lair.")
        } else {
            Ok(())
        }
    }

    /// The riskiest first, as it guards the best prize.
    fn guarded_doors(&self, fits: fn(&Foe) -> bool) -> Result<Vec<Target>, &'static str> {
        self.check_doors_can_change()?;
        let doors = (0..).zip(&self.room.doors);
        let mut foes: Vec<(u32, &Foe)> = doors
            .filter_map(|(id, door)| Some((id, door.foe()?)))
            .filter(|(_, foe)| foe.monster.rank != Rank::Boss && fits(foe))
            .collect();
        if foes.is_empty() {
            return Err("No monster here is left for it.");
        }
        foes.sort_by_key(|(_, foe)| Reverse(foe.risk));
        let target = |(id, foe): (u32, &Foe)| Target {
            id,
            name: format!("{} behind door {}", foe.monster.mention(), id + 1),
        };
        Ok(foes.into_iter().map(target).collect())
    }
}
