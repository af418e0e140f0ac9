//! Keys, taps and swipes on the map, as actions.

use std::cell::Cell;

use cards::{Action, Cards, HAND_SIZE, Tile};
use grid::{Dir, Point};
use leptos::html::{Button, Div};
use leptos::prelude::*;
use ui::keys::{self, Press};
use ui::map::{Cue, Map, MapGesture, Walker};
use ui::{Pad, Table, caps, dom};

use crate::aiming::Aiming;
use crate::scene::HERO;
use crate::travel::{self, Journey};

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "X"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "Q"),
    (Pad::LeftTrigger, "."),
    (Pad::RightTrigger, "E"),
];

/// The screen's own dialogs, apart from the bonfire's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Piles,
    /// Asks before the step that would climb it.
    Ladder(Dir),
}

/// The elements that cards are dropped on, and fly to and from.
#[derive(Clone, Copy, Default)]
pub struct Places {
    pub board: NodeRef<Div>,
    pub deck: NodeRef<Button>,
    pub discards: NodeRef<Button>,
    pub pack: NodeRef<Button>,
    pub hand: [NodeRef<Button>; HAND_SIZE],
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub table: Table<Cards>,
    pub map: Map,
    pub aiming: Aiming,
    pub walker: Walker,
    pub places: Places,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The tile that is being inspected.
    pub looked_at: RwSignal<Option<Point>>,
    /// The slot of the card under the mouse.
    pub hovered: RwSignal<Option<u8>>,
}

impl Controls {
    pub fn new(table: Table<Cards>, map: Map) -> Self {
        let controls = Self {
            table,
            map,
            aiming: Aiming::new(table),
            walker: Walker::default(),
            places: Places::default(),
            sheet: RwSignal::new(None),
            looked_at: RwSignal::new(None),
            hovered: RwSignal::new(None),
        };
        caps::bind_pad(PAD_KEYS);
        keys::on_press(move |press| controls.key(press));
        controls
    }

    pub fn after_turn(self) {
        self.aiming.cancel();
        self.look_at(None, false);
    }

    /// One deliberate step or nudge.
    pub fn step(self, dir: Dir) {
        self.stop();
        let view = self.table.peek();
        let to = view.hero.at.step(dir);
        if travel::is_solid(view.tile(to)) {
            self.map.play(Cue::Lunge(HERO, to));
            sound_web::effect("cards.step");
        } else if let Some(journey) = self.take_step(Journey::Onward(dir), dir) {
            self.walker.hold(dir, self.onward(journey));
        }
    }

    pub fn wait(self) {
        self.stop();
        self.table.act(Action::Wait);
    }

    pub fn explore(self) {
        let view = self.table.peek();
        if view.enemies.iter().any(cards::Enemy::is_awake) {
            self.refuse("Not with an enemy on you. Play a card.");
        } else {
            self.set_out(
                Journey::Explore,
                "There is nothing more to explore from here.",
            );
        }
    }

    pub fn open(self, sheet: Sheet) {
        self.stop();
        self.sheet.set(Some(sheet));
    }

    /// Halts the hero and puts the raised card back.
    pub fn stop(self) -> bool {
        self.walker.halt() | self.aiming.cancel()
    }

    pub fn gesture(self, gesture: MapGesture) {
        let is_aiming = self.aiming.slot.get_untracked().is_some();
        match gesture {
            MapGesture::Hover(Some(at)) if is_aiming => self.aiming.point_at(at),
            MapGesture::Hover(at) => self.look_at(at, true),
            MapGesture::Swipe(arrow) => self.step(arrow.into()),
            MapGesture::Inspect(_) if is_aiming => _ = self.stop(),
            MapGesture::Inspect(at) => self.inspect(at),
            MapGesture::Tap(at) if is_aiming => _ = self.aiming.play_at(at) || self.stop(),
            MapGesture::Tap(at) => self.tap(at),
        }
    }

    fn tap(self, at: Point) {
        let view = self.table.peek();
        let is_figure = at == view.hero.at || view.field().enemy_at(at).is_some();
        match travel::goal_for(&view, at).filter(|_| !is_figure && !self.table.is_watching()) {
            Some(goal) => self.set_out(Journey::To(goal), "You know no way there."),
            None => self.inspect(at),
        }
    }

    fn key(self, press: &Press) -> bool {
        let raised = self.aiming.slot.get_untracked();
        if let Some(dir) = press
            .arrow()
            .map(Dir::from)
            .filter(|_| !self.table.is_watching())
        {
            match press.repeat {
                _ if raised.is_some() && self.aiming.shift(dir) => {}
                true => self.walker.repeat(dir),
                false => self.step(dir),
            }
            return true;
        }
        let slot = press
            .digit()
            .and_then(|digit| u8::try_from(digit).ok()?.checked_sub(1));
        match (slot, press.key.as_str()) {
            (_, "escape") => return self.stop(),
            (_, "tab") => return self.aiming.cycle(),
            (_, " " | "." | "e" | "enter") if self.table.is_watching() => return false,
            (Some(_), _) | (_, " " | "." | "e" | "enter" | "x") if press.repeat => {}
            (Some(_), _) if slot == raised => _ = self.aiming.play(),
            (Some(slot), _) => self.raise(slot),
            (_, "enter" | " ") if raised.is_some() => _ = self.aiming.play(),
            (_, "x" | "delete" | "backspace") if raised.is_some() => _ = self.aiming.discard(),
            (_, "x") => self.refuse("Raise a card first, and then discard it."),
            (_, " " | ".") => self.wait(),
            (_, "e") => self.explore(),
            (_, "q") => self.raise_next(raised),
            (_, "i") => self.look_at_next(),
            (_, "b") => self.open(Sheet::Piles),
            _ => return false,
        }
        true
    }

    pub fn raise(self, slot: u8) {
        self.walker.halt();
        self.look_at(None, false);
        self.aiming.raise(slot);
    }

    fn raise_next(self, raised: Option<u8>) {
        let view = self.table.peek();
        let first = raised.map_or(0, |raised| raised + 1);
        let mut slots = (first..first + HAND_SIZE as u8).map(|slot| slot % HAND_SIZE as u8);
        if let Some(slot) = slots.find(|slot| view.card_in(*slot).is_some()) {
            self.raise(slot);
        }
    }

    fn inspect(self, at: Point) {
        self.stop();
        let seen = self.table.peek().inspect(at);
        dom::announce(&format!("{}. {} {}", seen.name, seen.facts, seen.text));
        self.look_at(Some(at), false);
    }

    fn look_at_next(self) {
        let view = self.table.peek();
        let things = view
            .visible
            .iter()
            .filter(|at| crate::scene::sprite_of(view.tile(*at)).is_some());
        let things: Vec<Point> = view
            .enemies
            .iter()
            .map(|enemy| enemy.at)
            .chain(things)
            .collect();
        let place = things
            .iter()
            .position(|at| Some(*at) == self.looked_at.get_untracked());
        let next = things.get(place.map_or(0, |place| place + 1));
        self.inspect(next.copied().unwrap_or(view.hero.at));
    }

    fn look_at(self, at: Option<Point>, shows_way: bool) {
        let view = self.table.peek();
        let at = at.filter(|at| view.tile(*at) != Tile::Unknown);
        if at != self.looked_at.get_untracked() {
            let is_goal = |at: &Point| shows_way && !travel::is_solid(view.tile(*at));
            let way = at
                .filter(is_goal)
                .map_or_else(Vec::new, |at| view.path_to(at));
            self.map.point_at(at, way, false);
            self.looked_at.set(at);
        }
    }

    fn set_out(self, journey: Journey, otherwise: &str) {
        self.stop();
        let Some(dir) = journey.next_step(&self.table.peek()) else {
            return self.refuse(otherwise);
        };
        if let Some(journey) = self.take_step(journey, dir) {
            self.walker.travel(self.onward(journey));
        }
    }

    fn onward(self, journey: Journey) -> impl Fn() -> bool {
        let journey = Cell::new(journey);
        move || {
            let dir = journey.get().next_step(&self.table.peek());
            let rest = dir.and_then(|dir| self.take_step(journey.get(), dir));
            rest.map(|rest| journey.set(rest)).is_some()
        }
    }

    /// Gives what is left of the journey.
    fn take_step(self, journey: Journey, dir: Dir) -> Option<Journey> {
        let before = self.table.peek();
        if before.tile(before.hero.at.step(dir)) == Tile::Ladder && before.ending.is_none() {
            self.sheet.set(Some(Sheet::Ladder(dir)));
            return None;
        }
        let has_stepped = self.table.act(Action::Move(dir));
        journey
            .after(dir, &before, &self.table.peek())
            .filter(|_| has_stepped)
    }

    fn refuse(self, why: &str) {
        sound_web::effect("ui.refuse");
        self.table.notify("ui.warning", why);
    }
}
