//! Inspecting: by hovering, by a tap or long press, or with a cursor moved by keys.

use crypt::travel::is_solid;
use crypt::{Crypt, Inspection, View};
use grid::Point;
use leptos::prelude::*;
use ui::keys::Press;
use ui::map::Map;
use ui::{Sprite, Table, dom};

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Hovered(Point),
    Pinned(Point),
    Cursor(Point),
    /// Something in the HUD.
    Described(Inspection),
}

impl Subject {
    fn tile(&self) -> Option<Point> {
        match *self {
            Self::Hovered(at) | Self::Pinned(at) | Self::Cursor(at) => Some(at),
            Self::Described(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    table: Table<Crypt>,
    map: Map,
    subject: RwSignal<Option<Subject>>,
}

impl Look {
    pub fn new(table: Table<Crypt>, map: Map) -> Self {
        Self {
            table,
            map,
            subject: RwSignal::new(None),
        }
    }

    pub fn hover(self, at: Option<Point>) {
        if self.cursor().is_none() {
            self.turn_to(at.map(Subject::Hovered));
        }
    }

    /// Stays until the next turn, or until the same tile is pinned again.
    pub fn pin(self, at: Point) {
        let pinned = Some(Subject::Pinned(at));
        self.turn_to(
            pinned
                .clone()
                .filter(|_| self.subject.get_untracked() != pinned),
        );
    }

    pub fn describe(self, inspection: Option<Inspection>) {
        self.turn_to(inspection.map(Subject::Described));
    }

    pub fn after_turn(self) {
        self.turn_to(None);
        self.map.point_at(None, Vec::new(), false);
    }

    pub fn is_on(self, at: Point) -> bool {
        self.subject
            .get_untracked()
            .and_then(|subject| subject.tile())
            == Some(at)
    }

    pub fn cursor(self) -> Option<Point> {
        match self.subject.get_untracked() {
            Some(Subject::Cursor(at)) => Some(at),
            _ => None,
        }
    }

    /// Says whether the press was the cursor's.
    pub fn key(self, press: &Press) -> bool {
        let view = self.table.peek();
        let to = match (self.cursor(), press.arrow()) {
            (Some(at), Some(arrow)) => {
                let to = at.step(arrow.into());
                Some(if view.map.bounds().contains(to) {
                    to
                } else {
                    at
                })
            }
            (cursor, None) if press.key == "i" => next_sight(&view, cursor),
            (Some(_), None) if press.cancels() => None,
            _ => return false,
        };
        self.turn_to(to.map(Subject::Cursor));
        if let Some(at) = to {
            let told = view
                .inspect(at)
                .map(|seen| format!("{}. {}", seen.name, seen.lines.join(" ")));
            dom::announce(told.as_deref().unwrap_or("Unexplored."));
        }
        true
    }

    fn turn_to(self, subject: Option<Subject>) {
        if self.subject.get_untracked() == subject {
            return;
        }
        let view = self.table.peek();
        let is_cursor = matches!(subject, Some(Subject::Cursor(_)));
        let tile = subject
            .as_ref()
            .and_then(Subject::tile)
            .filter(|at| is_cursor || view.inspect(*at).is_some());
        let goal = tile
            .filter(|at| !is_solid(view.tile(*at)) && !matches!(subject, Some(Subject::Pinned(_))));
        let mut route = goal.map(|goal| view.path_to(goal)).unwrap_or_default();
        route.retain(|at| Some(*at) != tile);
        self.map.point_at(tile, route, is_cursor);
        self.subject.set(subject);
    }

    /// What was asked about, if anything was. Tracked.
    fn asked(self) -> Option<Inspection> {
        match self.subject.get()? {
            Subject::Described(inspection) => Some(inspection),
            subject => self.table.view().inspect(subject.tile()?),
        }
    }
}

/// Enemies from the nearest, then items, then the hero; after the last, nothing.
fn next_sight(view: &View, after: Option<Point>) -> Option<Point> {
    let mut sights: Vec<Point> = view.enemies.iter().map(|enemy| enemy.at).collect();
    sights.sort_by_key(|at| at.steps_to(view.hero.at));
    let items = view.items.iter().map(|pickup| pickup.at);
    sights.extend(
        items
            .filter(|at| view.enemy_at(*at).is_none())
            .chain([view.hero.at]),
    );
    let last = sights.iter().position(|at| Some(*at) == after);
    sights.get(last.map_or(0, |last| last + 1)).copied()
}

/// What is being inspected. Where there is room, the nearest enemy is shown unasked.
#[component]
pub fn LookCard(look: Look) -> impl IntoView {
    let asked = Memo::new(move |_| look.asked());
    let nearest = look.table.select(|view| {
        let nearest = view
            .enemies
            .iter()
            .min_by_key(|enemy| enemy.at.steps_to(view.hero.at));
        nearest.map(|enemy| enemy.inspect())
    });
    let shown = Memo::new(move |_| asked.get().or_else(|| nearest.get()));
    let sprite = Memo::new(move |_| shown.read().as_ref().map_or("", |shown| shown.sprite));
    let lines = move || {
        let lines = shown.get().into_iter().flat_map(|shown| shown.lines);
        lines.map(|line| view! { <p>{line}" "</p> }).collect_view()
    };
    view! {
        <div
            class="crypt-look frame"
            class:asked=move || asked.read().is_some()
            class:empty=move || shown.read().is_none()
            on:click=move |_| look.turn_to(None)
        >
            <div class="crypt-look-head">
                <Sprite id=move || sprite.get() />
                <strong>{move || shown.get().map(|shown| shown.name)}</strong>
                <span class="crypt-dismiss"><Sprite id="ui.close" /></span>
            </div>
            {lines}
        </div>
    }
}
