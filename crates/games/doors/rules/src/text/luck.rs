//! How lucky a run was, in words.

use std::fmt;

use crate::view::Luck;

impl Luck {
    pub fn verdict(&self) -> &'static str {
        match f64::from(self.wins) - self.expected {
            ..-2.5 => "The dice hated you.",
            ..-0.8 => "The dice were unkind.",
            ..0.8 => "The dice were fair.",
            ..2.5 => "The dice were kind.",
            _ => "The dice adored you.",
        }
    }
}

impl fmt::Display for Luck {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            fights,
            wins,
            expected,
        } = self;
        write!(
            out,
            "You won {wins} of {fights}, where the odds promised {expected:.1}."
        )
    }
}
