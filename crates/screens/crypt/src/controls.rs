//! Keys, taps and swipes, as actions.

use crypt::{Action, Crypt, Errand};
use grid::{Dir, Point};
use leptos::prelude::*;
use ui::Table;
use ui::dom::{self, Timer};
use ui::keys::{self, Arrow, Press};
use ui::map::{Cue, Map, MapGesture};

use crate::look::Look;
use crate::scene::HERO;
use crate::travel::{self, Journey};

/// Between the steps of a journey, at normal speed.
const STRIDE_MILLIS: f64 = 85.0;
/// Between the steps of a held key or pad. It is a matter of control, so no setting shortens it.
const HELD_STRIDE_MILLIS: f64 = 95.0;
/// A touch on the pad that is shorter than this is one step.
const HOLD_MILLIS: f64 = 320.0;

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
    /// The way that is still allowed to go on, and when its last step was taken.
    journey: StoredValue<Option<(Journey, f64)>>,
    timer: Timer,
}

impl Controls {
    pub fn new(table: Table<Crypt>, map: Map, look: Look) -> Self {
        let controls = Self {
            sheet: RwSignal::new(None),
            table,
            map,
            look,
            journey: StoredValue::new(None),
            timer: Timer::default(),
        };
        keys::on_press(move |press| controls.key(press));
        controls
    }

    /// One deliberate step, blow or use.
    pub fn step(self, dir: Dir) {
        self.halt();
        let view = self.table.peek();
        let to = view.hero.at.step(dir);
        if !travel::is_solid(view.tile(to)) {
            self.take_step(Journey::Straight(dir), dir);
        } else if self.is_playing() {
            self.map.play(Cue::Lunge(HERO, to));
            audio::effect("crypt.move");
        }
    }

    /// A step, and more of them until [`Controls::halt`].
    pub fn hold(self, dir: Dir) {
        self.step(dir);
        self.timer.start(HOLD_MILLIS, move || self.walk_on());
    }

    pub fn act(self, action: Action) {
        self.halt();
        if self.is_playing() {
            self.table.act(action);
        }
    }

    pub fn explore(self) {
        self.halt();
        let view = self.table.peek();
        let journey = Journey::Explore(view.explore().map_or(Errand::Explore, |step| step.errand));
        match journey.next_step(&view) {
            _ if !self.is_playing() => {}
            _ if view.enemies.iter().any(|enemy| enemy.hunting && enemy.at.steps_to(view.hero.at) <= 2) => {
                self.refuse("Not with an enemy so near.");
            }
            Some(dir) => self.set_out(journey, dir),
            None if view.enemies.is_empty() && view.marks.is_empty() => self.refuse("There is no way left to explore."),
            None => self.refuse("An enemy bars the way."),
        }
    }

    pub fn open(self, sheet: Sheet) {
        self.halt();
        self.sheet.set(Some(sheet));
    }

    /// Stops any journey, and says whether the hero was on one.
    pub fn halt(self) -> bool {
        self.timer.cancel();
        let stopped = self.journey.try_update_value(Option::take).flatten();
        stopped.is_some_and(|(journey, _)| !matches!(journey, Journey::Straight(_)))
    }

    pub fn gesture(self, gesture: MapGesture) {
        match gesture {
            MapGesture::Hover(at) => self.look.hover(at),
            MapGesture::Swipe(arrow) => self.step(dir_of(arrow)),
            MapGesture::Inspect(at) => {
                self.halt();
                self.look.pin(at);
            }
            MapGesture::Tap(at) => self.tap(at),
        }
    }

    fn tap(self, at: Point) {
        self.halt();
        let view = self.table.peek();
        // A finger cannot hover, so its first tap on a distant enemy asks about it.
        let is_unread_enemy = view.enemy_at(at).is_some() && view.hero.at.steps_to(at) > 1 && !self.look.is_on(at);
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
            self.halt();
            return true;
        }
        match (press.arrow().map(dir_of), press.key.as_str()) {
            (Some(_), _) if self.table.is_watching() => return false,
            (Some(dir), _) if press.repeat => self.repeat(dir),
            (Some(dir), _) => self.step(dir),
            (None, " " | "." | "p" | "e") if self.table.is_watching() => return false,
            (None, " " | "." | "p" | "e" | "b" | "l") if press.repeat => {}
            (None, " " | ".") => self.act(Action::Wait),
            (None, "p") => self.act(Action::Drink),
            (None, "e") => self.explore(),
            (None, "b") => self.open(Sheet::Pack),
            (None, "l") => self.open(Sheet::Log),
            (None, "escape") => return self.halt(),
            _ => return false,
        }
        true
    }

    /// A held key steps if its journey is still on and it is time to. Otherwise the repeat is dropped.
    fn repeat(self, dir: Dir) {
        if let Some((journey, last_step)) = self.journey.get_value()
            && journey == Journey::Straight(dir)
            && dom::now() - last_step >= HELD_STRIDE_MILLIS
        {
            self.continue_journey(journey);
        }
    }

    fn set_out(self, journey: Journey, dir: Dir) {
        self.take_step(journey, dir);
        self.walk_on_soon();
    }

    fn walk_on(self) {
        if let Some((journey, _)) = self.journey.get_value() {
            self.continue_journey(journey);
            self.walk_on_soon();
        }
    }

    fn walk_on_soon(self) {
        let wait = match self.journey.get_value() {
            None => return,
            Some((Journey::Straight(_), _)) => HELD_STRIDE_MILLIS,
            Some(_) => ui::feel::scaled(STRIDE_MILLIS),
        };
        self.timer.start(wait, move || self.walk_on());
    }

    fn continue_journey(self, journey: Journey) {
        match journey.next_step(&self.table.peek()) {
            Some(dir) => self.take_step(journey, dir),
            None => self.journey.set_value(None),
        }
    }

    fn take_step(self, journey: Journey, dir: Dir) {
        let before = self.table.peek();
        let goes_on = self.is_playing() && self.table.act(Action::Move(dir)) && journey.goes_on(&before, &self.table.peek());
        self.journey.set_value(goes_on.then(|| (journey, dom::now())));
        if let (true, Journey::To(goal)) = (goes_on, journey) {
            self.map.point_at(Some(goal), Vec::new(), false);
        }
    }

    fn is_playing(self) -> bool {
        !self.table.is_watching() && !self.table.ended().get_untracked() && self.table.peek().offer.is_none()
    }

    fn refuse(self, why: &str) {
        audio::effect("ui.refuse");
        self.table.notify("ui.warning", why);
    }
}

pub fn dir_of(arrow: Arrow) -> Dir {
    match arrow {
        Arrow::Up => Dir::North,
        Arrow::Right => Dir::East,
        Arrow::Down => Dir::South,
        Arrow::Left => Dir::West,
    }
}
