//! A game under one rules number.

use std::sync::OnceLock;

use crate::content::{self, ContentError, Files};
use crate::{BadOptions, EditionSpec, Game, Rules};

/// One of [`Game::EDITIONS`], with its ruleset once that has been needed. It is the game's [`AnyGame`](crate::AnyGame).
pub struct Edition<G: Game> {
    spec: &'static EditionSpec,
    ruleset: OnceLock<Result<&'static G::Ruleset, ContentError>>,
}

impl<G: Game> Edition<G> {
    pub const fn new(spec: &'static EditionSpec) -> Self {
        Self {
            spec,
            ruleset: OnceLock::new(),
        }
    }

    pub const fn newest() -> &'static Self {
        G::EDITIONS.last().expect("a game has an edition")
    }

    pub fn numbered(rules: Rules) -> Result<&'static Self, BadOptions> {
        let mut editions = G::EDITIONS.iter();
        let found = editions.find(|edition| edition.spec.rules == rules);
        found.ok_or(BadOptions::Rules {
            given: rules,
            newest: Self::newest().spec.rules,
        })
    }

    pub fn spec(&self) -> &'static EditionSpec {
        self.spec
    }

    /// Its own files, laid over those of the editions before it.
    pub fn files(&self) -> Files<'static> {
        let specs = G::EDITIONS.iter().map(|edition| edition.spec);
        let mut files = Files::default();
        for earlier in specs.filter(|spec| spec.rules < self.spec.rules) {
            files = files.with(earlier.files);
        }
        files.with(self.spec.files)
    }

    pub fn load(&self) -> Result<&'static G::Ruleset, ContentError> {
        let loaded = self.ruleset.get_or_init(|| content::load(&self.files()));
        loaded.clone()
    }

    /// # Panics
    /// If its files do not load, which the content checks rule out for those that are built in.
    pub fn ruleset(&self) -> &'static G::Ruleset {
        self.load().unwrap_or_else(|error| panic!("{error}"))
    }
}
