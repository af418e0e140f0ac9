//! The signals and elements that the parts of the screen share.

use cards::controls::Raised;
use cards::{Cards, SLOTS};
use grid::{Dir, Point};
use leptos::html::{Button, Div};
use leptos::prelude::*;
use ui::map::{Map, Walker};
use ui::{Aim, Table};

/// The screen's own dialogs, apart from those that the rules hold open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Piles,
    /// Asks before the step that would climb it.
    Ladder(Dir),
}

/// The elements that cards are dropped on, and fly to and from.
#[derive(Clone, Copy, Default)]
pub struct Anchors {
    pub board: NodeRef<Div>,
    pub deck: NodeRef<Button>,
    pub discards: NodeRef<Button>,
    pub spare: NodeRef<Button>,
    /// The chain and the powers.
    pub standing: NodeRef<Button>,
    pub hand: [NodeRef<Button>; SLOTS],
}

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Cards>,
    pub map: Map,
    pub walker: Walker,
    pub anchors: Anchors,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The slot of the raised card. Its target is a signal apart, as a drag changes that far more often.
    pub raised_slot: RwSignal<Option<u8>>,
    pub target: RwSignal<Option<Point>>,
    /// The tile that is being inspected.
    pub looked_at: RwSignal<Option<Point>>,
    /// The slot of the card under the mouse.
    pub hovered: RwSignal<Option<u8>>,
}

impl ScreenState {
    pub fn new(table: Table<Cards>, map: Map) -> Self {
        Self {
            table,
            map,
            walker: Walker::default(),
            anchors: Anchors::default(),
            sheet: RwSignal::new(None),
            raised_slot: RwSignal::new(None),
            target: RwSignal::new(None),
            looked_at: RwSignal::new(None),
            hovered: RwSignal::new(None),
        }
    }

    /// Untracked.
    pub fn raised(self) -> Option<Raised> {
        Some(Raised {
            slot: self.raised_slot.get_untracked()?,
            target: self.target.get_untracked(),
        })
    }

    /// The journey's relic that waits for its target. Tracked.
    pub fn relic_aim(self) -> Option<Aim> {
        self.table.journey()?.aim.get()
    }

    /// Puts the raised card back.
    pub fn lower(self) {
        if self.raised().is_some() {
            self.raised_slot.set(None);
            self.target.set(None);
        }
    }

    /// Marks a tile on the map, and the way to it.
    pub fn look_at(self, at: Option<Point>, way: Vec<Point>) {
        if at != self.looked_at.get_untracked() {
            self.map.point_at(at, way, false);
            self.looked_at.set(at);
        }
    }

    pub fn look_away(self) {
        self.look_at(None, Vec::new());
    }
}
