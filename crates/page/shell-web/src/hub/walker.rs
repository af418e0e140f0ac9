//! The hero in the hall: walking, and nudging what is in the way.

use grid::Point;
use leptos::html::Div;
use leptos::prelude::*;
use profile::Profile;
use routes::{Request, Route};
use scenery::hall::{Block, Fixture, Hall, Light, Purpose};
use story::Prisoner;
use ui::dom::{self, Timer};
use ui::gesture::{Gesture, on_gesture};
use ui::keys::{self, Arrow};
use ui::{Sprite, feel};

use super::blocks::game_behind;
use crate::app::{App, use_app};

/// The time between steps, whether a key is held or a tap is followed.
const STRIDE_MILLIS: f64 = 110.0;
const REMARK_MILLIS: f64 = 3000.0;

/// What a dialog of the hall is about.
#[derive(Clone, Copy)]
pub enum Opening {
    Fixture(&'static Fixture),
    /// With what they say this time.
    Lodger(&'static Prisoner, &'static str),
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub hall: &'static Hall,
    app: App,
    at: RwSignal<Point>,
    faces_left: RwSignal<bool>,
    remark: RwSignal<Option<String>>,
    opened: RwSignal<Option<Opening>>,
    last_step: StoredValue<f64>,
    walk_timer: Timer,
    remark_timer: Timer,
}

impl Walker {
    pub fn new(hall: &'static Hall, opened: RwSignal<Option<Opening>>) -> Self {
        let app = use_app();
        let is_newcomer = app.last_used.get_value().is_none()
            && app.store.with(|profile| profile.games.is_empty());
        let greeting = if dom::is_touch() {
            "Tap a gate to play."
        } else {
            "Walk in, or click a gate."
        };
        Self {
            hall,
            app,
            at: RwSignal::new(hall.start(app.last_used.get_value())),
            faces_left: RwSignal::new(false),
            remark: RwSignal::new(is_newcomer.then(|| greeting.to_owned())),
            opened,
            last_step: StoredValue::new(0.0),
            walk_timer: Timer::default(),
            remark_timer: Timer::default(),
        }
    }

    pub fn follow_input(self, floor: NodeRef<Div>) {
        keys::on_press(move |press| {
            let Some(arrow) = press.arrow() else {
                return false;
            };
            let is_due = dom::now() - self.last_step.get_value() >= STRIDE_MILLIS;
            // A held key walks, but only a fresh press uses something.
            if !press.repeat || (is_due && self.is_free(self.ahead(arrow))) {
                self.walk_timer.cancel();
                self.step_to(self.ahead(arrow));
            }
            true
        });
        Effect::new(move || {
            let Some(element) = floor.get() else { return };
            let measured = element.clone();
            on_gesture(&element, move |gesture| match gesture {
                Gesture::Tap((x, y)) => {
                    let tile =
                        f64::from(measured.client_width()) / f64::from(self.hall.map.width());
                    let goal = Point::new((x / tile) as i32, (y / tile) as i32);
                    if !self.talk_at(goal) {
                        self.walk_to(goal);
                    }
                }
                Gesture::Swipe(arrow) => self.step_to(self.ahead(arrow)),
                Gesture::Inspect(_) | Gesture::Hover(_) => {}
            });
        });
    }

    /// Does what a gate or fixture is for.
    pub fn use_block(self, block: Block) {
        let app = self.app;
        self.note_use(block);
        if let Some(screen) = game_behind(block, app.screens) {
            return app.go(&Route::play(screen.id(), Request::Any));
        }
        let Some(fixture) = block.fixture() else {
            return;
        };
        match &fixture.purpose {
            _ if !self.is_lit(fixture) => {
                self.say("Too dark to make out yet. Play a little first.")
            }
            Purpose::Scenery => {}
            Purpose::Remark(remark) => self.say(remark),
            Purpose::Link(address) => app.go(&Route::parse(address)),
            Purpose::Panel { .. } | Purpose::Difficulty | Purpose::Leave => {
                self.opened.set(Some(Opening::Fixture(fixture)))
            }
        }
    }

    /// Sounds the use of something, and remembers to stand the hero before it on coming back.
    pub fn note_use(self, block: Block) {
        if block
            .fixture()
            .is_none_or(|fixture| !fixture.name.is_empty())
        {
            sound_web::effect("ui.open");
            self.app.last_used.set_value(Some(block.letter));
        }
    }

    pub fn is_lit(self, fixture: &Fixture) -> bool {
        let has_reached = |profile: &Profile| match &fixture.lit_by {
            Light::Always => true,
            Light::Runs(runs) => profile.runs() >= *runs,
            Light::Visited(game) => profile.games.contains_key(game),
        };
        self.app.is_debug || untrack(|| self.app.store.with(has_reached))
    }

    /// The freed prisoners, each at a place of their own.
    pub fn lodgers(self) -> Vec<(Point, &'static Prisoner)> {
        let places = self.hall.lodgings.iter().copied().zip(Prisoner::all());
        let freed = |profile: &Profile| places.filter(|(_, it)| it.is_free(profile)).collect();
        untrack(|| self.app.store.with(freed))
    }

    /// Says whether anyone stands there.
    fn talk_at(self, at: Point) -> bool {
        let lodger = self.lodgers().into_iter().find(|(place, _)| *place == at);
        let Some((_, prisoner)) = lodger else {
            return false;
        };
        sound_web::effect("ui.open");
        let line = self.app.store.update(|profile| prisoner.talk(profile));
        self.opened.set(Some(Opening::Lodger(prisoner, line)));
        true
    }

    fn taken(self) -> Vec<Point> {
        self.lodgers().into_iter().map(|(at, _)| at).collect()
    }

    fn is_free(self, at: Point) -> bool {
        self.hall.is_walkable(at) && !self.taken().contains(&at)
    }

    fn ahead(self, arrow: Arrow) -> Point {
        let (x, y) = arrow.step();
        self.at.get_untracked() + Point::new(x, y)
    }

    fn step_to(self, to: Point) {
        let from = self.at.get_untracked();
        if to.x != from.x {
            self.faces_left.set(to.x < from.x);
        }
        if self.is_free(to) {
            sound_web::effect("ui.footstep");
            self.remark.set(None);
            self.last_step.set_value(dom::now());
            self.at.set(to);
        } else if let Some(block) = self.hall.block_at(to) {
            self.use_block(block);
        } else {
            self.talk_at(to);
        }
    }

    fn walk_to(self, goal: Point) {
        if let Some(next) = self
            .hall
            .step_towards(self.at.get_untracked(), goal, &self.taken())
        {
            self.step_to(next);
            if next != goal {
                self.walk_timer.start(feel::scaled(STRIDE_MILLIS), move || {
                    untrack(|| self.walk_to(goal))
                });
            }
        }
    }

    fn say(self, remark: &str) {
        dom::announce(remark);
        self.remark.set(Some(remark.to_owned()));
        self.remark_timer
            .start(REMARK_MILLIS, move || self.remark.set(None));
    }
}

#[component]
pub fn Hero(walker: Walker) -> impl IntoView {
    let place = move || {
        let at = walker.at.get();
        format!("--x:{};--y:{}", at.x, at.y)
    };
    let bubble = move |remark: String| {
        let is_greeting = walker.last_step.get_value() == 0.0;
        view! { <p class="hub-remark" class:greeting=is_greeting style=place>{remark}</p> }
    };
    view! {
        <div class="hub-hero glows" style=place><Sprite id="ui.hero" idle=true mirror=walker.faces_left /></div>
        {move || walker.remark.get().map(bubble)}
    }
}
