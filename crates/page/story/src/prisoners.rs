//! The twelve who are held in the games.

use std::sync::LazyLock;

use engine::{CHALLENGE, Options};
use profile::Profile;
use serde::Deserialize;

static PRISONERS: LazyLock<Vec<Prisoner>> =
    LazyLock::new(|| crate::read(engine::sources!("content": "prisoners.ron")));

/// `prisoners.ron` explains the fields.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prisoner {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub game: String,
    pub deed: String,
    pub challenge: String,
    pub held: String,
    pub lines: Vec<String>,
}

impl Prisoner {
    pub fn all() -> &'static [Self] {
        &PRISONERS
    }

    pub fn freed(profile: &Profile) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(|it| it.is_free(profile))
    }

    /// Those whose deeds are still to do, the easiest first.
    pub fn still_held(profile: &Profile) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(|it| !it.is_free(profile))
    }

    pub fn are_all_free(profile: &Profile) -> bool {
        Self::still_held(profile).next().is_none()
    }

    pub fn freed_by(game: &str, achievement: &str) -> Option<&'static Self> {
        let mut all = Self::all().iter();
        all.find(|it| it.game == game && it.deed == achievement)
    }

    pub fn is_free(&self, profile: &Profile) -> bool {
        let career = profile.games.get(&self.game);
        career.is_some_and(|career| career.achievements.contains(&self.deed))
    }

    pub fn is_challenge_won(&self, profile: &Profile) -> bool {
        let career = profile.games.get(&self.game);
        career.is_some_and(|career| career.challenges_won.contains(&self.challenge))
    }

    /// Those of the run that they offer.
    pub fn options(&self) -> Options {
        Options::default().with(CHALLENGE, &self.challenge)
    }

    /// Whether the player has spoken to them in the hall.
    pub fn is_met(&self, profile: &Profile) -> bool {
        profile.chronicle.talks.contains_key(&self.id)
    }

    /// Their next line. They come round again after the last.
    pub fn talk(&'static self, profile: &mut Profile) -> &'static str {
        let talks = profile.chronicle.talks.entry(self.id.clone()).or_default();
        let line = &self.lines[*talks as usize % self.lines.len()];
        *talks = talks.wrapping_add(1);
        line
    }
}
