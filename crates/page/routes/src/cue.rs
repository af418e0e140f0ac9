//! The query of a replay's address, which says where it opens, and to do what.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    /// A number of actions, as the link has it.
    pub at: Option<String>,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Review,
    /// Taken over, as practice.
    Play,
}

impl Cue {
    pub const REVIEW: Self = Self {
        at: None,
        mode: Mode::Review,
    };

    pub fn new(at: usize, mode: Mode) -> Self {
        let at = Some(at.to_string());
        Self { at, mode }
    }

    /// Fails with the cause.
    pub fn actions(&self) -> Result<Option<usize>, String> {
        let read = |text: &String| {
            let actions = engine::pasted::trim(text).parse::<u32>();
            actions.map_err(|_| format!("`at` is `{text}`, which is no number of actions"))
        };
        let actions = self.at.as_ref().map(read).transpose()?;
        Ok(actions.map(|actions| actions as usize))
    }

    pub(crate) fn parse(query: &str) -> Self {
        let mut cue = Self::default();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            match key.trim().to_lowercase().as_str() {
                "at" => cue.at = Some(value.into_owned()),
                "review" => cue.mode = Mode::Review,
                "play" => cue.mode = Mode::Play,
                _ => {}
            }
        }
        cue
    }
}

impl fmt::Display for Cue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.at.iter().map(|at| ("at", at)));
        match self.mode {
            Mode::Watch => &mut query,
            Mode::Review => query.append_key_only("review"),
            Mode::Play => query.append_key_only("play"),
        };
        write!(out, "?{}", query.finish())
    }
}
