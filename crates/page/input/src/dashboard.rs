//! A game's status and main buttons, as plain data.

use serde::{Deserialize, Serialize};

/// What the companion window shows, and what a screen reader is told on request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dashboard {
    /// Who or what stands in the middle of the scene.
    pub sprite: String,
    /// Such as "Floor 3 of 10".
    pub place: String,
    /// One sentence on what to do next.
    pub advice: String,
    /// What is in sight, in words.
    pub surroundings: String,
    pub gauges: Vec<Gauge>,
    pub figures: Vec<Figure>,
    pub buttons: Vec<Remote>,
    /// The arrows move the hero, so the companion has a D-pad.
    pub steers: bool,
}

impl Dashboard {
    /// All of it but the buttons, in sentences.
    pub fn spoken(&self) -> String {
        let gauges = self
            .gauges
            .iter()
            .map(|gauge| (&gauge.label, &gauge.reading));
        let figures = self
            .figures
            .iter()
            .map(|figure| (&figure.label, &figure.value));
        let mut told = format!("{}. ", self.place);
        for (label, value) in gauges.chain(figures) {
            told += &format!("{label} {value}. ");
        }
        format!("{told}{} {}", self.surroundings, self.advice)
            .trim()
            .to_owned()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub label: String,
    pub sprite: String,
    /// A palette name.
    pub colour: String,
    /// How full it is, in thousandths.
    pub filled: u32,
    pub reading: String,
    /// It measures a danger, which rises behind the whole scene.
    pub floods: bool,
}

impl Gauge {
    pub fn of(label: &str, sprite: &str, colour: &str, value: i32, most: i32) -> Self {
        let value = value.max(0);
        Self {
            label: label.to_owned(),
            sprite: sprite.to_owned(),
            colour: colour.to_owned(),
            filled: (i64::from(value) * 1000 / i64::from(most.max(1))).min(1000) as u32,
            reading: format!("{value}/{most}"),
            floods: false,
        }
    }

    pub fn health(value: i32, most: i32) -> Self {
        Self::of("Health", "ui.heart", "red", value, most)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub label: String,
    pub sprite: String,
    pub value: String,
}

impl Figure {
    pub fn new(label: &str, sprite: &str, value: impl ToString) -> Self {
        Self {
            label: label.to_owned(),
            sprite: sprite.to_owned(),
            value: value.to_string(),
        }
    }
}

/// A button that presses one of the screen's keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remote {
    pub label: String,
    pub sprite: String,
    pub key: String,
    /// A second line, such as a price.
    pub note: String,
    pub enabled: bool,
    /// A quick second tap is meant, and is not dropped.
    pub repeats: bool,
    pub primary: bool,
}

impl Remote {
    pub fn new(label: &str, sprite: &str, key: &str) -> Self {
        Self {
            label: label.to_owned(),
            sprite: sprite.to_owned(),
            key: key.to_owned(),
            enabled: true,
            ..Self::default()
        }
    }

    /// One of a row of choices, which the number keys pick. `index` counts from 0.
    pub fn choice(index: usize, label: &str, sprite: &str) -> Self {
        Self::new(label, sprite, &(index + 1).to_string())
    }

    pub fn note(self, note: &str) -> Self {
        let note = note.to_owned();
        Self { note, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }
}
