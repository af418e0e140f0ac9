//! What the parts of the finale's screen share.

use std::sync::Arc;

use descent::finale::{Finale, Point, SIZE, Tiles, View};
use leptos::html::Div;
use leptos::prelude::*;
use ui::dom::Timer;
use ui::{Aim, Table};

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Finale>,
    /// The table's view, or for a moment the board that the last move took away.
    pub shown: RwSignal<Arc<View>>,
    /// Ends that moment.
    pub lingering: Timer,
    /// Where the last blow fell.
    pub struck: RwSignal<Tiles>,
    pub floor: NodeRef<Div>,
}

impl ScreenState {
    pub fn new(table: Table<Finale>) -> Self {
        Self {
            table,
            shown: RwSignal::new(table.peek()),
            lingering: Timer::default(),
            struck: RwSignal::default(),
            floor: NodeRef::new(),
        }
    }

    pub fn is_lingering(self) -> bool {
        !Arc::ptr_eq(&self.shown.get_untracked(), &self.table.peek())
    }

    pub fn aim(self) -> Option<Aim> {
        self.table.journey()?.aim.get()
    }

    /// A tile's side, in CSS pixels.
    pub fn tile_size(self) -> f64 {
        let floor = self.floor.get_untracked();
        floor.map_or(1.0, |floor| floor.get_bounding_client_rect().width()) / f64::from(SIZE)
    }

    /// The tile under a place in the window. It may be off the floor.
    pub fn tile_at(self, x: f64, y: f64) -> Option<Point> {
        let bounds = self.floor.get_untracked()?.get_bounding_client_rect();
        let index = |offset: f64| (offset / self.tile_size()).floor() as i32;
        Some(Point::new(index(x - bounds.x()), index(y - bounds.y())))
    }
}
