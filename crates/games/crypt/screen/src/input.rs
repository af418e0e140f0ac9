//! Keys, taps and swipes, as actions.

use crypt::travel::{self, Journey};
use crypt::{Action, Crypt, Errand};
use grid::{Dir, Point};
use leptos::prelude::*;
use ui::keys::{self, Press};
use ui::map::{Cue, Map, MapGesture, Walker};
use ui::{Pad, Table, caps};

use crate::look::Look;
use crate::scene::HERO;

const PAD_KEYS: caps::PadKeys = &[
    (Pad::X, "P"),
    (Pad::Y, "I"),
    (Pad::LeftBumper, "B"),
    (Pad::RightBumper, "L"),
    (Pad::LeftTrigger, "Space"),
    (Pad::RightTrigger, "E"),
];

/// The screen's own dialogs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Pack,
    Log,
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub sheet: RwSignal<Option<Sheet>>,
    table: Table<Crypt>,
    map: Map,
    look: Look,
    pub walker: Walker,
}

impl Controls {
    pub fn new(table: Table<Crypt>, map: Map, look: Look) -> Self {
        let controls = Self {
            sheet: RwSignal::new(None),
            table,
            map,
            look,
            walker: Walker::default(),
        };
        caps::bind_pad(PAD_KEYS);
        keys::on_press(move |press| controls.key(press));
        controls
    }

    /// One deliberate step, blow or use.
    pub fn step(self, dir: Dir) {
        self.walker.halt();
        let view = self.table.peek();
        let to = view.hero.at.step(dir);
        if !travel::is_solid(view.tile(to)) {
            self.set_out(Journey::Straight(dir), dir);
        } else if self.is_playing() {
            self.map.play(Cue::Lunge(HERO, to));
            sound_web::effect("crypt.move");
        }
    }

    pub fn act(self, action: Action) {
        self.walker.halt();
        if self.is_playing() {
            self.table.act(action);
        }
    }

    pub fn explore(self) {
        self.walker.halt();
        let view = self.table.peek();
        let journey = Journey::Explore(view.explore().map_or(Errand::Explore, |step| step.errand));
        match journey.next_step(&view) {
            _ if !self.is_playing() => {}
            _ if view
                .enemies
                .iter()
                .any(|enemy| enemy.hunting && enemy.at.steps_to(view.hero.at) <= 2) =>
            {
                self.refuse("Not with an enemy so near.");
            }
            Some(dir) => self.set_out(journey, dir),
            None if view.enemies.is_empty() && view.marks.is_empty() => {
                self.refuse("There is no way left to explore.")
            }
            None => self.refuse("An enemy bars the way."),
        }
    }

    pub fn open(self, sheet: Sheet) {
        self.walker.halt();
        self.sheet.set(Some(sheet));
    }

    pub fn gesture(self, gesture: MapGesture) {
        match gesture {
            MapGesture::Hover(at) => self.look.hover(at),
            MapGesture::Swipe(arrow) => self.step(arrow.into()),
            MapGesture::Inspect(at) => {
                self.walker.halt();
                self.look.pin(at);
            }
            MapGesture::Tap(at) => self.tap(at),
        }
    }

    fn tap(self, at: Point) {
        self.walker.halt();
        let view = self.table.peek();
        // A finger cannot hover, so its first tap on a distant enemy asks about it.
        let is_unread_enemy = view.enemy_at(at).is_some()
            && view.hero.at.steps_to(at) > 1
            && ui::dom::is_touch()
            && !self.look.is_on(at);
        let goal = travel::goal_for(&view, at).filter(|_| self.is_playing() && !is_unread_enemy);
        match goal.filter(|goal| *goal != view.hero.at) {
            None => self.look.pin(at),
            Some(goal) => match view.step_towards(goal) {
                Some(dir) => self.set_out(Journey::To(goal), dir),
                None => self.refuse("You know no way there."),
            },
        }
    }

    fn key(self, press: &Press) -> bool {
        if let Some(at) = self.look.cursor().filter(|_| press.confirms()) {
            self.tap(at);
            return true;
        }
        if self.look.key(press) {
            self.walker.halt();
            return true;
        }
        match (press.arrow().map(Dir::from), press.key.as_str()) {
            (Some(_), _) if self.table.is_watching() => return false,
            (Some(dir), _) if press.repeat => self.walker.repeat(dir),
            (Some(dir), _) => self.step(dir),
            (None, " " | "." | "p" | "e") if self.table.is_watching() => return false,
            (None, " " | "." | "p" | "e" | "b" | "l") if press.repeat => {}
            (None, " " | ".") => self.act(Action::Wait),
            (None, "p") => self.act(Action::Drink),
            (None, "e") => self.explore(),
            (None, "b") => self.open(Sheet::Pack),
            (None, "l") => self.open(Sheet::Log),
            (None, "escape") => return self.walker.halt(),
            _ => return false,
        }
        true
    }

    fn set_out(self, journey: Journey, dir: Dir) {
        if !self.take_step(journey, dir) {
            return;
        }
        let step = move || {
            journey
                .next_step(&self.table.peek())
                .is_some_and(|dir| self.take_step(journey, dir))
        };
        match journey {
            Journey::Straight(dir) => self.walker.hold(dir, step),
            _ => self.walker.travel(step),
        }
    }

    /// Says whether the journey goes on.
    fn take_step(self, journey: Journey, dir: Dir) -> bool {
        let before = self.table.peek();
        let has_stepped = self.is_playing() && self.table.act(Action::Move(dir));
        let goes_on = has_stepped && journey.goes_on(&before, &self.table.peek());
        if let (true, Journey::To(goal)) = (goes_on, journey) {
            self.map.point_at(Some(goal), Vec::new(), false);
        }
        goes_on
    }

    fn is_playing(self) -> bool {
        !self.table.is_watching()
            && !self.table.ended().get_untracked()
            && self.table.peek().offer.is_none()
    }

    fn refuse(self, why: &str) {
        sound_web::effect("ui.refuse");
        self.table.notify("ui.warning", why);
    }
}
