//! Small halls to test on, and ways to play.

use std::sync::Arc;

use engine::{Difficulty, Edition, Game, Options, Seed};
use sweeper::proof::Terms;
use sweeper::{
    Action, Blueprint, Drawing, Event, Face, Hall, Kind, Plan, Refusal, Ruleset, Sweeper, Tile,
};

pub const DIFFICULTIES: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
];

pub fn ruleset() -> &'static Ruleset {
    Edition::<Sweeper>::numbered(1)
        .expect("edition 1 is for ever")
        .ruleset()
}

pub fn great_hall() -> &'static Arc<Plan> {
    &ruleset().great_hall
}

pub fn blueprint(id: &str) -> Blueprint {
    ruleset()
        .halls
        .named(id)
        .expect("the hall exists")
        .get()
        .clone()
}

pub fn kind(id: &str) -> Kind {
    ruleset().kinds.named(id).expect("the kind exists")
}

/// A tile by its name, such as `b3`.
pub fn tile(name: &str) -> Tile {
    Tile::named(name).expect("it names a tile")
}

pub fn options(difficulty: &str) -> Options {
    Options::default().with("difficulty", difficulty)
}

pub fn dealt(seed: u64, difficulty: &str) -> Sweeper {
    Sweeper::start(ruleset(), Seed(seed), &options(difficulty)).expect("the seed is dealt")
}

/// A game on a drawn hall. Levels cost 4, and every second one adds a heart.
pub fn drawn(hearts: u8, map: &str) -> Sweeper {
    let drawing = Drawing {
        hearts,
        levels: vec![4],
        levels_a_heart: 2,
        map: map.to_owned(),
    };
    let drawn = drawing.read(ruleset().kinds).expect("the map is sound");
    Sweeper::new(
        ruleset(),
        Hall::drawn(&drawn),
        Seed(0),
        Terms::of(Difficulty::Hard),
        Difficulty::Hard,
    )
}

pub trait Play {
    fn attempt(&mut self, action: Action) -> Result<Vec<Event>, Refusal>;

    fn face(&self, name: &str) -> Face;

    /// Presses each of the named tiles in turn, and gives the events of the last.
    fn press(&mut self, names: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for name in names.split(' ') {
            events = self
                .attempt(Action::Press(tile(name)))
                .expect("the press is accepted");
        }
        events
    }
}

impl Play for Sweeper {
    fn attempt(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.apply(0, action, &mut events).map(|()| events)
    }

    fn face(&self, name: &str) -> Face {
        self.hall().sight().face(tile(name))
    }
}
