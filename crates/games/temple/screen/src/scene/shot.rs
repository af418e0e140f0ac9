//! What is to be painted.

use temple::controls::layout::Layout;
use temple::{Room, View, Wing};

/// What a room is, as far as its scenery goes.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub wing: &'static Wing,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Chamber,
    /// Where the two gates are.
    Landing,
    Shop,
    Desert,
}

impl Setting {
    pub fn of(view: &View) -> Self {
        let kind = match view.room {
            Room::Chamber(_) => Kind::Chamber,
            Room::Gates(_) => Kind::Landing,
            Room::Shop(_) => Kind::Shop,
            Room::Outside => Kind::Desert,
        };
        Self {
            wing: view.wing,
            kind,
        }
    }
}

/// One moment of the scene.
pub struct Shot {
    pub layout: Layout,
    pub here: Setting,
    pub behind: Setting,
    /// How far south of the present room the camera is.
    pub camera: i32,
    /// The lava's edge, if there is lava.
    pub edge: Option<f64>,
    pub danger: f64,
    pub is_frozen: bool,
    /// Seconds, for what flows and flickers. It stands still under reduced motion.
    pub time: f64,
}

impl Shot {
    /// Frozen lava does not flow.
    pub fn lava_time(&self) -> f64 {
        if self.is_frozen { 0.0 } else { self.time }
    }
}
