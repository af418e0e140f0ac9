//! Offers keys and gestures to the game's controls, and carries out the intents that come back.

use std::cell::Cell;

use cards::controls::{Controls, Intent, Raised, Stride, Walk};
use cards::{Action, Tile};
use grid::Point;
use leptos::prelude::*;
use ui::keys::{self, Press};
use ui::map::{Cue, MapGesture};
use ui::{Aim, Pad, caps, dom};

use crate::face::spoken;
use crate::scene::HERO;
use crate::state::{ScreenState, Sheet};

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "X"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "C"),
    (Pad::LeftTrigger, "."),
    (Pad::RightTrigger, "E"),
];

impl ScreenState {
    pub fn listen_to_keys(self) {
        caps::bind_pad(PAD_KEYS);
        keys::on_press(move |press| self.key(press));
    }

    pub fn gesture(self, gesture: MapGesture) {
        if let Some(aim) = untrack(|| self.relic_aim()) {
            return self.aim_relic(&aim, gesture);
        }
        self.respond(|controls| match gesture {
            MapGesture::Hover(at) => controls.hover(at),
            MapGesture::Swipe(arrow) => controls.step(arrow.into()),
            MapGesture::Inspect(at) => controls.long_press(at),
            MapGesture::Tap(at) => controls.tap(at),
        });
    }

    /// Nothing walks while a relic is aimed. What is no target can still be inspected.
    fn aim_relic(self, aim: &Aim, gesture: MapGesture) {
        let (MapGesture::Tap(at) | MapGesture::Inspect(at)) = gesture else {
            return;
        };
        let view = self.table.peek();
        let mut ids = aim.targets.iter().map(|target| target.id);
        let hit = ids.find(|id| view.place_of_target(aim.verb, *id) == Some(at));
        match (gesture, hit, self.table.journey()) {
            (MapGesture::Tap(_), Some(id), Some(journey)) => journey.pick.run(id),
            _ => self.inspect(at),
        }
    }

    /// Asks the controls what an input means, and does that.
    pub fn respond(self, meaning: impl FnOnce(Controls<'_>) -> Intent) {
        self.carry_out(self.ask(meaning));
    }

    pub fn carry_out(self, intent: Intent) {
        match intent {
            Intent::Nothing => {}
            Intent::Stop => _ = self.stop(),
            Intent::Lower => self.lower(),
            Intent::Wait => {
                self.stop();
                self.table.act(Action::Wait);
            }
            Intent::Walk(walk, stride) => self.set_out(walk, stride),
            Intent::KeepWalking(dir) => self.walker.repeat(dir),
            Intent::Bump(at) => {
                self.stop();
                self.map.play(Cue::Lunge(HERO, at));
                sound_web::effect("cards.step");
            }
            Intent::Raise(_) if untrack(|| self.relic_aim()).is_some() => {}
            Intent::Raise(slot) => self.raise(slot),
            Intent::PointAt(at) => self.target.set(Some(at)),
            Intent::Retarget(at) => self.retarget(at),
            Intent::Play(raised) => {
                self.target.set(raised.target);
                self.table.act(raised.play());
            }
            Intent::PlayOrLower(raised) => {
                let was_played = self.table.act(raised.play());
                if !was_played {
                    self.stop();
                }
            }
            Intent::Discard(slot) => _ = self.table.act(Action::Discard(slot)),
            Intent::Hover { at, way } => self.look_at(at, way),
            Intent::Inspect(at) => self.inspect(at),
            Intent::OpenPiles => {
                self.stop();
                self.sheet.set(Some(Sheet::Piles));
            }
            Intent::Refuse(why) => self.refuse(why),
            Intent::NoWay(why) => {
                self.stop();
                self.refuse(why);
            }
        }
    }

    fn ask<T>(self, question: impl FnOnce(Controls<'_>) -> T) -> T {
        let view = self.table.peek();
        question(Controls {
            view: &view,
            raised: self.raised(),
            looked_at: self.looked_at.get_untracked(),
            is_watching: self.table.is_watching(),
        })
    }

    /// Says whether the press was used.
    fn key(self, press: &Press) -> bool {
        match self.ask(|controls| controls.key(press)) {
            None => false,
            // With nothing to stop, Escape is left to open the pause menu.
            Some(Intent::Stop) => self.stop(),
            Some(intent) => {
                self.carry_out(intent);
                true
            }
        }
    }

    /// Halts the hero and puts the raised card back, and says whether there was need of either.
    pub fn stop(self) -> bool {
        let was_travelling = self.walker.halt();
        let was_raised = self.raised().is_some();
        self.lower();
        was_travelling || was_raised
    }

    fn raise(self, slot: u8) {
        self.walker.halt();
        self.look_away();
        let view = self.table.peek();
        if let (Some(card), Some(raised)) = (view.card_in(slot), Raised::from_slot(&view, slot)) {
            sound_web::effect("cards.lift");
            dom::announce(&spoken(card));
            self.raised_slot.set(Some(slot));
            self.target.set(raised.target);
        }
    }

    fn retarget(self, at: Point) {
        let view = self.table.peek();
        sound_web::effect("ui.click");
        dom::announce(&format!("{}, {}", view.inspect(at).name, view.bearing(at)));
        self.target.set(Some(at));
    }

    fn inspect(self, at: Point) {
        self.stop();
        let view = self.table.peek();
        let seen = view.inspect(at);
        dom::announce(&format!("{}. {} {}", seen.name, seen.facts, seen.text));
        let is_known = view.tile(at) != Tile::Unknown;
        self.look_at(is_known.then_some(at), Vec::new());
    }

    fn set_out(self, walk: Walk, stride: Stride) {
        self.stop();
        match self.take_stride(walk, stride) {
            Some(rest @ Walk::Onward(dir)) => self.walker.hold(dir, self.onward(rest)),
            Some(rest) => self.walker.travel(self.onward(rest)),
            None => {}
        }
    }

    /// Each call takes a stride, and says whether to go on.
    fn onward(self, walk: Walk) -> impl Fn() -> bool {
        let walk = Cell::new(walk);
        move || {
            let Some(stride) = walk.get().next_stride(&self.table.peek()) else {
                return false;
            };
            let Some(rest) = self.take_stride(walk.get(), stride) else {
                return false;
            };
            walk.set(rest);
            true
        }
    }

    /// Gives what is left of the walk.
    fn take_stride(self, walk: Walk, stride: Stride) -> Option<Walk> {
        match stride {
            Stride::AskToClimb(dir) => {
                self.sheet.set(Some(Sheet::Ladder(dir)));
                None
            }
            Stride::Move(dir) => {
                let before = self.table.peek();
                let has_stepped = self.table.act(Action::Move(dir));
                let rest = walk.after(dir, &before, &self.table.peek());
                rest.filter(|_| has_stepped)
            }
        }
    }

    fn refuse(self, why: &str) {
        sound_web::effect("ui.refuse");
        self.table.notify("ui.warning", why);
    }
}
