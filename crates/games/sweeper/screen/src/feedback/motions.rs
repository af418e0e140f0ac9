//! The motions that events are made of.

use sweeper::{Tile, TileSet};
use ui::dom::centre_of;
use ui::feel::{self, Motion};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Scene;

/// A wave of turning slabs spreads this many milliseconds a tile.
const WAVE_MILLIS: f64 = 55.0;

impl Scene<'_> {
    pub(super) fn hurt(&self, tile: Tile, hearts: u8) {
        self.float(tile, &format!("-{hearts}"), "coral");
        if let Some(row) = self.state.find(".sweeper-hearts") {
            feel::play(&row, Motion::Shake(4.0, 0.0));
        }
    }

    pub(super) fn celebrate(&self, words: &str) {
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
    pub(super) fn wave(&self, from: Tile, tiles: TileSet) {
        for tile in tiles.iter() {
            let wait = feel::scaled(f64::from(from.distance_squared(tile)).sqrt() * WAVE_MILLIS);
            if let Some(element) = self.state.element_of(tile).filter(|_| !feel::is_calm()) {
                let style = element.unchecked_ref::<HtmlElement>().style();
                let _ = style.set_property("--wait", &format!("{wait:.0}ms"));
            }
        }
    }

    pub(super) fn stir(&self, tile: Tile, motion: Motion) {
        if let Some(element) = self.state.element_of(tile) {
            feel::play(&element, motion);
        }
    }

    pub(super) fn shake(&self, pixels: f64) {
        // The board keeps still while there is play left, or a quick next press could miss its tile.
        let board = self.view.ending.map(|_| ".sweeper-board");
        for part in [".sweeper-hud", ".sweeper-panel"].into_iter().chain(board) {
            if let Some(element) = self.state.find(part) {
                feel::play(&element, Motion::Shake(pixels * 0.6, pixels));
            }
        }
    }

    pub(super) fn burst(&self, tile: Tile, colours: &[&str], count: usize) {
        if let Some(element) = self.state.element_of(tile) {
            let reach = f64::from(element.client_width()) * (0.7 + count as f64 / 20.0);
            feel::burst(centre_of(&element), colours, count, reach);
        }
    }

    pub(super) fn float(&self, tile: Tile, text: &str, colour: &str) {
        if let Some(element) = self.state.element_of(tile) {
            let (x, y) = centre_of(&element);
            feel::float(
                (x, y - f64::from(element.client_height()) * 0.6),
                text,
                colour,
            );
        }
    }

    pub(super) fn fly(&self, tile: Tile, sprite: &str, to: &str) {
        if let (Some(element), Some(target)) = (self.state.element_of(tile), self.state.find(to)) {
            feel::fly(sprite, centre_of(&element), &target);
        }
    }
}
