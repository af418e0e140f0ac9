//! The named rules that a run can be played under: a game's ten locks, and its challenges.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::content::{ContentError, Loader};
use crate::options::{CHALLENGE, LOCKS, MOST_LOCKS};
use crate::{CodexEntry, EditionSpec, Options};

const FILE: &str = "locks.ron";

/// An edition without the file has an empty one. `R` is the game's own kind of rule.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder<R> {
    /// From the first up. Each holds with all those before it.
    pub locks: Vec<Ordeal<R>>,
    /// Each is played alone, and is not ranked.
    pub challenges: Vec<Ordeal<R>>,
}

/// A lock or a challenge.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ordeal<R> {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub rules: Vec<R>,
}

impl<R: DeserializeOwned> Ladder<R> {
    pub fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let Some(ladder) = loader.value_if_present::<Self>(FILE)? else {
            return Ok(Self {
                locks: Vec::new(),
                challenges: Vec::new(),
            });
        };
        if ladder.locks.len() != usize::from(MOST_LOCKS) {
            let cause = format!("a ladder has {MOST_LOCKS} locks");
            return Err(loader.fault(FILE, "", LOCKS, &cause));
        }
        Ok(ladder)
    }
}

impl<R> Ladder<R> {
    pub fn in_force(&self, options: &Options) -> impl Iterator<Item = &Ordeal<R>> {
        let locks = self.locks.iter().take(options.locks().into());
        let mut challenges = self.challenges.iter();
        locks.chain(challenges.find(|challenge| Some(&*challenge.id) == options.challenge()))
    }

    pub fn rules(&self, options: &Options) -> impl Iterator<Item = &R> {
        self.in_force(options).flat_map(|ordeal| &ordeal.rules)
    }

    pub fn all(&self) -> impl Iterator<Item = &Ordeal<R>> {
        self.locks.iter().chain(&self.challenges)
    }

    /// The locks in their order, and then the challenges.
    pub fn codex(&self) -> Vec<CodexEntry> {
        let locks = (1..).zip(&self.locks);
        let locks = locks.map(|(number, lock)| CodexEntry {
            facts: format!("Lock {number}"),
            ..lock.page(CodexEntry::LOCK, "Locks")
        });
        let challenges = self.challenges.iter().map(|challenge| CodexEntry {
            facts: "Unranked. A freed prisoner offers it.".to_owned(),
            ..challenge.page(CodexEntry::CHALLENGE, "Challenges")
        });
        locks.chain(challenges).collect()
    }

    /// A content fault, unless the edition's option lists these challenges.
    pub fn fault(&self, edition: &EditionSpec) -> Option<String> {
        let usual = edition.option(CHALLENGE)?.default;
        let ids = self.challenges.iter().map(|challenge| &*challenge.id);
        edition.choices_fault(CHALLENGE, [usual].into_iter().chain(ids))
    }
}

impl<R> Ordeal<R> {
    fn page(&self, kind: &'static str, section: &'static str) -> CodexEntry {
        CodexEntry {
            id: format!("{kind}.{}", self.id),
            kind,
            section,
            sprite: self.sprite.clone(),
            name: self.name.clone(),
            text: self.text.clone(),
            facts: String::new(),
            known: true,
        }
    }
}

impl CodexEntry {
    /// The kinds of a [`Ladder`]'s entries.
    pub const LOCK: &str = "lock";
    pub const CHALLENGE: &str = "challenge";

    /// Those of `codex` that a run on these options is played under, with the locks in their order.
    pub fn in_force(codex: Vec<Self>, options: &Options) -> Vec<Self> {
        let challenge = options.challenge();
        let challenge = challenge.map(|id| format!("{}.{id}", Self::CHALLENGE));
        let (locks, others): (Vec<_>, Vec<_>) =
            (codex.into_iter()).partition(|entry| entry.kind == Self::LOCK);
        let mut others = others.into_iter();
        let challenge = others.find(|entry| Some(&entry.id) == challenge.as_ref());
        let locks = locks.into_iter().take(options.locks().into());
        locks.chain(challenge).collect()
    }
}
