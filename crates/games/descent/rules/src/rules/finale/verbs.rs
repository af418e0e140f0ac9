//! What relics can do in the finale, and wait for.

use engine::{Moment, Target, Verb};
use grid::Point;

use super::arena::Position;
use super::event::{Event, tile_name};
use super::search::Line;
use super::state::Finale;
use crate::content::finale::{all_tiles, tile_id};

pub const VERBS: &[Verb] = &[
    Verb::Destroy,
    Verb::Reveal,
    Verb::Ward,
    Verb::Redeal,
    Verb::Stall,
    Verb::Heal,
];

pub const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

pub fn moments(events: &[Event]) -> Vec<Moment> {
    let mut moments = Vec::new();
    for event in events {
        match *event {
            Event::Hurt(_) => moments.push(Moment::Harm),
            Event::Warded => moments.push(Moment::Warded),
            Event::RoundBegan => moments.push(Moment::Opening),
            Event::WardenHit {
                is_flawless,
                is_par,
                ..
            } => {
                moments.push(Moment::Clear);
                moments.extend(is_flawless.then_some(Moment::Flawless));
                moments.extend(is_par.then_some(Moment::Feat));
            }
            _ => {}
        }
    }
    moments
}

impl Finale {
    pub(crate) fn targets_of(&self, verb: Verb) -> Result<Vec<Target>, &'static str> {
        let name = match verb {
            Verb::Heal if self.health == 0 => return Err("The fight is over."),
            Verb::Heal if self.health >= self.max_health => return Err("You are at full health."),
            Verb::Heal => "you",
            _ if self.is_over() => return Err("The fight is over."),
            Verb::Destroy => return self.spare_stones(),
            Verb::Reveal if self.attempt.is_revealed => return Err("The way is shown already."),
            Verb::Reveal => "the way to the Warden",
            Verb::Ward => "you",
            Verb::Redeal => "the stones",
            Verb::Stall if self.position.stalled > 0 => return Err("He is held still already."),
            Verb::Stall => "the Warden",
            Verb::Refresh => return Err("Nothing is spent here."),
        };
        let name = name.to_owned();
        Ok(vec![Target { id: 0, name }])
    }

    pub(crate) fn carry_out(&mut self, verb: Verb, target: u32, events: &mut Vec<Event>) {
        match verb {
            Verb::Destroy => {
                if let Some(stone) = all_tiles().find(|tile| tile_id(*tile) == target) {
                    self.position.stones = self.position.stones.without(stone);
                    events.push(Event::Destroyed(stone));
                    self.count_slides(events);
                    self.announce_marks(events);
                }
            }
            Verb::Reveal => {
                self.attempt.is_revealed = true;
                events.push(Event::Revealed);
            }
            Verb::Ward => {
                self.wards += 1;
                events.push(Event::WardGained);
            }
            Verb::Redeal => {
                self.deal();
                self.attempt.slides = 0;
                events.push(Event::Redealt);
                self.announce_marks(events);
            }
            Verb::Stall => {
                self.position.stalled = self.arena.ruleset.stall;
                events.push(Event::Stalled);
            }
            Verb::Heal => {
                self.health = (self.health + 1).min(self.max_health);
                events.push(Event::Healed);
            }
            Verb::Refresh => {}
        }
    }

    /// The stones without which the best line still wins at no greater cost. Those in its way come first.
    fn spare_stones(&self) -> Result<Vec<Target>, &'static str> {
        const NONE: &str = "You need every stone that is left.";
        let line = self.best_line().ok_or(NONE)?;
        let mut spare = Vec::new();
        for stone in self.position.stones.iter() {
            let Some(slides) = self.slides_without(stone, &line) else {
                continue;
            };
            let target = Target {
                id: tile_id(stone),
                name: format!("the stone at {}", tile_name(stone)),
            };
            match slides < self.slides_left {
                true => spare.insert(0, target),
                false => spare.push(target),
            }
        }
        if spare.is_empty() {
            Err(NONE)
        } else {
            Ok(spare)
        }
    }

    /// The slides that `line` makes with `stone` gone, if it still wins with no more blows.
    fn slides_without(&self, stone: Point, line: &Line) -> Option<u8> {
        let mut position = Position {
            stones: self.position.stones.without(stone),
            ..self.position
        };
        let (mut slides, mut blows) = (0, 0);
        for action in &line.moves {
            let turn = self.arena.play(&position, *action).ok()?;
            slides += u8::from(turn.slide.is_some());
            blows += u32::from(turn.is_struck);
            if turn.wins() {
                return (blows <= line.blows).then_some(slides);
            }
            position = turn.after;
        }
        None
    }
}
