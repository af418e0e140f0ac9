//! The tables under `content/`, parsed once.

mod check;
mod places;
mod relics;
mod words;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::Difficulty;
use engine::content::table;
use serde::Deserialize;

pub use check::faults;
pub use places::{Act, Boss, Choice, Deed, Plan, Reward, Site};
pub use relics::{Origin, Perk, Relic, Twist, When};
pub use words::sentence;

use crate::{Badge, Kind};

/// Amounts by the name of a stage's modifier.
pub type Amounts = BTreeMap<String, i32>;
pub type Effects = BTreeMap<Kind, Amounts>;

macro_rules! read {
    ($file:literal) => {
        table($file, include_str!(concat!("../../content/1/", $file)))
    };
}

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| read!("tuning.ron"));
pub static GAMES: LazyLock<BTreeMap<Kind, Terms>> = LazyLock::new(|| read!("games.ron"));
pub static HEROES: LazyLock<Vec<Origin>> = LazyLock::new(|| read!("heroes.ron"));
pub static ACTS: LazyLock<Vec<Act>> = LazyLock::new(|| read!("acts.ron"));

/// Everything that can be carried: relics, finds and creeds.
pub static RELICS: LazyLock<Vec<Relic>> = LazyLock::new(|| {
    let tables: [Vec<Relic>; 3] = [read!("relics.ron"), read!("finds.ron"), read!("creeds.ron")];
    tables.into_iter().flatten().map(Relic::worded).collect()
});

pub static TWISTS: LazyLock<Vec<Twist>> = LazyLock::new(|| {
    let twists: Vec<Twist> = read!("twists.ron");
    twists.into_iter().map(Twist::worded).collect()
});

pub static REWARDS: LazyLock<Vec<Reward>> = LazyLock::new(|| {
    let rewards: Vec<Reward> = read!("rewards.ron");
    rewards.into_iter().map(Reward::worded).collect()
});

/// The halts that every run has, and then the events.
pub static SITES: LazyLock<Vec<Site>> = LazyLock::new(|| {
    let tables: [Vec<Site>; 2] = [read!("halts.ron"), read!("events.ron")];
    tables.into_iter().flatten().collect()
});

/// `tuning.ron` explains the fields.
#[derive(Deserialize)]
pub struct Tuning {
    pub pressure: BTreeMap<Difficulty, i32>,
    pub danger_pressure: i32,
    pub dangers: Vec<Vec<u8>>,
    pub gentle_twists: u32,
    pub blows: [u32; 5],
    pub revival: u32,
    pub most_stake: u32,
    pub consolation: i32,
    pub wares: usize,
    pub points_a_danger: u32,
    pub points_a_win: u32,
    pub points_a_health: u32,
}

/// What Descent knows of one game. `games.ron` explains the fields.
#[derive(Deserialize)]
pub struct Terms {
    pub name: String,
    pub text: String,
    pub length: u32,
    pub gold: u32,
    pub manner: Manner,
    pub manner_by_moves: Option<Manner>,
    pub pressure: Amounts,
    pub words: BTreeMap<String, String>,
}

/// A way of playing a game's stages.
#[derive(Deserialize)]
pub struct Manner {
    pub exchange: String,
    pub lesson: Vec<String>,
    pub base: Amounts,
}

impl Kind {
    pub(crate) fn terms(self) -> &'static Terms {
        &GAMES[&self]
    }
}

/// A row of a table that the player sees as a picture with a name.
pub trait Badged {
    fn badge(&'static self) -> Badge;
}

macro_rules! badged {
    ($($row:ty),+) => {$(
        impl Badged for $row {
            fn badge(&'static self) -> Badge {
                Badge { id: &self.id, sprite: &self.sprite, name: &self.name, text: &self.text }
            }
        }
    )+};
}

badged!(Act, Boss, Origin, Relic, Reward, Site, Twist);
