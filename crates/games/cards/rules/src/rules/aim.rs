//! Where a card can be played, and whom it would hit. It goes by what the hero sees.

use grid::{BitGrid, Point, Rect, cast_sight};

use super::action::Refusal;
use super::punch::Hit;
use super::state::Cards;
use super::tile::Tile;
use crate::content::{Aim, Area, Card, Cast, Effect};

/// How far a bolt jumps, in steps.
const JUMP: i32 = 3;

/// The first thing that a card does. What that sets off is for a preview to tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The tiles struck, in order.
    pub tiles: Vec<Point>,
    pub hits: Vec<Hit>,
    /// Where the hero strikes from, if the card takes them there.
    pub landing: Option<Point>,
}

impl Cards {
    /// The tiles that a card can be aimed at, whether or not anything is there to hit.
    pub(crate) fn reach(&self, card: Card) -> Vec<Point> {
        let square = Rect::around(self.hero.at, card.range()).points();
        let can_aim = |at: &Point| *at != self.hero.at && self.check_reach(card, *at).is_ok();
        let is_clear = |at: &Point| !self.known[*at].is_opaque() || self.known[*at].is_locked();
        square.filter(can_aim).filter(is_clear).collect()
    }

    /// Every legal way to play the card in a slot.
    pub(crate) fn plays(&self, slot: u8) -> Vec<(Option<Point>, Forecast)> {
        let Ok(card) = self.playable_card(slot) else {
            return Vec::new();
        };
        let targets: Vec<Option<Point>> = match card.kind().aim {
            Aim::Hero => vec![None],
            Aim::Enemy => self.seen().map(|enemy| Some(enemy.at)).collect(),
            _ => self.reach(card).into_iter().map(Some).collect(),
        };
        let cast = self.cast(card);
        let play = |target| Some((target, self.forecast(cast, target).ok()?));
        targets.into_iter().filter_map(play).collect()
    }

    pub(crate) fn forecast(&self, cast: Cast, target: Option<Point>) -> Result<Forecast, Refusal> {
        let card = cast.card;
        let centre = self.check_target(card, target)?;
        let landing = self.landing(card, centre)?;
        let tiles = self.area(card, centre);
        let (punch, from) = (self.punch_of(cast), landing.unwrap_or(self.hero.at));
        let struck = tiles.iter().filter_map(|at| self.enemy_at(*at));
        let hits: Vec<Hit> = struck.map(|enemy| self.hit(punch, from, enemy)).collect();
        let gathers =
            card.has(|effect| matches!(effect, Effect::Gather)) && self.piles.loose().count() > 0;
        if hits.is_empty() && card.damage() > 0 && card.kind().aim != Aim::Landing && !gathers {
            return Err(Refusal::NoEnemy);
        }
        Ok(Forecast {
            tiles,
            hits,
            landing,
        })
    }

    /// The tiles within `radius` of `centre` that no wall shelters from it.
    pub(super) fn disc(map: &grid::Grid<Tile>, centre: Point, radius: i32) -> Vec<Point> {
        let is_opaque = |at| map.get(at).is_none_or(|tile| tile.is_opaque());
        let mut lit = BitGrid::new(map.width(), map.height());
        cast_sight(centre, radius, is_opaque, &mut lit);
        lit.iter().filter(|at| !is_opaque(*at)).collect()
    }

    fn check_reach(&self, card: Card, at: Point) -> Result<(), Refusal> {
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
    fn check_target(&self, card: Card, target: Option<Point>) -> Result<Point, Refusal> {
        let (aim, at) = match (card.kind().aim, target) {
            (Aim::Hero, None) => return Ok(self.hero.at),
            (Aim::Hero, Some(_)) => return Err(Refusal::TakesNoTarget),
            (_, None) => return Err(Refusal::NeedsTarget),
            (aim, Some(at)) => (aim, at),
        };
        self.check_reach(card, at)?;
        let tile = self.known[at];
        match aim {
            Aim::Enemy if self.enemy_at(at).is_none() => Err(Refusal::NoEnemy),
            Aim::Ground if tile.is_opaque() || at == self.hero.at => Err(Refusal::NoEnemy),
            Aim::Landing | Aim::Spot if !self.is_free(at) => Err(Refusal::NoRoom),
            Aim::Lock if !tile.is_locked() => Err(Refusal::NoLock),
            _ => Ok(at),
        }
    }

    fn landing(&self, card: Card, target: Point) -> Result<Option<Point>, Refusal> {
        let from = self.hero.at;
        let swaps = card.has(|effect| matches!(effect, Effect::Swap));
        if card.kind().aim == Aim::Landing || swaps && card.kind().aim == Aim::Enemy {
            return Ok(Some(target));
        }
        if !card.has(|effect| matches!(effect, Effect::Charge)) || from.steps_to(target) <= 1 {
            return Ok(None);
        }
        let sides = target.neighbours().into_iter();
        let sides = sides.filter(|at| self.visible.contains(*at) && self.is_free(*at));
        let nearest = sides.min_by_key(|at| at.steps_to(from));
        nearest.map(Some).ok_or(Refusal::NoRoom)
    }

    fn area(&self, card: Card, centre: Point) -> Vec<Point> {
        let (kind, from) = (card.kind(), self.hero.at);
        let mut tiles = match &kind.area {
            _ if card.damage() == 0 => Vec::new(),
            Area::Target if card.has(|effect| matches!(effect, Effect::Splash)) => {
                Self::disc(&self.known, centre, 1)
            }
            Area::Target => vec![centre],
            Area::Disc(radius) => Self::disc(&self.known, centre, radius.at(card.level())),
            Area::Line => {
                let length = match kind.aim {
                    Aim::Landing => from.steps_to(centre),
                    _ => card.range(),
                };
                let line = (1..=length).map(|steps| from.stride(from.facing(centre), steps));
                line.take_while(|at| !self.known[*at].is_opaque()).collect()
            }
            Area::Chain(jumps) => self.arc(centre, jumps.at(card.level())),
            Area::Cards => self.round_lying_cards(),
        };
        tiles.retain(|at| self.visible.contains(*at));
        tiles
    }

    fn round_lying_cards(&self) -> Vec<Point> {
        let discs = (self.piles.loose()).flat_map(|lying| Self::disc(&self.known, lying.at, 1));
        let mut tiles: Vec<Point> = discs.collect();
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    fn arc(&self, first: Point, jumps: i32) -> Vec<Point> {
        let mut links = vec![first];
        let mut last = first;
        for _ in 0..jumps {
            let clear = Self::disc(&self.known, last, JUMP);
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
}
