//! What a card would do. The rules, the bots and the screen's preview all ask here.

use grid::{BitGrid, Grid, Point, Rect, cast_sight};

use super::action::Refusal;
use super::enemy::{Enemy, EnemyId};
use super::hero::Hero;
use super::tile::Tile;
use crate::content::{Aim, Area, Card, Effect};

/// How far a chain jumps, in steps.
const JUMP: i32 = 3;
/// From further than this, a veiled enemy takes 1.
const VEIL: i32 = 2;

/// The part of the dungeon that a card can touch, which is what the hero sees.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub map: &'a Grid<Tile>,
    pub visible: &'a BitGrid,
    pub hero: &'a Hero,
    pub enemies: &'a [Enemy],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The tiles struck, in order.
    pub tiles: Vec<Point>,
    pub hits: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub enemy: EnemyId,
    pub at: Point,
    pub damage: i32,
    pub is_combo: bool,
    pub kills: bool,
}

impl<'a> Field<'a> {
    pub fn enemy_at(self, at: Point) -> Option<&'a Enemy> {
        self.seen().find(|enemy| enemy.at == at)
    }

    /// The tiles that a card can be aimed at, whether or not anything is there to hit.
    pub fn reach(self, card: Card) -> Vec<Point> {
        let square = Rect::around(self.hero.at, card.range()).points();
        let can_aim = |at: &Point| *at != self.hero.at && self.check_reach(card, *at).is_ok();
        let is_clear = |at: &Point| !self.map[*at].is_opaque() || self.map[*at].is_locked();
        square.filter(can_aim).filter(is_clear).collect()
    }

    /// Every way to play a card, with what it would do.
    pub fn plays(self, card: Card) -> Vec<(Option<Point>, Forecast)> {
        let targets: Vec<Option<Point>> = match card.kind().aim {
            Aim::Hero => vec![None],
            Aim::Enemy => self.seen().map(|enemy| Some(enemy.at)).collect(),
            _ => self.reach(card).into_iter().map(Some).collect(),
        };
        let play = |target| Some((target, self.forecast(card, target).ok()?));
        targets.into_iter().filter_map(play).collect()
    }

    pub fn forecast(self, card: Card, target: Option<Point>) -> Result<Forecast, Refusal> {
        let centre = self.check_target(card, target)?;
        let tiles = self.area(card, centre);
        let struck = tiles.iter().filter_map(|at| self.enemy_at(*at));
        let from = if card.kind().aim == Aim::Landing {
            centre
        } else {
            self.hero.at
        };
        let hits: Vec<Hit> = struck.map(|enemy| self.hit(card, from, enemy)).collect();
        if hits.is_empty() && card.damage() > 0 && card.kind().aim != Aim::Landing {
            return Err(Refusal::NoEnemy);
        }
        Ok(Forecast { tiles, hits })
    }

    /// The tiles within `radius` of `centre` that no wall shelters from it.
    pub(crate) fn disc(map: &Grid<Tile>, centre: Point, radius: i32) -> Vec<Point> {
        let is_opaque = |at| map.get(at).is_none_or(|tile| tile.is_opaque());
        let mut lit = BitGrid::new(map.width(), map.height());
        cast_sight(centre, radius, is_opaque, &mut lit);
        lit.iter().filter(|at| !is_opaque(*at)).collect()
    }

    fn seen(self) -> impl Iterator<Item = &'a Enemy> {
        (self.enemies.iter()).filter(move |enemy| self.visible.contains(enemy.at))
    }

    fn check_reach(self, card: Card, at: Point) -> Result<(), Refusal> {
        let is_line = matches!(card.kind().area, Area::Line);
        if !self.visible.contains(at) {
            Err(Refusal::OutOfSight)
        } else if self.hero.at.steps_to(at) > card.range() {
            Err(Refusal::OutOfRange)
        } else if is_line && self.hero.at.in_line_with(at).is_none() {
            Err(Refusal::NotInLine)
        } else {
            Ok(())
        }
    }

    /// Gives the tile that the card's area is centred on.
    fn check_target(self, card: Card, target: Option<Point>) -> Result<Point, Refusal> {
        let (aim, at) = match (card.kind().aim, target) {
            (Aim::Hero, None) => return Ok(self.hero.at),
            (Aim::Hero, Some(_)) => return Err(Refusal::TakesNoTarget),
            (_, None) => return Err(Refusal::NeedsTarget),
            (aim, Some(at)) => (aim, at),
        };
        self.check_reach(card, at)?;
        let (tile, is_hero) = (self.map[at], at == self.hero.at);
        let is_taken = is_hero || self.enemy_at(at).is_some();
        match aim {
            Aim::Enemy if self.enemy_at(at).is_none() => Err(Refusal::NoEnemy),
            Aim::Ground if tile.is_opaque() || is_hero => Err(Refusal::NoEnemy),
            Aim::Landing if !tile.is_open() || is_taken => Err(Refusal::NoRoom),
            Aim::Lock if !tile.is_locked() => Err(Refusal::NoLock),
            _ => Ok(at),
        }
    }

    fn area(self, card: Card, centre: Point) -> Vec<Point> {
        let mut tiles = match &card.kind().area {
            _ if card.damage() == 0 => Vec::new(),
            Area::Target => vec![centre],
            Area::Disc(radius) => Self::disc(self.map, centre, radius.at(card.level())),
            Area::Line => {
                let dir = self.hero.at.facing(centre);
                let line = (1..=card.range()).map(|steps| self.hero.at.stride(dir, steps));
                line.take_while(|at| !self.map[*at].is_opaque()).collect()
            }
            Area::Chain(jumps) => self.chain(centre, jumps.at(card.level())),
        };
        tiles.retain(|at| self.visible.contains(*at));
        tiles
    }

    fn chain(self, first: Point, jumps: i32) -> Vec<Point> {
        let mut links = vec![first];
        let mut last = first;
        for _ in 0..jumps {
            let clear = Self::disc(self.map, last, JUMP);
            let others = self.seen().map(|enemy| enemy.at);
            let near = others.filter(|at| last.steps_to(*at) <= JUMP && clear.contains(at));
            let fresh = near.filter(|at| !links.contains(at));
            let Some(next) = fresh.min_by_key(|at| last.steps_to(*at)) else {
                break;
            };
            links.push(next);
            last = next;
        }
        links
    }

    fn hit(self, card: Card, from: Point, enemy: &Enemy) -> Hit {
        let mut damage = card.damage() + self.hero.honed + self.hero.might;
        let (mut armour, mut is_combo) = (enemy.armour, false);
        for effect in &card.kind().effects {
            match effect {
                Effect::Pierce => armour = 0,
                Effect::ShieldDamage => {
                    damage += self.hero.shield;
                    is_combo = self.hero.shield > 0;
                }
                Effect::Combo(opening, times) if enemy.gives(*opening) => {
                    damage *= times;
                    is_combo = true;
                }
                _ => {}
            }
        }
        let is_veiled = enemy.breed.veiled && from.steps_to(enemy.at) > VEIL;
        let damage = if is_veiled {
            1
        } else {
            (damage - armour).max(1)
        };
        Hit {
            enemy: enemy.id,
            at: enemy.at,
            damage,
            is_combo: is_combo && !is_veiled,
            kills: damage >= enemy.health,
        }
    }
}
