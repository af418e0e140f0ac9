//! The ways in which the bots differ.

use engine::Stream;

/// `simple` opens only doors with a better chance than this.
pub const FAIR_ENOUGH: f64 = 0.7;
/// The percentage of doors and tests of nerve that `hasty` does not weigh.
const RASH_PERCENT: u32 = 15;

/// How doors and rewards are picked.
pub enum Policy {
    Careful,
    /// As careful, but for the choices in which it is rash.
    Hasty(Stream),
    Timid,
    Aimless(Whim),
    Greedy,
    Simple,
}

pub struct Whim {
    stream: Stream,
    /// Kept until it is opened. Drawing again after each rest or potion would favour the safe doors.
    door: Option<u8>,
}

impl Whim {
    pub fn new(stream: Stream) -> Self {
        Self { stream, door: None }
    }

    pub fn any<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.stream.pick(choices).copied()
    }

    pub fn door(&mut self, doors: &[u8]) -> Option<u8> {
        if !self.door.is_some_and(|kept| doors.contains(&kept)) {
            self.door = self.any(doors);
        }
        self.door
    }
}

impl Policy {
    pub fn roll_rashness(&mut self) -> bool {
        match self {
            Self::Hasty(stream) => stream.percent(RASH_PERCENT),
            _ => false,
        }
    }

    pub fn note_door_opened(&mut self) {
        if let Self::Aimless(whim) = self {
            whim.door = None;
        }
    }
}

/// Of equals, the last.
pub fn best_by<T>(choices: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = choices.into_iter().map(|choice| (score(&choice), choice));
    let best = scored.max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, choice)| choice)
}
