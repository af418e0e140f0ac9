//! Acting out a turn's events: the hero's deed at once, then each attacker in a moment of its own.

mod deeds;
mod ground;

use crypt::content::Boon;
use crypt::{Event, View};
use engine::content::Handle;
use grid::Point;
use leptos::html::Span;
use leptos::prelude::*;
use ui::feel::{self, Beat};
use ui::map::{Cue, Map};

use crate::sounds;
use crate::state::Pockets;

type Colours = &'static [&'static str];

const SPARKS: Colours = &["white", "cream", "gold"];
const BLOOD: Colours = &["coral", "red", "wine"];
const DUST: Colours = &["stone", "slate"];
const EMBERS: Colours = &["cream", "orange", "rust"];
const MAGIC: Colours = &["white", "cyan", "sky"];
const CURSE: Colours = &["lilac", "violet"];
const HEALING: Colours = &["lime", "cream", "green"];

/// One attacker follows another after this share of a recoil.
const FOLLOW_ON: f64 = 0.75;
/// However many attack, the last is no more than this many moments late.
const MOST_MOMENTS: f64 = 3.0;

pub fn perform(map: Map, pockets: Pockets, events: &[Event], view: &View) {
    let mut feedback = Feedback {
        map,
        pockets,
        hero: view.hero.at,
        moment: 0.0,
        heard: Vec::new(),
        written: Vec::new(),
        shown: Vec::new(),
    };
    // What happened on the floor above cannot be shown on this one.
    let arrival = events
        .iter()
        .rposition(|event| matches!(event, Event::Arrived { .. }));
    for event in &events[arrival.unwrap_or(0)..] {
        if matches!(event, Event::EnemyStruck { .. } | Event::Unleashed { .. }) {
            feedback.next_moment();
        }
        feedback.sound(event);
        feedback.hero_deed(event);
        feedback.enemy_deed(event);
        feedback.ground(event);
        feedback.gain(event);
    }
}

struct Feedback {
    map: Map,
    pockets: Pockets,
    hero: Point,
    /// How many attackers have had their moment.
    moment: f64,
    /// The sounds of this moment, so that none is doubled.
    heard: Vec<&'static str>,
    /// Where words have floated, so that the next go below them.
    written: Vec<Point>,
    /// The boons that have shown themselves.
    shown: Vec<Handle<Boon>>,
}

impl Feedback {
    fn next_moment(&mut self) {
        if self.moment < MOST_MOMENTS {
            self.moment += 1.0;
            self.heard.clear();
        }
    }

    fn delay(&self) -> f64 {
        self.moment * FOLLOW_ON * feel::millis(Beat::Recoil)
    }

    fn sound(&mut self, event: &Event) {
        if let Some(effect) = sounds::effect_of(event).filter(|effect| !self.heard.contains(effect))
        {
            self.heard.push(effect);
            self.map
                .after(self.delay(), move || sound_web::effect(effect));
        }
    }

    fn cue(&self, cue: Cue) {
        self.cue_after(self.delay(), cue);
    }

    fn cue_after(&self, millis: f64, cue: Cue) {
        let map = self.map;
        map.after(millis, move || map.play(cue));
    }

    fn burst(&self, from: Point, at: Point, colours: Colours, count: usize) {
        self.cue(Cue::Burst {
            from,
            at,
            colours,
            count,
        });
    }

    fn sparkle(&self, at: Point, colours: Colours) {
        self.cue(Cue::Rise {
            at,
            colours,
            count: 14,
        });
        self.cue(Cue::Flare(at, colours[1]));
    }

    fn shake(&self, from: Point, to: Point, pixels: f32) {
        self.cue(Cue::Shake { from, to, pixels });
    }

    fn write(&mut self, at: Point, text: &str, colour: &'static str) {
        const LINE_PIXELS: f64 = 22.0;
        let line = self
            .written
            .iter()
            .filter(|earlier| **earlier == at)
            .count() as f64;
        self.written.push(at);
        let (map, text) = (self.map, text.to_owned());
        map.after(self.delay(), move || {
            let (x, y) = map.spot_of(at);
            feel::float(
                (x, y - map.tile_size() * 0.5 + line * LINE_PIXELS),
                &text,
                colour,
            );
        });
    }

    /// `place` is its place in a train of them.
    fn fly(&self, sprite: &'static str, from: Point, pocket: NodeRef<Span>, place: f64) {
        let map = self.map;
        map.after(
            self.delay() + place * feel::millis(Beat::HitStop),
            move || {
                if let Some(pocket) = pocket.get_untracked() {
                    feel::fly(sprite, map.spot_of(from), &pocket);
                }
            },
        );
    }
}
