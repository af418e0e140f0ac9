//! A game under one rules number.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::content::{self, ContentError, Files, Outline};
use crate::{BadOptions, EditionSpec, Game, Options, Pack, Rules};

/// One of [`Game::EDITIONS`], with its ruleset once that has been needed. It is the game's [`AnyGame`](crate::AnyGame).
pub struct Edition<G: Game> {
    spec: &'static EditionSpec,
    ruleset: OnceLock<Result<&'static G::Ruleset, ContentError>>,
    /// What is laid over its tables, if it is not one of the game's own.
    pack: Option<&'static Pack>,
    /// The editions that packs have made of it, so that a record which names one finds it.
    with_packs: Mutex<Vec<&'static Self>>,
}

impl<G: Game> Edition<G> {
    pub const fn new(spec: &'static EditionSpec) -> Self {
        Self {
            spec,
            ruleset: OnceLock::new(),
            pack: None,
            with_packs: Mutex::new(Vec::new()),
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

    /// The edition with this number, under the pack with this hash if there is one. That must have been loaded.
    pub fn named(rules: Rules, pack: Option<&str>) -> Result<&'static Self, BadOptions> {
        let plain = Self::numbered(rules)?;
        let Some(hash) = pack else {
            return Ok(plain);
        };
        let has_it = |edition: &&Self| edition.pack.is_some_and(|pack| pack.hash() == hash);
        let found = plain.loaded_packs().iter().copied().find(has_it);
        found.ok_or_else(|| BadOptions::MissingPack(hash.to_owned()))
    }

    /// Itself, unless `options` name a pack.
    pub(crate) fn for_options(&self, options: &Options) -> Result<&Self, BadOptions> {
        match options.pack() {
            Some(hash) => Self::named(self.spec.rules, Some(hash)),
            None => Ok(self),
        }
    }

    /// Loads the edition that a pack makes, once. Only the loader has checked it.
    pub fn of_pack(pack: &Pack) -> Result<&'static Self, ContentError> {
        let rules = pack.manifest().rules;
        if let Ok(loaded) = Self::named(rules, Some(pack.hash())) {
            return Ok(loaded);
        }
        let plain =
            Self::numbered(rules).map_err(|error| pack.fault("rules", &error.to_string()))?;
        let spec = pack.spec_over(plain.spec)?;
        let ruleset = content::load(&plain.files().patched(pack.tables()))?;
        let edition = Box::leak(Box::new(Self {
            ruleset: OnceLock::from(Ok(ruleset)),
            pack: Some(Box::leak(Box::new(pack.clone()))),
            ..Self::new(Box::leak(Box::new(spec)))
        }));
        plain.loaded_packs().push(edition);
        Ok(edition)
    }

    fn loaded_packs(&self) -> MutexGuard<'_, Vec<&'static Self>> {
        (self.with_packs.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn pack(&self) -> Option<&'static Pack> {
        self.pack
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

    /// It loads the tables again, without any pack, so ask once.
    pub fn outline(&self) -> Result<Outline, ContentError> {
        Ok(content::load_with_outline::<G::Ruleset>(&self.files())?.1)
    }

    /// # Panics
    /// If its files do not load, which the content checks rule out for those that are built in.
    pub fn ruleset(&self) -> &'static G::Ruleset {
        self.load().unwrap_or_else(|error| panic!("{error}"))
    }
}
