//! What a stage that is played for tolls takes from the journey, and what it gives back.

use engine::content::Handle;
use engine::{KitPiece, StageExit};

use crate::content::{Item, StageRules};
use crate::rules::event::{Event, StageEvent};
use crate::rules::state::Doors;

impl Doors {
    /// For a lost fight. Outside such a stage there is none.
    pub(in crate::rules) fn pay_toll(&mut self, events: &mut Vec<Event>) {
        let (Some(toll), Some(bar)) = (self.hero.toll(), &mut self.hero.bar) else {
            return;
        };
        if bar.wards > 0 {
            bar.wards -= 1;
            return events.push(Event::Stage(StageEvent::Warded));
        }
        let paid = toll.min(bar.health);
        bar.health -= paid;
        events.push(Event::Stage(StageEvent::Tolled(paid)));
    }

    pub(super) fn exit_after_tolls(&self, rules: &StageRules) -> Option<StageExit> {
        let (stage, cleared) = (self.stage.as_ref()?, self.ending?.is_win());
        let carried = if cleared { self.hero.pot } else { 0 };
        let coins = (self.history.banked + carried).unsigned_abs();
        let gold = coins / u32::from(rules.gold.coins_to_one.get());
        let piece = |charm: Handle<Item>| KitPiece {
            id: charm.id.clone(),
            traits: Vec::new(),
        };
        Some(StageExit {
            health: self.journey_health(),
            gold: gold.min(rules.gold.most.into()) * stage.gold_percent / 100,
            finds: Vec::new(),
            cleared,
            kit: self.hero.charms().map(piece).collect(),
            leaks: carried > 0,
        })
    }
}
