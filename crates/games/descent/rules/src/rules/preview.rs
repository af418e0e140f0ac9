//! What a choice or a reward would do, found by doing it to a copy of the run that holds no secrets.

use std::slice;

use engine::Seed;

use super::event::Event;
use super::result::health_change;
use super::state::{Descent, Location};
use crate::content::{Deed, Kind, Reward, sentence};

impl Descent {
    /// The map is in full view. The seed, the Warden's whim and spoils that are not yet laid out are not.
    pub(crate) fn without_secrets(&self) -> Self {
        let mut copy = self.clone();
        copy.seed = Seed(0);
        copy.map.whim = Kind::ALL;
        if let Some(relic) = self.spoils.first() {
            copy.spoils = copy.deal(relic.class, self.spoils.len());
        }
        if let Location::Stage(stage) = &mut copy.location {
            stage.guest = stage.guest.redacted();
        }
        copy
    }

    /// One outcome of a choice, once its price is paid. Empty if it would change nothing.
    pub(crate) fn outcome_words(&self, price: u32, deeds: &[Deed]) -> String {
        let mut preview = Preview::of(self);
        preview.run.hero.earn(-price.cast_signed(), &mut Vec::new());
        for deed in deeds {
            preview.enact(deed);
        }
        preview.words()
    }

    /// Healing is told by its most, as the wounds that it will meet are not yet known.
    pub(super) fn reward_words(&self, reward: &Reward) -> String {
        let mut preview = Preview::of(self);
        for deed in &reward.deeds {
            match *deed {
                Deed::Health(1..) => preview.clauses.push(format!("up to {}", deed.words())),
                Deed::Heal(_) | Deed::Rest(_) => preview.clauses.push(deed.words()),
                _ => preview.enact(deed),
            }
        }
        preview.words()
    }
}

struct Preview {
    run: Descent,
    health: i32,
    gold: i32,
    /// All else that has changed.
    clauses: Vec<String>,
}

impl Preview {
    fn of(run: &Descent) -> Self {
        Self {
            run: run.without_secrets(),
            health: 0,
            gold: 0,
            clauses: Vec::new(),
        }
    }

    fn enact(&mut self, deed: &Deed) {
        let (hero, mut events) = (self.run.hero.clone(), Vec::new());
        self.run.enact(slice::from_ref(deed), &mut events);
        let spoils = self.run.spoils.len() as i32;
        match (deed, events.first()) {
            // The copy draws another relic than the run will, so nothing that it brings may be told.
            (Deed::Relic | Deed::Curse, Some(Event::Gained(_))) => {
                self.run.hero = hero;
                self.clauses.push(deed.words());
            }
            (Deed::Strike, _) | (Deed::Picks(_) | Deed::Sequel(_), Some(_)) => {
                self.clauses.push(deed.words());
            }
            (Deed::Pick(_), None) => self.clauses.push(Deed::Pick(spoils).words()),
            (Deed::PickCurse(_), None) => self.clauses.push(Deed::PickCurse(spoils).words()),
            _ => {
                self.health += health_change(&events);
                self.gold += self.run.hero.gold.cast_signed() - hero.gold.cast_signed();
                let clauses = events.iter().filter_map(|event| clause(deed, event));
                self.clauses.extend(clauses);
            }
        }
    }

    fn words(self) -> String {
        let health = (self.health != 0).then(|| Deed::Health(self.health).words());
        let gold = (self.gold != 0).then(|| Deed::Gold(self.gold).words());
        sentence(health.into_iter().chain(self.clauses).chain(gold))
    }
}

/// One of the events of `deed`.
fn clause(deed: &Deed, event: &Event) -> Option<String> {
    Some(match (event, deed) {
        (Event::MaxHealth(amount), _) => Deed::MaxHealth(*amount).words(),
        (Event::Gained(weapon), Deed::Hone) => format!("a better weapon ({})", weapon.name),
        (Event::Gained(gift), Deed::Grant(relic)) if gift.id == relic.id => deed.words(),
        (Event::Gained(creed), _) => format!("gain {}", creed.name),
        (Event::Lost(relic), _) => format!("lose {}", relic.name),
        _ => return None,
    })
}
