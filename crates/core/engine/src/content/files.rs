//! The text from which a ruleset is loaded.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// Such as `content/1`. It appears only in errors.
    pub folder: &'a str,
    /// The path within the folder, by which a ruleset asks for it.
    pub name: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    pub fn path(&self) -> String {
        format!("{}/{}", self.folder, self.name)
    }
}

/// Embeds files from a folder of the calling crate: `sources!("content/1": "enemies.ron", "boons.ron")`.
#[macro_export]
macro_rules! sources {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$($crate::content::Source {
            folder: $folder,
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name)),
        }),+]
    };
}

/// Sources by name. A later one replaces its namesake whole.
#[derive(Clone, Debug, Default)]
pub struct Files<'a>(BTreeMap<&'a str, Source<'a>>);

impl<'a> Files<'a> {
    #[must_use]
    pub fn with(mut self, sources: &[Source<'a>]) -> Self {
        for source in sources {
            self.0.insert(source.name, *source);
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<Source<'a>> {
        self.0.get(name).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = Source<'a>> {
        self.0.values().copied()
    }
}
