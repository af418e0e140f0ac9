//! Choices of reward: finds, stations, the merchant and the gauntlet.

use engine::Stream;
use engine::content::Handle;
use grid::Point;

use super::action::Refusal;
use super::event::Event;
use super::generate::{Spawn, roll_enemy, roll_weapons};
use super::state::Crypt;
use super::wares::{Good, Offer, Source, Ware};
use crate::content::{
    Boon, Effect, EnemyKind, Stat, Station, Stock, Tile, Trigger, Weapon, percent_of,
};

const BOON_PRICE: i32 = 110;
/// A merchant asks this many times what he would pay for a weapon.
const WEAPON_MARKUP: i32 = 3;
/// Prices rise by this percentage for each floor after the first.
const INFLATION: i32 = 12;
/// Offered when there are no boons left.
const CONSOLATION: i32 = 40;
const TRIAL_BOONS: u8 = 3;

fn gift(good: Good) -> Ware {
    Ware { good, price: 0 }
}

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

    fn open_offer(&mut self, source: Source, mut wares: Vec<Ware>) {
        // A merchant's stock may hold a boon that has since been gained elsewhere.
        wares.retain(
            |ware| !matches!(ware.good, Good::Boon(boon) if self.hero.boons.contains(&boon)),
        );
        if wares.is_empty() {
            wares.push(gift(Good::Gold(CONSOLATION)));
        }
        for ware in &wares {
            match ware.good {
                Good::Boon(boon) => self.ledger.boons.insert(boon),
                Good::Weapon(weapon) => self.ledger.weapons.insert(weapon.kind),
                _ => {}
            }
        }
        self.offers.push(Offer { source, wares });
        self.tell(Event::OfferOpened);
    }

    pub(super) fn offer_find(&mut self, weapon: Weapon) {
        self.open_offer(
            Source::Find(weapon),
            vec![gift(Good::Weapon(weapon)), gift(Good::Sell(weapon))],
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
            Source::Station { at, site, station },
            self.floor.sites[site].wares.clone(),
        );
    }

    /// One stream a room, so that the order of visits does not matter.
    fn stream_for(&self, purpose: &str, site: usize) -> Stream {
        self.seed
            .stream(purpose, 100 * self.floor.number as u32 + site as u32)
    }

    fn draw_stock(&self, station: &Station, site: usize) -> Vec<Ware> {
        let mut stream = self.stream_for("stock", site);
        let mut goods = Vec::new();
        for stock in &station.stock {
            match *stock {
                Stock::Boons(count) => goods.extend(self.draw_boons(count, &mut stream)),
                Stock::Weapons(count) => {
                    let weapons = roll_weapons(self.ruleset, self.floor.number, count, &mut stream)
                        .into_iter();
                    goods.extend(weapons.map(|weapon| {
                        Good::Weapon(Weapon {
                            plus: weapon.plus + 1,
                            ..weapon
                        })
                    }));
                }
                Stock::Service(service) => goods.push(Good::Service(service)),
                Stock::Trial(champions) => goods.push(Good::Trial(champions)),
                Stock::Leave => goods.push(Good::Leave),
            }
        }
        let priced = |good| {
            let price = match good {
                Good::Boon(_) => BOON_PRICE,
                Good::Weapon(weapon) => WEAPON_MARKUP * weapon.value(),
                Good::Service(service) => service.price,
                _ => 0,
            };
            Ware {
                good,
                price: percent_of(price, 100 + INFLATION * (self.floor.number - 1)),
            }
        };
        goods
            .into_iter()
            .map(|good| {
                if station.shop {
                    priced(good)
                } else {
                    gift(good)
                }
            })
            .collect()
    }

    fn draw_boons(&self, count: u8, stream: &mut Stream) -> Vec<Good> {
        let mut boons = self.ruleset.boons.as_slice().to_vec();
        stream.shuffle(&mut boons);
        boons.retain(|boon| !self.hero.boons.contains(boon));
        boons
            .into_iter()
            .take(count.into())
            .map(Good::Boon)
            .collect()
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
        if let Source::Station { at, site, station } = source {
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
            Good::Leave => {}
        }
        self.look();
    }

    fn take_boon(&mut self, boon: Handle<Boon>) {
        self.hero.boons.push(boon);
        self.refresh_traits();
        self.tell(Event::BoonTaken { boon });
        for effect in &boon.effects {
            if let Effect::On(Trigger::Taken, deed) = effect {
                self.enact(*deed, None);
            }
        }
    }

    /// Champions rise in the corners of the room, the first of them an elite.
    fn begin_trial(&mut self, champions: u8) {
        let Some(site) = self.floor.site_at(self.hero.at) else {
            return;
        };
        self.tell(Event::TrialBegan);
        let mut stream = self.stream_for("trial", site);
        let grid::Rect { min, max } = self.floor.sites[site].room.area.grown(-1);
        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
        let has_no_disguise = |kind: &EnemyKind| kind.disguise.is_none();
        for rank in 0..usize::from(champions) {
            let Some(kind) = roll_enemy(
                self.ruleset,
                self.floor.number,
                has_no_disguise,
                &mut stream,
            ) else {
                continue;
            };
            let spawn = Spawn {
                elite: rank == 0,
                ..Spawn::awake(kind, corners[rank % corners.len()])
            };
            if let Some(champion) = self.raise(spawn, 2) {
                let champion = &mut self.floor.enemies[champion];
                champion.champion = true;
                champion.flight = 0;
            }
        }
    }

    pub(super) fn reward_trial(&mut self) {
        self.ledger.trials += 1;
        self.tell(Event::TrialWon);
        let boons = self.draw_boons(TRIAL_BOONS, &mut self.stream_for("prize", 0));
        self.open_offer(Source::Trial, boons.into_iter().map(gift).collect());
    }
}
