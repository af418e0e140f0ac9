//! Sound and motion for each event.

use leptos::prelude::*;
use sweeper::{Event, Face, Kind, Tile, TileSet, View};
use ui::dom::centre_of;
use ui::feel::{self, Motion};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::state::{Remark, ScreenState};

/// From this strength up, a fight shakes the hall.
const HEAVY: u8 = 7;
/// A wave of turning slabs spreads this many milliseconds a tile.
const WAVE_MILLIS: f64 = 55.0;
const DUST: &[&str] = &["stone", "slate", "silver"];
const FIRE: &[&str] = &["cream", "gold", "orange", "red"];

/// The music tightens as the hero grows into a match for the dragon, and eases once it has fallen.
pub fn set_mood(view: &View) {
    let dragon = view
        .sight
        .standing()
        .map(|(_, kind)| kind)
        .find(|kind| kind.keeps_prize());
    let readiness = |dragon: Kind| f32::from(view.hero().max_hearts) / f32::from(dragon.strength);
    sound_web::set_danger(dragon.map_or(0.0, |dragon| readiness(dragon).min(1.0).powi(3)));
}

pub fn perform(state: ScreenState, events: &[Event], view: &View) {
    set_mood(view);
    for event in events {
        if !matches!(event, Event::Marked { .. }) {
            state.reason.set(0);
        }
        let scene = Scene { state, view };
        let (sound, sprite) = scene.animate(event);
        sound_web::effect(sound);
        let text = event.to_string();
        if !text.is_empty() {
            state.remark.set(Remark { sprite, text });
        }
    }
}

struct Scene<'a> {
    state: ScreenState,
    view: &'a View,
}

impl Scene<'_> {
    /// Starts the event's motions, and gives its sound and the sprite for its line in the panel.
    fn animate(&self, event: &Event) -> (&'static str, String) {
        let named = |sprite: &str| sprite.to_owned();
        match *event {
            Event::Turned { tile, face } => {
                self.burst(tile, DUST, 5);
                match face {
                    Face::Standing(kind) => ("sweeper.find", kind.sprite()),
                    _ => ("sweeper.turn", named("sweeper.empty")),
                }
            }
            Event::Fought { tile, kind, .. } => (self.fight(tile, kind), kind.sprite()),
            Event::Collected { tile, kind, .. } => (self.collect(tile, kind), kind.sprite()),
            Event::Struck { tile, fell } => {
                self.hurt(tile, 1);
                self.stir(tile, Motion::Shake(4.0, 0.0));
                self.burst(tile, &["sand", "tan", "oak"], if fell { 16 } else { 5 });
                (
                    if fell {
                        "sweeper.crumble"
                    } else {
                        "sweeper.strike"
                    },
                    named("sweeper.wall"),
                )
            }
            Event::Opened { tile, holds } => {
                self.stir(tile, Motion::Pop);
                self.burst(tile, &["gold", "cream", "tan"], 12);
                ("sweeper.chest", holds.sprite())
            }
            Event::Fled { tile, kind } => {
                self.burst(tile, &["tan", "oak", "gold"], 14);
                self.float(tile, "Missed!", "gold");
                ("sweeper.flee", kind.sprite())
            }
            Event::Caught { tile, kind } => {
                self.float(tile, "Caught!", "gold");
                ("sweeper.gem", kind.sprite())
            }
            Event::Healed { tile, .. } => {
                self.burst(tile, &["coral", "pink", "white"], 12);
                self.fly(tile, "ui.heart", ".sweeper-hearts b");
                ("sweeper.heal", named("sweeper.heal"))
            }
            Event::Shown { tile, item, tiles } => {
                self.wave(tile, tiles);
                self.burst(tile, &["cyan", "white", "sky"], 18);
                ("sweeper.scry", item.sprite())
            }
            Event::Disarmed { tile, mines } => {
                self.wave(tile, mines);
                for mine in mines.iter() {
                    self.burst(mine, &["lime", "silver"], 6);
                }
                self.shake(4.0);
                ("sweeper.disarm", named("sweeper.mine_disarmed"))
            }
            Event::Levelled { grew, .. } => {
                self.celebrate(if grew { "+1 heart" } else { "Refilled" });
                (
                    "sweeper.level",
                    named(self.state.table.hero_sprite("ui.hero")),
                )
            }
            Event::Marked { tile, .. } => {
                self.stir(tile, Motion::Squash);
                ("sweeper.mark", named("ui.flag"))
            }
            Event::Hinted => {
                if let Some(page) = self.state.page() {
                    let place = page.spotlight.ringed.map(|tile| format!("Tile {tile}. "));
                    ui::dom::announce(&format!(
                        "{}{} {}",
                        place.unwrap_or_default(),
                        page.reasoning,
                        page.advice
                    ));
                }
                ("sweeper.hint", named("ui.hint"))
            }
            Event::Spared { by, .. } => {
                self.shake(6.0);
                self.state.table.notify(&by.sprite(), &event.to_string());
                ("sweeper.warn", by.sprite())
            }
            Event::Entered => {
                self.state.cursor.set(None);
                ("sweeper.roar", named("sweeper.dragon"))
            }
            Event::Killed { tile, by } => {
                self.wave(tile, self.view.unveiled);
                self.burst(tile, FIRE, 36);
                self.shake(12.0);
                (
                    if by.is_mine() {
                        "sweeper.blast"
                    } else {
                        "sweeper.fall"
                    },
                    by.sprite(),
                )
            }
            Event::Won { tile, .. } => {
                self.wave(tile, self.view.unveiled);
                self.burst(tile, FIRE, 60);
                self.fly(tile, "sweeper.heartstone", ".sweeper-hero");
                ("sweeper.gem", named("sweeper.heartstone"))
            }
            Event::Retired => ("ui.back", named("ui.flag")),
        }
    }

    fn fight(&self, tile: Tile, kind: Kind) -> &'static str {
        let strength = kind.strength;
        self.stir(tile, Motion::Flash);
        self.stir(tile, Motion::Squash);
        if strength == 0 {
            self.burst(tile, &["bone", "gold"], 10);
            return "sweeper.egg";
        }
        self.hurt(tile, strength);
        self.burst(
            tile,
            &["coral", "white", "red"],
            4 + 2 * usize::from(strength),
        );
        if strength >= HEAVY {
            self.shake(f64::from(strength) * 0.7);
        }
        match strength {
            _ if kind.keeps_prize() => "sweeper.roar",
            HEAVY.. => "sweeper.slay_big",
            _ => "sweeper.slay",
        }
    }

    fn collect(&self, tile: Tile, kind: Kind) -> &'static str {
        let (hero, xp) = (self.view.hero(), kind.xp);
        self.float(tile, &format!("+{xp}"), "sky");
        self.fly(tile, "sweeper.spark", ".sweeper-xp .sprite");
        self.stir(tile, Motion::Squash);
        if hero.can_level_up() && hero.xp < hero.next_level + u32::from(xp) {
            sound_web::effect("sweeper.ready");
        }
        if kind.strength == 0 {
            "sweeper.gem"
        } else {
            "sweeper.collect"
        }
    }

    fn hurt(&self, tile: Tile, hearts: u8) {
        self.float(tile, &format!("-{hearts}"), "coral");
        if let Some(row) = self.state.find(".sweeper-hearts") {
            feel::play(&row, Motion::Shake(4.0, 0.0));
        }
    }

    fn celebrate(&self, words: &str) {
        if let Some(hero) = self.state.find(".sweeper-hero") {
            feel::play(&hero, Motion::Pop);
            feel::burst(centre_of(&hero), &["gold", "cream", "sky"], 22, 70.0);
        }
        if let Some(hearts) = self.state.find(".sweeper-hearts") {
            feel::play(&hearts, Motion::Flash);
            feel::float(centre_of(&hearts), words, "gold");
        }
    }

    /// Holds back each slab by its distance from `from`.
    fn wave(&self, from: Tile, tiles: TileSet) {
        for tile in tiles.iter() {
            let wait = feel::scaled(f64::from(from.distance_squared(tile)).sqrt() * WAVE_MILLIS);
            if let Some(element) = self.state.element_of(tile).filter(|_| !feel::is_calm()) {
                let style = element.unchecked_ref::<HtmlElement>().style();
                let _ = style.set_property("--wait", &format!("{wait:.0}ms"));
            }
        }
    }

    fn stir(&self, tile: Tile, motion: Motion) {
        if let Some(element) = self.state.element_of(tile) {
            feel::play(&element, motion);
        }
    }

    fn shake(&self, pixels: f64) {
        // The board keeps still while there is play left, or a quick next press could miss its tile.
        let board = self.view.ending.map(|_| ".sweeper-board");
        for part in [".sweeper-hud", ".sweeper-panel"].into_iter().chain(board) {
            if let Some(element) = self.state.find(part) {
                feel::play(&element, Motion::Shake(pixels * 0.6, pixels));
            }
        }
    }

    fn burst(&self, tile: Tile, colours: &[&str], count: usize) {
        if let Some(element) = self.state.element_of(tile) {
            let reach = f64::from(element.client_width()) * (0.7 + count as f64 / 20.0);
            feel::burst(centre_of(&element), colours, count, reach);
        }
    }

    fn float(&self, tile: Tile, text: &str, colour: &str) {
        if let Some(element) = self.state.element_of(tile) {
            let (x, y) = centre_of(&element);
            feel::float(
                (x, y - f64::from(element.client_height()) * 0.6),
                text,
                colour,
            );
        }
    }

    fn fly(&self, tile: Tile, sprite: &str, to: &str) {
        if let (Some(element), Some(target)) = (self.state.element_of(tile), self.state.find(to)) {
            feel::fly(sprite, centre_of(&element), &target);
        }
    }
}
