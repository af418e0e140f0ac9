//! What a journey's relics can wait for here.

use engine::Moment;

use crate::rules::combat::{HALF, Verdict};
use crate::rules::event::{Event, StageEvent};

pub const MOMENTS: &[Moment] = &[
    Moment::Opening,
    Moment::Kill,
    Moment::Clear,
    Moment::Flawless,
    Moment::Harm,
    Moment::Warded,
    Moment::Feat,
];

pub fn moments(events: &[Event]) -> Vec<Moment> {
    // Doors that are dealt again, by an item or by a relic, are no new room.
    let is_same_room = matches!(
        events.first(),
        Some(Event::Used(_) | Event::Stage(StageEvent::Redealt))
    );
    let mut moments = Vec::new();
    for event in events {
        match event {
            Event::Entered(_) if !is_same_room => moments.push(Moment::Opening),
            Event::Fought { fight, .. } if fight.verdict == Verdict::Won => {
                moments.extend([Moment::Kill, Moment::Clear]);
                if fight.health_lost == 0 {
                    moments.push(Moment::Flawless);
                }
                if fight.matchup.chance() < HALF {
                    moments.push(Moment::Feat);
                }
            }
            Event::Stage(StageEvent::Destroyed(..)) => moments.push(Moment::Kill),
            Event::Stage(StageEvent::Tolled(_)) => moments.push(Moment::Harm),
            Event::Stage(StageEvent::Warded) => moments.push(Moment::Warded),
            _ => {}
        }
    }
    moments
}
