//! Small halls to test on, and ways to play.

use engine::{Difficulty, Game, Options, Seed};
use sweeper::proof::Terms;
use sweeper::{Action, Drawing, Event, Face, Kind, Refusal, Sweeper, Tile};

pub const DIFFICULTIES: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
];

pub fn kind(id: &str) -> Kind {
    Kind::named(id).expect("the kind exists")
}

/// A tile by its name, such as `b3`.
pub fn tile(name: &str) -> Tile {
    match Sweeper::shortcut(name) {
        Some(Action::Press(tile)) => tile,
        _ => panic!("{name} is no tile"),
    }
}

pub fn options(difficulty: &str) -> Options {
    Options::default().with("difficulty", difficulty)
}

pub fn dealt(seed: u64, difficulty: &str) -> Sweeper {
    Sweeper::start(1, Seed(seed), &options(difficulty)).expect("the seed is dealt")
}

/// A game on a drawn hall. Levels cost 4, and every second one adds a heart.
pub fn drawn(hearts: u8, map: &str) -> Sweeper {
    let drawing = Drawing {
        hearts,
        levels: vec![4],
        levels_a_heart: 2,
        map: map.to_owned(),
    };
    Sweeper::new(
        drawing.hall(),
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
        let presses = names
            .split(' ')
            .map(|name| self.attempt(Action::Press(tile(name))));
        presses.fold(Vec::new(), |_, events| {
            events.expect("the press is accepted")
        })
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
