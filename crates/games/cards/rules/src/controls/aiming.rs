//! A card that has been raised from the hand, and where it points. None of this costs a turn.

use cards::content::Aim;
use cards::{Action, Cards, Forecast, View};
use grid::{Dir, Point};
use leptos::prelude::*;
use ui::{Table, dom};

use crate::face::spoken;

#[derive(Clone, Copy)]
pub struct Aiming {
    table: Table<Cards>,
    pub slot: RwSignal<Option<u8>>,
    target: RwSignal<Option<Point>>,
}

impl Aiming {
    pub fn new(table: Table<Cards>) -> Self {
        Self {
            table,
            slot: RwSignal::new(None),
            target: RwSignal::new(None),
        }
    }

    /// Raises a card, pointing where it would do most.
    pub fn raise(self, slot: u8) {
        let view = self.table.peek();
        if let Some(card) = view.card_in(slot) {
            sound_web::effect("cards.lift");
            dom::announce(&spoken(card));
            self.slot.set(Some(slot));
            self.target
                .set(ranked_targets(&view, slot).first().copied());
        }
    }

    /// Says whether a card was raised.
    pub fn cancel(self) -> bool {
        let was_raised = self.slot.get_untracked().is_some();
        if was_raised {
            self.slot.set(None);
            self.target.set(None);
        }
        was_raised
    }

    /// Tracked.
    pub fn target(self) -> Option<Point> {
        self.target.get()
    }

    /// Whether the raised card is aimed at a tile. Tracked.
    pub fn needs_target(self) -> bool {
        let card = self
            .slot
            .get()
            .and_then(|slot| self.table.view().card_in(slot));
        card.is_some_and(|card| card.kind().aim != Aim::Hero)
    }

    pub fn point_at(self, at: Point) {
        if self.needs_target() && self.target.get_untracked() != Some(at) {
            self.target.set(Some(at));
        }
    }

    /// Moves to the nearest legal target that way, and says whether the card has any.
    pub fn shift(self, dir: Dir) -> bool {
        let targets = self.targets();
        let from = self
            .target
            .get_untracked()
            .unwrap_or(self.table.peek().hero.at);
        let way = dir.offset();
        let cost = |at: &Point| {
            let Point { x, y } = *at - from;
            let (ahead, aside) = (x * way.x + y * way.y, (x * way.y + y * way.x).abs());
            (ahead > 0).then_some((ahead + 2 * aside, *at))
        };
        if let Some((_, next)) = targets.iter().filter_map(cost).min() {
            self.step_to(next);
        }
        !targets.is_empty()
    }

    /// Moves to the next legal target, and says whether the card has any.
    pub fn cycle(self) -> bool {
        let targets = self.targets();
        let current = self.target.get_untracked();
        let place = targets.iter().position(|at| Some(*at) == current);
        let next = place
            .and_then(|place| targets.get(place + 1))
            .or(targets.first());
        next.map(|next| self.step_to(*next)).is_some()
    }

    /// Plays the raised card where it points. A refusal leaves it raised.
    pub fn play(self) -> bool {
        let target = self.target.get_untracked();
        let play = |slot| self.table.act(Action::Play { slot, target });
        self.slot.get_untracked().is_some_and(play)
    }

    pub fn play_at(self, at: Point) -> bool {
        self.point_at(at);
        self.play()
    }

    pub fn discard(self) -> bool {
        let discard = |slot| self.table.act(Action::Discard(slot));
        self.slot.get_untracked().is_some_and(discard)
    }

    fn targets(self) -> Vec<Point> {
        let ranked = |slot| ranked_targets(&self.table.peek(), slot);
        self.slot.get_untracked().map_or_else(Vec::new, ranked)
    }

    fn step_to(self, at: Point) {
        let view = self.table.peek();
        sound_web::effect("ui.click");
        dom::announce(&format!("{}, {}", view.inspect(at).name, view.bearing(at)));
        self.target.set(Some(at));
    }
}

/// The most damaging first; of equals, one with an enemy on it, and then the nearest.
fn ranked_targets(view: &View, slot: u8) -> Vec<Point> {
    let harm = |forecast: &Forecast| -> i32 {
        forecast
            .hits
            .iter()
            .map(|hit| hit.damage + i32::from(hit.kills))
            .sum()
    };
    let rank = |(target, forecast): (Option<Point>, Forecast)| {
        let at = target?;
        let is_bare = view.field().enemy_at(at).is_none();
        Some((-harm(&forecast), is_bare, at.steps_to(view.hero.at), at))
    };
    let mut ranked: Vec<_> = view.plays(slot).into_iter().filter_map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., at)| at).collect()
}
