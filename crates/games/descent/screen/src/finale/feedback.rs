//! The motion and sound that answer the finale's events.

use std::sync::Arc;

use descent::controls::finale::aftermath;
use descent::finale::{Event, Landing, Point, Slide, Tiles, tile_id};
use leptos::prelude::*;
use sound_web::effect;
use ui::dom::{announce, centre_of};
use ui::feel::{self, Motion};
use web_sys::Element;

use super::state::ScreenState;

/// How long a board stays in view after the move that takes it away.
const LINGER_MILLIS: f64 = 900.0;
const RUBBLE: [&str; 3] = ["sand", "tan", "bone"];
const SPARKS: [&str; 4] = ["gold", "lilac", "sand", "white"];

const HERO: &str = ".finale-hero .sprite";
const WARDEN: &str = ".finale-warden .sprite";

pub fn perform(state: ScreenState, events: &[Event]) {
    // The journey's own moves bring none.
    if events.is_empty() {
        return state.shown.set(state.table.peek());
    }
    state.lingering.cancel();
    let left = aftermath(&state.shown.get_untracked(), events).map(Arc::new);
    state.shown.set(left.unwrap_or_else(|| state.table.peek()));
    state.struck.set(Tiles::default());
    for event in events {
        answer(state, event);
    }
    if state.is_lingering() {
        linger(state);
    }
}

fn linger(state: ScreenState) {
    let wait = feel::scaled(LINGER_MILLIS);
    // Even a timer of no length would swallow a press that came before it.
    if wait == 0.0 {
        return show_next_board(state);
    }
    state.lingering.start(wait, move || show_next_board(state));
}

pub fn show_next_board(state: ScreenState) {
    state.lingering.cancel();
    state.shown.set(state.table.peek());
    state.struck.set(Tiles::default());
    effect("temple.rumble");
    if let Some(floor) = state.floor.get_untracked() {
        feel::play(&floor, Motion::GlideFrom(0.0, state.tile_size()));
    }
    let view = state.table.peek();
    announce(&view.surroundings());
    for stone in view.stones.iter().filter_map(|tile| stone_at(state, tile)) {
        feel::play(&stone, Motion::Squash);
    }
}

/// `None` once the screen has gone.
fn answer(state: ScreenState, event: &Event) -> Option<()> {
    let floor = state.floor.get_untracked()?;
    let (hero, warden) = (part(state, HERO)?, part(state, WARDEN)?);
    let at_hero = centre_of(&stone_at(state, state.shown.get_untracked().hero)?);
    let size = state.tile_size();
    match *event {
        Event::Stepped(_) => effect("crypt.move"),
        Event::Slid(slide) => slid(state, slide)?,
        Event::BlowFell { blow, tiles } => {
            effect(if blow.is_from_side() {
                "crypt.whoosh"
            } else {
                "crypt.slam"
            });
            state.struck.set(tiles);
            let from = blow.from.offset();
            let (across, down) = (f64::from(from.x), f64::from(from.y));
            feel::play(
                &warden,
                Motion::Recoil(-across * size / 4.0, -down * size / 4.0),
            );
        }
        Event::Hurt(toll) => {
            effect("crypt.hurt");
            feel::play(&hero, Motion::Flash);
            feel::play(&floor, Motion::Shake(6.0, 0.0));
            feel::float(at_hero, &format!("-{toll}"), "coral");
        }
        Event::Warded | Event::WardGained => {
            effect("temple.charm");
            feel::burst(at_hero, &["cyan", "white"], 12, size);
        }
        Event::WardenHit { left, .. } => {
            effect("crypt.blast");
            effect("temple.smash");
            feel::play(&warden, Motion::Flash);
            feel::play(&warden, Motion::Recoil(0.0, -size / 2.0));
            feel::play(&floor, Motion::Shake(0.0, 14.0));
            let sparks = if left == 0 { 80 } else { 36 };
            feel::burst(centre_of(&warden), &SPARKS, sparks, size * 4.0);
        }
        Event::SetBack | Event::Revealed => {
            let is_set_back = matches!(event, Event::SetBack);
            effect(if is_set_back {
                "temple.dead_end"
            } else {
                "temple.oracle"
            });
            state.table.notify("ui.hint", &event.to_string());
        }
        Event::Destroyed(tile) => {
            effect("temple.smash");
            feel::burst(centre_of(&stone_at(state, tile)?), &RUBBLE, 18, size * 1.5);
        }
        Event::Redealt if !state.is_lingering() => show_next_board(state),
        Event::Stalled => effect("temple.freeze"),
        Event::Healed => feel::float(at_hero, "+1", "lime"),
        Event::RoundBegan | Event::Redealt | Event::Marked { .. } => {}
    }
    Some(())
}

fn slid(state: ScreenState, slide: Slide) -> Option<()> {
    let (stone, back) = (stone_at(state, slide.to)?, slide.from - slide.to);
    let pixels = |tiles: i32| f64::from(tiles) * state.tile_size();
    effect("temple.grind");
    match slide.landing {
        Landing::Hits => {}
        Landing::Parried => {
            effect("crypt.bars");
            feel::float(centre_of(&stone), "Parried", "sky");
        }
        Landing::Rests => effect("temple.thud"),
    }
    feel::play(&stone, Motion::GlideFrom(pixels(back.x), pixels(back.y)));
    Some(())
}

fn part(state: ScreenState, selector: &str) -> Option<Element> {
    state.floor.get_untracked()?.query_selector(selector).ok()?
}

/// Every tile has one, whether or not a stone shows there.
fn stone_at(state: ScreenState, tile: Point) -> Option<Element> {
    part(state, &format!("div:nth-child({}) > i", tile_id(tile) + 1))
}
