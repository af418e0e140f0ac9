//! What a mouse or a finger means, on the map and on the cards.

use grid::Point;

use super::context::Controls;
use super::intent::Intent;
use super::travel::Walk;
use crate::rules::Tile;
use crate::view::View;

/// What a dragged card is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Tile(Point),
    Discards,
    Nowhere,
}

/// How a press on a card ended. The press itself raised the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Dropped(Zone),
    Tapped {
        was_raised: bool,
    },
    /// A longer touch only shows the card.
    Held,
}

impl Controls<'_> {
    pub fn tap(self, at: Point) -> Intent {
        let view = self.view;
        if let Some(raised) = self.raised {
            return Intent::PlayOrLower(raised.aimed_at(view, at));
        }
        let is_figure = at == view.hero.at || view.enemy_at(at).is_some();
        match goal_for(view, at) {
            Some(goal) if !is_figure && !self.is_watching => {
                let otherwise = match view.marks.is_empty() {
                    true => "You know no way there.",
                    false => "You know no way there that keeps off the marked tiles.",
                };
                self.set_out(Walk::To(goal), otherwise)
            }
            _ => Intent::Inspect(at),
        }
    }

    /// A long touch or a right click on the map.
    pub fn long_press(self, at: Point) -> Intent {
        match self.raised {
            Some(_) => Intent::Stop,
            None => Intent::Inspect(at),
        }
    }

    /// `None` when the mouse leaves the map.
    pub fn hover(self, at: Option<Point>) -> Intent {
        let view = self.view;
        if let (Some(at), Some(_)) = (at, self.raised) {
            return self.drag(Zone::Tile(at));
        }
        let at = at.filter(|at| view.tile(*at) != Tile::Unknown);
        if at == self.looked_at {
            return Intent::Nothing;
        }
        let goal = at.filter(|at| !view.tile(*at).is_solid());
        let way = goal.map_or_else(Vec::new, |goal| view.path_to(goal));
        Intent::Hover { at, way }
    }

    pub fn drag(self, over: Zone) -> Intent {
        match (self.raised, over) {
            (Some(raised), Zone::Tile(at)) if raised.aimed_at(self.view, at) != raised => {
                Intent::PointAt(at)
            }
            _ => Intent::Nothing,
        }
    }

    pub fn release(self, release: Release) -> Intent {
        let Some(raised) = self.raised else {
            return Intent::Nothing;
        };
        match release {
            // A card that misses goes back to the hand but stays raised, for a click on its target.
            Release::Dropped(Zone::Tile(at)) => Intent::Play(raised.aimed_at(self.view, at)),
            Release::Dropped(Zone::Discards) => Intent::Discard(raised.slot),
            Release::Dropped(Zone::Nowhere) => Intent::Lower,
            Release::Tapped { was_raised: false } | Release::Held => Intent::Nothing,
            Release::Tapped { .. } if raised.needs_target(self.view) => Intent::Lower,
            Release::Tapped { .. } => Intent::Play(raised),
        }
    }

    pub fn tap_discards(self) -> Intent {
        match self.raised {
            Some(raised) => Intent::Discard(raised.slot),
            None => Intent::OpenPiles,
        }
    }
}

/// Where a tap on `at` should lead: there, or if that is in the dark, to the nearest known ground.
fn goal_for(view: &View, at: Point) -> Option<Point> {
    match view.tile(at) {
        Tile::Unknown => view.map.nearest(at, |tile| tile.is_open()),
        tile => (!tile.is_solid()).then_some(at),
    }
}
