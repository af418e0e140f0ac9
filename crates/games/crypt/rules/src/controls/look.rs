//! Inspecting: by hovering, by a tap or long press, or with a cursor moved by keys.

use grid::Point;

use crate::view::{Inspection, View};

/// What is being inspected, and how it was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Hovered(Point),
    Pinned(Point),
    Cursor(Point),
    /// Something in the HUD.
    Described(Inspection),
}

/// What the map marks for a [`Subject`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    pub tile: Option<Point>,
    /// The way that a click or Enter would take, short of the tile itself.
    pub route: Vec<Point>,
    pub is_cursor: bool,
}

impl Subject {
    pub fn tile(&self) -> Option<Point> {
        match *self {
            Self::Hovered(at) | Self::Pinned(at) | Self::Cursor(at) => Some(at),
            Self::Described(_) => None,
        }
    }

    /// `None` for a tile that is unknown.
    pub fn inspection(&self, view: &View) -> Option<Inspection> {
        match self {
            Self::Described(inspection) => Some(inspection.clone()),
            _ => view.inspect(self.tile()?),
        }
    }

    /// Only the cursor shows in the dark.
    pub fn highlight(&self, view: &View) -> Highlight {
        let is_cursor = matches!(self, Self::Cursor(_));
        let tile = self
            .tile()
            .filter(|at| is_cursor || view.inspect(*at).is_some());
        let mut route = Vec::new();
        if let Some(goal) = tile
            && !view.tile(goal).is_solid()
            && !matches!(self, Self::Pinned(_))
        {
            route = view.path_to(goal);
            route.retain(|at| *at != goal);
        }
        Highlight {
            tile,
            route,
            is_cursor,
        }
    }
}

/// What a screen reader is told when the cursor comes to a tile.
pub fn spoken(view: &View, at: Point) -> String {
    match view.inspect(at) {
        Some(seen) => format!("{}. {}", seen.name, seen.lines.join(" ")),
        None => "Unexplored.".to_owned(),
    }
}

/// Enemies from the nearest, then items, then the hero; after the last, nothing.
pub(super) fn next_sight(view: &View, after: Option<Point>) -> Option<Point> {
    let mut sights: Vec<Point> = view.enemies.iter().map(|enemy| enemy.at).collect();
    sights.sort_by_key(|at| at.steps_to(view.hero.at));
    let items = view.items.iter().map(|pickup| pickup.at);
    sights.extend(items.filter(|at| view.enemy_at(*at).is_none()));
    sights.push(view.hero.at);
    let last = sights.iter().position(|at| Some(*at) == after);
    sights.get(last.map_or(0, |last| last + 1)).copied()
}
