//! Choices of reward: finds, stations, prizes and the stairs.

use engine::Stream;
use engine::content::Handle;
use grid::Point;

use super::action::Refusal;
use super::event::Event;
use super::generate::themes_of;
use super::state::Crypt;
use super::wares::{Good, Offer, Source, Ware};
use crate::content::{Boon, Effect, Stat, Tile, Trigger, Weapon, percent_of};

/// Offered when there are no boons left.
const CONSOLATION: i32 = 40;
/// The boons to choose from after a gauntlet or a boss, and in a room's prize.
const TRIAL_BOONS: u8 = 3;
const PRIZE_BOONS: u8 = 2;

impl Crypt {
    pub(crate) fn price_of(&self, ware: Ware) -> i32 {
        percent_of(ware.price, 100 + self.stat(Stat::Prices))
    }

    pub(super) fn check_choice(&self, offer: &Offer, card: u8) -> Result<(), Refusal> {
        let ware = offer
            .wares
            .get(usize::from(card))
            .ok_or(Refusal::NoSuchChoice)?;
        match self.price_of(*ware) - self.hero.gold {
            lacking @ 1.. => Err(Refusal::TooDear(lacking)),
            _ => Ok(()),
        }
    }

    pub(super) fn open_offer(&mut self, source: Source, mut wares: Vec<Ware>) {
        // A merchant's stock may hold a boon that has since been gained elsewhere.
        wares.retain(
            |ware| !matches!(ware.good, Good::Boon(boon) if self.hero.boons.contains(&boon)),
        );
        if wares.is_empty() {
            wares.push(Ware::gift(Good::Gold(CONSOLATION)));
        }
        for ware in &wares {
            match ware.good {
                Good::Boon(boon) => self.ledger.boons.insert(boon),
                Good::Weapon(weapon) => self.ledger.weapons.insert(weapon.kind),
                Good::Skill(skill) => self.ledger.skills.insert(skill),
                _ => {}
            }
        }
        self.offers.push(Offer { source, wares });
        self.tell(Event::OfferOpened);
    }

    pub(super) fn offer_find(&mut self, weapon: Weapon) {
        self.open_offer(
            Source::Find(weapon),
            vec![
                Ware::gift(Good::Weapon(weapon)),
                Ware::gift(Good::Sell(weapon)),
            ],
        );
    }

    pub(super) fn visit_station(&mut self, at: Point) {
        let Some(site) = self.floor.site_at(at) else {
            return;
        };
        let Some(station) = &self.floor.sites[site].room.kind.get().station else {
            return;
        };
        if self.floor.tile(at) == Tile::Station {
            self.floor.set_tile(at, Tile::VisitedStation);
            self.floor.sites[site].wares = self.draw_stock(station, site);
            for deed in &station.deeds {
                self.enact(*deed, None);
            }
        }
        self.open_offer(
            Source::Station { at, station },
            self.floor.sites[site].wares.clone(),
        );
    }

    pub(super) fn offer_themes(&mut self) {
        let themes = themes_of(self.ruleset, self.seed, self.floor.number + 1);
        let goods = themes.map(Good::Theme).into_iter().chain([Good::Leave]);
        self.open_offer(Source::Stairs, goods.map(Ware::gift).collect());
    }

    pub(super) fn reward_trial(&mut self) {
        self.ledger.trials += 1;
        self.tell(Event::TrialWon);
        self.offer_boons(Source::Trial, TRIAL_BOONS, self.stream_for("prize", 0));
    }

    pub(super) fn reward_boss(&mut self) {
        self.offer_boons(Source::Boss, TRIAL_BOONS, self.stream_for("boss", 0));
    }

    pub(super) fn reward_prize(&mut self, at: Point) {
        self.ledger.prizes += 1;
        let site = self.floor.site_at(at).unwrap_or(0);
        self.offer_boons(
            Source::Prize,
            PRIZE_BOONS,
            self.stream_for("reliquary", site),
        );
    }

    fn offer_boons(&mut self, source: Source, count: u8, mut stream: Stream) {
        let boons = self.draw_boons(count, &mut stream);
        self.open_offer(source, boons.into_iter().map(Ware::gift).collect());
    }

    pub(super) fn choose(&mut self, card: u8) {
        let Offer { source, mut wares } = self.offers.remove(0);
        let ware = wares.remove(card.into());
        if ware.good == Good::Leave {
            return;
        }
        let amount = self.price_of(ware);
        if amount > 0 {
            self.hero.gold -= amount;
            self.ledger.spent += amount;
            self.tell(Event::Paid { amount });
        }
        if let Source::Station { at, station } = source
            && let Some(site) = self.floor.site_at(at)
        {
            if station.shop && wares.iter().any(|ware| ware.good != Good::Leave) {
                self.floor.sites[site].wares.clone_from(&wares);
                self.offers.insert(0, Offer { source, wares });
            } else {
                self.floor.set_tile(at, Tile::SpentStation);
            }
        }
        self.receive(ware.good);
    }

    pub(crate) fn receive(&mut self, good: Good) {
        match good {
            Good::Boon(boon) => self.take_boon(boon),
            Good::Weapon(weapon) => {
                let old = std::mem::replace(&mut self.hero.weapon, weapon);
                self.hero.winded = false;
                self.refresh_traits();
                self.tell(Event::Equipped { weapon });
                self.gain_gold(self.hero.at, old.value());
            }
            Good::Sell(weapon) => self.gain_gold(self.hero.at, weapon.value()),
            Good::Service(service) => {
                self.tell(Event::Served { service });
                for deed in &service.deeds {
                    self.enact(*deed, None);
                }
            }
            Good::Gold(amount) => self.gain_gold(self.hero.at, amount),
            Good::Trial(champions) => self.begin_trial(champions),
            Good::Skill(skill) => self.learn(skill),
            Good::Theme(theme) => self.descend(theme),
            Good::Leave => {}
        }
        self.look();
    }

    fn take_boon(&mut self, boon: Handle<Boon>) {
        // A prize may be waiting behind another offer that held the same boon.
        let waiting = self
            .offers
            .iter_mut()
            .filter(|offer| matches!(offer.source, Source::Prize | Source::Boss));
        for ware in waiting.flat_map(|offer| &mut offer.wares) {
            if ware.good == Good::Boon(boon) {
                *ware = Ware::gift(Good::Gold(CONSOLATION));
            }
        }
        self.hero.boons.push(boon);
        self.refresh_traits();
        self.tell(Event::BoonTaken { boon });
        self.backdate(boon);
        for effect in &boon.effects {
            if let Effect::On(Trigger::Taken, deed) = effect {
                self.enact(*deed, None);
            }
        }
    }
}
