//! The means of acting a turn out: cues on the map and floating words, each in its moment.

use cards::content::Flair;
use grid::Point;
use ui::feel::{self, Beat};
use ui::map::{Cue, Map};

use crate::state::Anchors;

pub type Colours = &'static [&'static str];

pub const SPARKS: Colours = &["white", "cream", "gold"];
pub const EMBERS: Colours = &["orange", "cream", "rust"];
pub const FROST: Colours = &["sky", "white", "cyan"];
pub const DUST: Colours = &["sand", "tan", "stone"];
pub const BLOOD: Colours = &["coral", "red", "wine"];
pub const HEALING: Colours = &["lime", "cream", "green"];
pub const MAGIC: Colours = &["lilac", "white", "violet"];

/// Between two words that float from one tile, in CSS pixels.
const LINE_PIXELS: f64 = 22.0;

pub fn colours_of(flair: Flair) -> Colours {
    match flair {
        Flair::Blade | Flair::Spark => SPARKS,
        Flair::Fire => EMBERS,
        Flair::Frost | Flair::Wind => FROST,
        Flair::Crash => DUST,
        Flair::Charm => MAGIC,
    }
}

pub struct Feedback {
    pub map: Map,
    pub anchors: Anchors,
    pub hero: Point,
    pub is_drafted: bool,
    pub moment: f64,
    /// Where words have floated, so that the next go above them.
    pub written: Vec<Point>,
}

impl Feedback {
    pub fn later(&self, then: impl FnOnce() + 'static) {
        self.map
            .after(self.moment * feel::millis(Beat::Recoil) * 0.8, then);
    }

    pub fn cue(&self, cue: Cue) {
        let map = self.map;
        self.later(move || map.play(cue));
    }

    pub fn rise(&self, at: Point, colours: Colours, count: usize) {
        self.cue(Cue::Rise { at, colours, count });
    }

    pub fn write(&mut self, at: Point, text: String, colour: &'static str) {
        let (map, line) = (
            self.map,
            self.written.iter().filter(|other| **other == at).count(),
        );
        self.written.push(at);
        self.later(move || {
            let (x, y) = map.spot_of(at);
            feel::float((x, y - (line + 1) as f64 * LINE_PIXELS), &text, colour);
        });
    }
}
