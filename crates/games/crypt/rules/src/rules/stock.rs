//! Drawing what an offer holds, and who answers a gong.

use engine::Stream;
use engine::content::Handle;
use grid::Point;

use super::event::Event;
use super::generate::{Spawn, roll_band, roll_enemy, roll_weapons};
use super::state::Crypt;
use super::wares::{Good, Ware};
use crate::content::{Boon, EnemyKind, Stat, Station, Stock, Weapon, percent_of};

const BOON_PRICE: i32 = 110;
/// A merchant asks this many times what he would pay for a weapon.
const WEAPON_MARKUP: i32 = 3;
/// Prices rise by this percentage for each floor after the first.
const INFLATION: i32 = 12;
/// A boon's weight in an offer that leans, before the lean.
const USUAL_WEIGHT: u32 = 10;
/// An offer leans no further for more than so many boons of one build.
const MOST_LEANS: usize = 3;

impl Crypt {
    /// One stream a room, so that the order of visits does not matter.
    pub(super) fn stream_for(&self, purpose: &str, site: usize) -> Stream {
        self.seed
            .stream(purpose, 100 * self.floor.number as u32 + site as u32)
    }

    pub(super) fn draw_stock(&self, station: &Station, site: usize) -> Vec<Ware> {
        let goods = self.draw_goods(&station.stock, &mut self.stream_for("stock", site));
        let priced = |good| {
            let price = match good {
                Good::Boon(_) | Good::Skill(_) => BOON_PRICE,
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
                    Ware::gift(good)
                }
            })
            .collect()
    }

    pub(super) fn draw_goods(&self, stocks: &[Stock], stream: &mut Stream) -> Vec<Good> {
        let mut goods = Vec::new();
        for stock in stocks {
            match *stock {
                Stock::Boons(count) => goods.extend(self.draw_boons(count, stream)),
                Stock::Weapons(count) => {
                    let weapons =
                        roll_weapons(self.ruleset, self.floor.number, count, stream).into_iter();
                    goods.extend(weapons.map(|weapon| {
                        Good::Weapon(Weapon {
                            plus: weapon.plus + 1,
                            ..weapon
                        })
                    }));
                }
                Stock::Skills(count) => {
                    let is_new =
                        |skill: &_| self.hero.skills.iter().all(|slot| slot.skill != *skill);
                    let mut skills: Vec<_> = self.ruleset.common_skills().filter(is_new).collect();
                    stream.shuffle(&mut skills);
                    goods.extend(skills.into_iter().take(count.into()).map(Good::Skill));
                }
                Stock::Service(service) => goods.push(Good::Service(service)),
                Stock::Trial(champions) => goods.push(Good::Trial(champions)),
                Stock::Leave => goods.push(Good::Leave),
            }
        }
        goods
    }

    pub(crate) fn draw_boons(&self, count: u8, stream: &mut Stream) -> Vec<Good> {
        let count = (i32::from(count) + self.stat(Stat::Choices)).max(1) as usize;
        if !self.ruleset.builds.is_empty() {
            return self.draw_leaning(count, stream);
        }
        let mut boons = self.ruleset.boons.as_slice().to_vec();
        stream.shuffle(&mut boons);
        boons.retain(|boon| !self.hero.boons.contains(boon));
        boons.into_iter().take(count).map(Good::Boon).collect()
    }

    /// Boons of the builds that are held, and the hero's own, come a little more often.
    fn draw_leaning(&self, count: usize, stream: &mut Stream) -> Vec<Good> {
        let (hero, lean) = (&self.hero, self.ruleset.tuning.fights.lean);
        let is_open = |boon: &Handle<Boon>| {
            !hero.boons.contains(boon)
                && boon.hero.is_none_or(|own| Some(own) == hero.kind)
                && (self.stage.is_none() || boon.suits_a_stage())
        };
        let weighed = |boon: Handle<Boon>| {
            let kin = hero
                .boons
                .iter()
                .filter(|held| held.build.is_some() && held.build == boon.build);
            let leans = kin.count().min(MOST_LEANS) as u32 + u32::from(boon.hero.is_some());
            (boon, USUAL_WEIGHT + lean * leans)
        };
        let mut pool: Vec<_> = self
            .ruleset
            .boons
            .iter()
            .filter(is_open)
            .map(weighed)
            .collect();
        let mut drawn = Vec::new();
        while drawn.len() < count
            && let Some(&(boon, _)) = stream.pick_weighted(&pool, |(_, weight)| *weight)
        {
            pool.retain(|(other, _)| *other != boon);
            drawn.push(Good::Boon(boon));
        }
        drawn
    }

    /// Champions rise in the corners of the room, the first of them an elite.
    pub(super) fn begin_trial(&mut self, champions: u8) {
        let Some(site) = self.floor.site_at(self.hero.at) else {
            return;
        };
        self.tell(Event::TrialBegan);
        let mut stream = self.stream_for("trial", site);
        let grid::Rect { min, max } = self.floor.sites[site].room.area.grown(-1);
        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
        let has_no_disguise = |kind: &EnemyKind| kind.disguise.is_none();
        let plan = self.course.plan(self.floor.number, self.floor.theme);
        let band = roll_band(self.ruleset, self.seed, plan, &[], &mut stream);
        for rank in 0..usize::from(champions) {
            let kind = match band {
                Some(band) => band.members.get(rank).copied(),
                None => roll_enemy(
                    self.ruleset,
                    self.floor.number,
                    has_no_disguise,
                    &mut stream,
                ),
            };
            let Some(kind) = kind else { continue };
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
}
