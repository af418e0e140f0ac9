//! What the finale's screen makes of a press, a tap or a swipe, and what it says.

use grid::{Dir, Point};
use input::{Dashboard, Figure, Gauge, Press, Remote};

use crate::rules::finale::{Action, Event, Landing};
use crate::view::finale::View;

/// One for each of the first turns, after which the last stays for the rest of the first round.
const LESSONS: [&str; 3] = [
    "Red tiles are struck after your move. Step to a clear one.",
    "Walk into a stone to slide it. Send one north, into the Warden.",
    "A stone shelters the tiles behind it. A dot shows the blow after this.",
];
const STAND_BEHIND: &str = "To slide a stone, stand next to it and walk into it.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Play(Action),
    Explain(&'static str),
}

/// A held key would walk into blows, so the screen plays only its first press.
pub fn key(press: &Press) -> Option<Action> {
    match press.arrow() {
        Some(arrow) => Some(Action::Move(arrow.into())),
        None => (press.confirms() || press.key == ".").then_some(Action::Wait),
    }
}

pub fn tap(view: &View, tile: Point) -> Intent {
    match view.hero.steps_to(tile) {
        0 => Intent::Play(Action::Wait),
        1 => Intent::Play(Action::Move(view.hero.facing(tile))),
        _ => Intent::Explain(describe(view, tile)),
    }
}

/// A swipe moves the hero, unless it is an attempt to drag a stone that the hero cannot slide that way.
pub fn swipe(view: &View, from: Point, dir: Dir) -> Intent {
    match view.stones.contains(from) && view.hero.step(dir) != from {
        true => Intent::Explain(STAND_BEHIND),
        false => Intent::Play(Action::Move(dir)),
    }
}

pub fn describe(view: &View, tile: Point) -> &'static str {
    match (view.marks.contains(tile), view.next_marks.contains(tile)) {
        _ if tile.y < 0 => "Slide a stone north along one of the Warden's two columns.",
        _ if view.stones.contains(tile) => STAND_BEHIND,
        (true, true) => "That tile is struck after this move, and after the next.",
        (true, false) => "That tile is struck after this move.",
        (false, true) => "That tile is safe now, and struck a turn later.",
        (false, false) => "His next two blows miss that tile.",
    }
}

pub fn advice(view: &View) -> String {
    let is_hit = |landing| landing == Landing::Hits;
    let mut slides = view.moves.iter().filter_map(|each| each.slide);
    let sentence = match view.hint {
        Some(action) => return format!("The best move: {action}."),
        None if view.moves.is_empty() => "",
        None if slides.any(|slide| is_hit(slide.landing)) => "Now! Slide it north, into him.",
        None if view.stalled > 0 => "He is held still. No blow falls this turn.",
        None if view.hits == 0 => LESSONS[(view.turns as usize).min(LESSONS.len() - 1)],
        None => "A stone slides until a wall or another stone stops it.",
    };
    sentence.to_owned()
}

/// The old board as a move left it, if the move also took that board away. The screen lingers on it.
pub fn aftermath(before: &View, events: &[Event]) -> Option<View> {
    let mut left = before.clone().at_rest();
    for event in events {
        match *event {
            Event::Stepped(tile) => left.hero = tile,
            Event::Slid(slide) => {
                left.stones = left.stones.without(slide.from).with(slide.to);
            }
            Event::WardenHit { .. } => {
                left.slides_left = 0;
                left.hits += 1;
                left.hits_left = left.hits_left.saturating_sub(1);
            }
            Event::RoundBegan | Event::SetBack => return Some(left),
            _ => {}
        }
    }
    None
}

pub fn dashboard(view: &View) -> Dashboard {
    let health = Gauge::health(view.health.cast_signed(), view.max_health.cast_signed());
    Dashboard {
        sprite: view.warden_sprite.to_owned(),
        place: "The last lock".to_owned(),
        advice: format!("{} {}", view.goal(), advice(view)),
        surroundings: view.surroundings(),
        gauges: vec![health],
        figures: vec![
            Figure::new("Hits to go", "ui.lock", view.hits_left),
            Figure::new("Next blow", &view.blow().sprite, &view.blow().name),
        ],
        buttons: vec![Remote::new("Wait", "ui.hourglass", "Space").repeating()],
        steers: true,
    }
}
