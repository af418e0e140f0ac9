//! A screen with no browser, which carries out intents on a game.

use engine::Game;
use input::Press;
use input::popup::Spot;
use sweeper::controls::{Bounds, Button, Controls, Geometry, Gesture, Intent, Menu, Mode, Pointer};
use sweeper::{Action, Mark, Sweeper};

use crate::support::{Play, tile};

pub const HOLD_MILLIS: f64 = 350.0;
const TILE: f64 = 39.0;

pub struct Screen {
    pub game: Sweeper,
    pub mode: Mode,
    pub geometry: Geometry,
    pub cursor: Option<sweeper::Tile>,
    pub menu: Option<Menu>,
    pub page: usize,
    pub aiming: Option<u8>,
    pub relic_targets: Option<sweeper::TileSet>,
    pub gesture: Gesture,
    /// The actions sent to the game, accepted or not.
    pub sent: Vec<Action>,
    /// The intents that only show or say something.
    pub shown: Vec<Intent>,
    pub now: f64,
}

impl Screen {
    pub fn upright(game: Sweeper) -> Self {
        Self::new(game, false)
    }

    pub fn new(game: Sweeper, turned: bool) -> Self {
        let shape = game.hall().sight().shape();
        let (across, down) = match turned {
            true => (shape.height, shape.width),
            false => (shape.width, shape.height),
        };
        let (width, height) = (f64::from(across) * TILE, f64::from(down) * TILE);
        let geometry = Geometry {
            screen: Bounds {
                x: 0.0,
                y: 48.0,
                width: width.max(390.0),
                height: 796.0,
            },
            board: Bounds {
                x: 0.0,
                y: 110.0,
                width,
                height,
            },
            turned,
        };
        Self {
            game,
            mode: Mode::Playing,
            geometry,
            cursor: None,
            menu: None,
            page: 0,
            aiming: None,
            relic_targets: None,
            gesture: Gesture::new(HOLD_MILLIS),
            sent: Vec::new(),
            shown: Vec::new(),
            now: 0.0,
        }
    }

    pub fn feed(&mut self, input: impl FnOnce(&mut Gesture, &Controls<'_>) -> Vec<Intent>) {
        let controls = Controls {
            view: &self.game.view(),
            mode: self.mode,
            geometry: self.geometry,
            cursor: self.cursor,
            menu: self.menu,
            page: self.page,
            aiming: self.aiming,
            relic_targets: self.relic_targets,
        };
        for intent in input(&mut self.gesture, &controls) {
            match intent {
                Intent::Act(action) => {
                    self.sent.push(action);
                    let _ = self.game.attempt(action);
                }
                Intent::Select(tile) => self.cursor = tile,
                Intent::OpenMenu(menu) => self.menu = Some(menu),
                Intent::AimMenu(aimed) => self.menu.as_mut().expect("a menu is open").aimed = aimed,
                Intent::CloseMenu => self.menu = None,
                Intent::ShowPage(page) => self.page = page,
                Intent::Aim(tool) => self.aiming = tool,
                other => self.shown.push(other),
            }
        }
    }

    /// Says whether the press was used.
    pub fn key(&mut self, press: &Press) -> bool {
        let mut is_used = false;
        self.feed(|_, controls| {
            let intents = controls.key(press);
            is_used = intents.is_some();
            intents.unwrap_or_default()
        });
        is_used
    }

    pub fn keys(&mut self, caps: &str) {
        for cap in caps.split(' ') {
            assert!(self.key(&Press::of(cap)), "{cap} is used");
        }
    }

    pub fn spot(&self, name: &str) -> Spot {
        self.geometry
            .centre_of(self.game.hall().sight().shape(), tile(name))
    }

    pub fn finger(&self, spot: Spot) -> Pointer {
        Pointer {
            id: 2,
            is_mouse: false,
            spot,
            millis: self.now,
        }
    }

    pub fn mouse(&self, spot: Spot) -> Pointer {
        Pointer {
            id: 1,
            is_mouse: true,
            spot,
            millis: self.now,
        }
    }

    pub fn down(&mut self, pointer: Pointer, button: Button) {
        self.feed(|gesture, controls| gesture.down(controls, pointer, button));
    }

    pub fn slide(&mut self, pointer: Pointer) {
        self.feed(|gesture, controls| gesture.slide(controls, pointer, &[]));
    }

    pub fn up(&mut self, pointer: Pointer) {
        self.feed(|gesture, controls| gesture.up(controls, pointer));
    }

    pub fn tap(&mut self, name: &str) {
        let finger = self.finger(self.spot(name));
        self.down(finger, Button::Main);
        self.up(finger);
    }

    /// Puts a finger on a tile, and leaves it there until the timer runs out.
    pub fn hold(&mut self, name: &str) {
        self.down(self.finger(self.spot(name)), Button::Main);
        assert!(self.gesture.awaits_hold());
        self.now += HOLD_MILLIS;
        self.feed(|gesture, controls| gesture.hold(controls));
    }

    pub fn mark_on(&self, name: &str) -> Option<Mark> {
        self.game.view().marks[tile(name)]
    }

    /// The title of the question that the last input raised.
    pub fn question(&mut self) -> Option<&'static str> {
        match self.shown.pop() {
            Some(Intent::Ask(question)) => Some(question.title),
            _ => None,
        }
    }
}
