//! What rewards and choices do to the hero.

use engine::content::Handle;

use super::action::Refusal;
use super::event::Event;
use super::state::Descent;
use crate::content::{Badged, Deed, Fortune, Perk, Relic, RelicClass};

impl Descent {
    /// Relics that the hero lacks and could use, in an order that belongs to the node in hand.
    pub(super) fn deal(&self, class: RelicClass, count: usize) -> Vec<Handle<Relic>> {
        let mut deck: Vec<_> = self.ruleset.relics_of(class).collect();
        self.stream("relics").shuffle(&mut deck);
        deck.retain(|relic| !self.hero.holds(*relic) && !self.surplus.contains(relic));
        let held = || self.hero.relics.iter().map(|held| held.get());
        deck.retain(|relic| relic.is_supported_by(held()));
        deck.truncate(count);
        deck
    }

    fn stake(&self) -> i32 {
        self.hero
            .gold
            .min(self.ruleset.tuning.most_stake)
            .cast_signed()
    }

    fn choices(&self, usual: i32) -> i32 {
        (usual + self.hero.perk(Perk::Choices)).max(1)
    }

    /// The health that a deed gives or takes, before the hero's limits.
    fn healing(&self, deed: &Deed) -> i32 {
        match *deed {
            Deed::Health(amount) => amount,
            Deed::Heal(percent) => self.hero.share(percent),
            Deed::Rest(percent) => self.hero.share(percent + self.hero.perk(Perk::Camp)),
            _ => 0,
        }
    }

    pub(super) fn check_deed(
        &self,
        deed: &Deed,
        is_all_that_is_bought: bool,
    ) -> Result<(), Refusal> {
        let hero = &self.hero;
        let is_wasted = hero.health == hero.max_health && self.healing(deed) > 0;
        Err(match deed {
            Deed::Health(amount) if hero.health.saturating_add_signed(*amount) == 0 => {
                Refusal::TooWeak
            }
            Deed::Rest(_) if is_wasted => Refusal::Unhurt,
            Deed::Health(_) | Deed::Heal(_) if is_wasted && is_all_that_is_bought => {
                Refusal::Unhurt
            }
            Deed::Stake(_) if hero.gold == 0 => Refusal::NoStake,
            Deed::Hone if hero.next_weapon(self.ruleset).is_none() => Refusal::BestWeapon,
            Deed::LoseRelic if hero.newest(RelicClass::Relic).is_none() => Refusal::NoRelic,
            Deed::LoseCurse if hero.newest(RelicClass::Cursed).is_none() => Refusal::NoCurse,
            _ => return Ok(()),
        })
    }

    pub(super) fn enact(&mut self, deeds: &[Deed], events: &mut Vec<Event>) {
        for deed in deeds {
            match *deed {
                Deed::Health(_) | Deed::Heal(_) | Deed::Rest(_) => {
                    self.hero.mend(self.healing(deed), events)
                }
                Deed::MaxHealth(amount) => self.hero.grow(amount, events),
                Deed::Gold(amount) => self.hero.earn(amount, events),
                Deed::Stake(times) => self.hero.earn(times * self.stake(), events),
                Deed::Hone => self.bestow(self.hero.next_weapon(self.ruleset), events),
                Deed::Relic => self.bestow(self.deal(RelicClass::Relic, 1).pop(), events),
                Deed::Curse => self.bestow(self.deal(RelicClass::Cursed, 1).pop(), events),
                Deed::Grant(relic) => self.hero.gain(relic, events),
                Deed::Pick(count) => self.set_aside(RelicClass::Relic, count, events),
                Deed::PickCurse(count) => self.set_aside(RelicClass::Cursed, count, events),
                Deed::LoseRelic => self.forfeit(RelicClass::Relic, events),
                Deed::LoseCurse => self.forfeit(RelicClass::Cursed, events),
                Deed::Picks(count) => {
                    self.hero.picks += count;
                    events.push(Event::Picks(count));
                }
                Deed::Strike => self.strikes += 1,
                Deed::Sequel(site) => {
                    if self.map.foretell(site, self.path.len(), self.ways_on()) {
                        events.push(Event::Foretold(site.badge()));
                    }
                }
                Deed::Vase(fortune) => {
                    self.ledger.doubled |= fortune == Fortune::Doubled;
                    events.push(Event::Wagered(fortune));
                }
            }
        }
    }

    /// Where there is nothing left to give, gold makes up for it.
    fn bestow(&mut self, relic: Option<Handle<Relic>>, events: &mut Vec<Event>) {
        match relic {
            Some(relic) => self.acquire(relic, events),
            None => self.hero.earn(self.ruleset.tuning.consolation, events),
        }
    }

    fn set_aside(&mut self, class: RelicClass, count: i32, events: &mut Vec<Event>) {
        self.spoils = self.deal(class, self.choices(count) as usize);
        if self.spoils.is_empty() {
            self.bestow(None, events);
        }
    }

    fn forfeit(&mut self, class: RelicClass, events: &mut Vec<Event>) {
        if let Some(relic) = self.hero.newest(class) {
            self.hero.lose(relic, events);
        }
    }
}
