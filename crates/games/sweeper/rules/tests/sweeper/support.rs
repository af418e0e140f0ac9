//! Small halls to test on, and ways to play.

use std::sync::Arc;

use engine::{Difficulty, Edition, Game, Options, Run, Seed};
use sweeper::proof::Terms;
use sweeper::{
    Action, Blueprint, DelveTables, Drawing, Event, Face, Hall, Kind, Plan, Refusal, Ruleset,
    Sweeper, Tile,
};

pub const DIFFICULTIES: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
];

pub fn first_edition() -> &'static Edition<Sweeper> {
    Edition::numbered(1).expect("edition 1 is for ever")
}

/// Of edition 1.
pub fn ruleset() -> &'static Ruleset {
    first_edition().ruleset()
}

pub fn newest() -> &'static Ruleset {
    Edition::<Sweeper>::newest().ruleset()
}

pub fn tables() -> &'static DelveTables {
    newest()
        .delve
        .as_ref()
        .expect("the newest edition has delves")
}

/// Under the newest edition.
pub fn run(seed: u64, options: &[(&str, &str)]) -> Run<Sweeper> {
    let options = options.iter().copied().collect();
    Run::new(Seed(seed), &options).expect("the options are valid")
}

/// A game on a drawn hall of the newest edition, in which the laws of these families hold.
pub fn brisk(hearts: u8, families: &[&str], map: &str) -> Sweeper {
    let family = |id: &&str| tables().families.named(id).expect("the family exists");
    let drawing = Drawing {
        brisk: true,
        families: families.iter().map(family).collect(),
        ..drawing(hearts, map)
    };
    play_on(newest(), &drawing)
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
    play_on(ruleset(), &drawing(hearts, map))
}

fn drawing(hearts: u8, map: &str) -> Drawing {
    Drawing {
        hearts,
        levels: vec![4],
        levels_a_heart: 2,
        brisk: false,
        families: Vec::new(),
        map: map.to_owned(),
    }
}

fn play_on(ruleset: &'static Ruleset, drawing: &Drawing) -> Sweeper {
    let hall = Hall::drawn(&drawing.read(ruleset.kinds).expect("the map is sound"));
    let difficulty = Difficulty::Hard;
    Sweeper::new(ruleset, hall, Seed(0), Terms::of(difficulty), difficulty)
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
