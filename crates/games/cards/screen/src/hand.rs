//! The fanned hand, and dragging a card out of it.

use cards::controls::{Intent, Release, Zone};
use cards::{HAND_SIZE, Refusal, SLOTS, View};
use grid::Point;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::gesture::{LONG_PRESS_MILLIS, Spot};
use ui::{KeyCap, Sprite};
use web_sys::Element;

use crate::face::{face_with, spoken};
use crate::state::ScreenState;

/// A press that strays further than this is a drag.
const DRAG_PIXELS: f64 = 10.0;

/// A press on a card, from its start to its release.
#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    start: Spot,
    since: f64,
    was_raised: bool,
    is_drag: bool,
}

#[derive(Clone, Copy)]
struct Slot {
    state: ScreenState,
    index: u8,
    grip: StoredValue<Option<Grip>>,
    /// How far the card has been dragged, and what it is over.
    drag: RwSignal<Option<(Spot, Zone)>>,
}

#[component]
pub fn Hand(state: ScreenState) -> impl IntoView {
    let slots = (0..SLOTS as u8).map(move |index| {
        let slot = Slot {
            state,
            index,
            grip: StoredValue::new(None),
            drag: RwSignal::new(None),
        };
        slot.view()
    });
    let is_five = state.table.select(|view| view.hand.len() > HAND_SIZE);
    view! { <div class="cards-hand" class:five=is_five role="group" aria-label="Your hand">{slots.collect_view()}</div> }
}

impl Slot {
    fn view(self) -> AnyView {
        let Self {
            state, index, drag, ..
        } = self;
        let card = state.table.select(move |view| view.card_in(index));
        let figure = state.table.select(move |view| view.figure(index));
        let link = state.table.select(move |view| view.link(index));
        let peril = state.table.select(move |view| peril_of(view, index));
        let label = move || match (card.get(), link.get()) {
            (None, _) => "No card".to_owned(),
            (Some(card), 1) => spoken(card),
            (Some(card), link) => format!("{} It would be link {link}.", spoken(card)),
        };
        let is_ready = state
            .table
            .select(move |view| !view.plays(index).is_empty());
        let is_tense = state.table.select(|view| !view.enemies.is_empty());
        let is_raised = Memo::new(move |_| state.raised_slot.get() == Some(index));
        // Anything that puts the card back, such as Escape, ends its drag.
        let dragged = move || drag.get().filter(|_| is_raised.get());
        let zone = Memo::new(move |_| dragged().map(|(_, zone)| zone));
        let offset = move || dragged().map(|((x, y), _)| format!("{x:.0}px {y:.0}px"));
        view! {
            <button
                type="button"
                node_ref=state.anchors.hand[usize::from(index)]
                class="cards-slot owns-touch"
                class:dull=move || is_tense.get() && !is_ready.get()
                class:follows=move || 1 < link.get()
                hidden=move || usize::from(index) == HAND_SIZE && card.get().is_none()
                class:dragged=move || zone.get().is_some()
                class:aloft=move || zone.get().is_some_and(|zone| zone != Zone::Nowhere)
                class:binning=move || zone.get() == Some(Zone::Discards)
                style:translate=offset
                disabled=move || card.get().is_none()
                aria-pressed=move || is_raised.get().to_string()
                aria-label=label
                on:pointerdown=move |event| self.press(&event)
                on:pointermove=move |event| self.slide(&event)
                on:pointerup=move |event| self.release(&event)
                on:pointercancel=move |_| self.let_go()
                on:pointerenter=move |event| state.hovered.set((event.pointer_type() == "mouse").then_some(index))
                on:pointerleave=move |_| state.hovered.set(None)
                on:mousedown=keep_focus
                on:click=move |event| self.click(&event)
            >
                {move || card.get().map(|card| face_with(card, figure.get()))}
                {move || (link.get() > 1).then(|| view! { <span class="cards-link" aria-hidden="true">{ordinal(link.get())}</span> })}
                {move || peril.get().map(|(id, is_coming)| view! { <span class="cards-peril" class:coming=is_coming><Sprite id /></span> })}
                <KeyCap name=(index + 1).to_string() />
            </button>
        }
        .into_any()
    }

    fn is_raised(self) -> bool {
        self.state.raised_slot.get_untracked() == Some(self.index)
    }

    fn press(self, event: &PointerEvent) {
        if event.button() != 0 || !event.is_primary() {
            return;
        }
        if let Some(button) = self.state.anchors.hand[usize::from(self.index)].get_untracked() {
            let _ = button.set_pointer_capture(event.pointer_id());
        }
        self.grip.set_value(Some(Grip {
            pointer: event.pointer_id(),
            start: spot_of(event),
            since: event.time_stamp(),
            was_raised: self.is_raised(),
            is_drag: false,
        }));
        if !self.is_raised() {
            self.state.carry_out(Intent::Raise(self.index));
        }
    }

    fn grip_of(self, event: &PointerEvent) -> Option<Grip> {
        let grip = self.grip.get_value();
        grip.filter(|grip| grip.pointer == event.pointer_id() && self.is_raised())
    }

    fn slide(self, event: &PointerEvent) {
        let Some(grip) = self.grip_of(event) else {
            return;
        };
        let spot = spot_of(event);
        let moved = (spot.0 - grip.start.0, spot.1 - grip.start.1);
        if grip.is_drag || moved.0.hypot(moved.1) > DRAG_PIXELS {
            let zone = self.zone_at(spot);
            self.state.respond(|controls| controls.drag(zone));
            self.grip.set_value(Some(Grip {
                is_drag: true,
                ..grip
            }));
            self.drag.set(Some((moved, zone)));
        }
    }

    fn release(self, event: &PointerEvent) {
        let grip = self.grip_of(event);
        self.let_go();
        let Some(grip) = grip else { return };
        let release = if grip.is_drag {
            Release::Dropped(self.zone_at(spot_of(event)))
        } else if event.time_stamp() - grip.since < LONG_PRESS_MILLIS {
            let was_raised = grip.was_raised;
            Release::Tapped { was_raised }
        } else {
            Release::Held
        };
        untrack(|| self.state.respond(|controls| controls.release(release)));
    }

    fn let_go(self) {
        self.grip.set_value(None);
        self.drag.set(None);
    }

    /// A keyboard or a screen reader clicks without a pointer.
    fn click(self, event: &MouseEvent) {
        if event.detail() == 0 {
            self.state
                .respond(|controls| controls.choose_card(self.index));
        }
    }

    fn zone_at(self, spot: Spot) -> Zone {
        let ScreenState { anchors, map, .. } = self.state;
        let is_on_pile = anchors
            .discards
            .get_untracked()
            .is_some_and(|pile| holds(&pile, spot));
        let is_on_map = anchors
            .board
            .get_untracked()
            .is_some_and(|board| holds(&board, spot));
        if is_on_pile {
            Zone::Discards
        } else if is_on_map {
            let (origin, side) = (map.spot_of(Point::default()), map.tile_size());
            let tile = |at: f64, origin: f64| ((at - origin) / side).round() as i32;
            Zone::Tile(Point::new(tile(spot.0, origin.0), tile(spot.1, origin.1)))
        } else {
            Zone::Nowhere
        }
    }
}

/// The icon of what an enemy has done to a card, or is about to, and whether that is still to come.
fn peril_of(view: &View, slot: u8) -> Option<(&'static str, bool)> {
    let suit = view.card_in(slot)?.kind().suit;
    let threat = view.enemies.iter().find(|enemy| match enemy.intent {
        cards::Intent::Pin(pinned) => pinned == slot,
        cards::Intent::Forbid(banned) => Some(banned) == suit,
        _ => false,
    });
    match view.hindrance(slot) {
        Some(Refusal::Pinned) => Some(("cards.intent_web", false)),
        Some(Refusal::Banned) => Some(("cards.intent_forbid", false)),
        _ => threat.map(|enemy| (enemy.intent.sprite(), true)),
    }
}

fn ordinal(link: i32) -> String {
    match link {
        2 => "2nd".to_owned(),
        3 => "3rd".to_owned(),
        _ => format!("{link}th"),
    }
}

fn spot_of(event: &PointerEvent) -> Spot {
    (f64::from(event.client_x()), f64::from(event.client_y()))
}

fn holds(element: &Element, (x, y): Spot) -> bool {
    let bounds = element.get_bounding_client_rect();
    (bounds.left()..bounds.right()).contains(&x) && (bounds.top()..bounds.bottom()).contains(&y)
}
