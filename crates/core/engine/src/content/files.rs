//! The text from which a ruleset is loaded.

use std::collections::{BTreeMap, BTreeSet};

use tables::{Fault, Kind, Node, patch};

use super::error::ContentError;

/// No pack has a larger number, unless our own file comes near it.
const LARGEST_NUMBER: u64 = 999;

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

/// Sources by name, and a pack's patches to them.
#[derive(Clone, Debug, Default)]
pub struct Files<'a> {
    sources: BTreeMap<&'a str, Source<'a>>,
    patches: BTreeMap<&'a str, &'a Node>,
}

impl<'a> Files<'a> {
    /// Each replaces its namesake whole.
    #[must_use]
    pub fn with(mut self, sources: &[Source<'a>]) -> Self {
        for source in sources {
            self.sources.insert(source.name, *source);
        }
        self
    }

    #[must_use]
    pub fn patched(mut self, patches: impl Iterator<Item = (&'a str, &'a Node)>) -> Self {
        self.patches.extend(patches);
        self
    }

    pub fn get(&self, name: &str) -> Option<Source<'a>> {
        self.sources.get(name).copied()
    }

    pub fn names(&self) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        names.extend(self.sources.keys().chain(self.patches.keys()));
        names
    }

    /// A file as the loader sees it, with its patch laid over it.
    pub fn tree(&self, name: &str) -> Result<Node, ContentError> {
        let mut root = match self.get(name) {
            Some(source) => tables::parse(source.text).map_err(|fault| self.error(name, fault))?,
            None if self.patches.contains_key(name) => Node::default(),
            None => return Err(ContentError::of_file(name, "there is no such file")),
        };
        if let Some(laid) = self.patches.get(name) {
            let patched = check_numbers(laid, &root).and_then(|()| patch::apply(&mut root, laid));
            patched.map_err(|fault| self.error(name, fault))?;
        }
        Ok(root)
    }

    /// A pack's file goes by its name alone, and ours by its path.
    pub(super) fn error(&self, name: &str, fault: Fault) -> ContentError {
        match self.get(name).filter(|_| !fault.place.is_in_patch) {
            Some(source) => ContentError::new(&source.path(), fault),
            None => ContentError::new(name, fault),
        }
    }
}

/// The rules multiply a few numbers together, and loop over some. That is safe only near the range of our own.
fn check_numbers(laid: &Node, ours: &Node) -> Result<(), Fault> {
    let limit = LARGEST_NUMBER.max(2 * largest_in(ours));
    match laid.path_to(&|node| size_of_number(node) > limit) {
        Some(path) => {
            let cause = format!("a number in this table is from -{limit} to {limit}");
            Err(Fault::at(laid, &path, &cause))
        }
        None => Ok(()),
    }
}

fn largest_in(node: &Node) -> u64 {
    let inner = node.children.iter().map(largest_in);
    inner.fold(size_of_number(node), u64::max)
}

/// It is 0 for anything else.
fn size_of_number(node: &Node) -> u64 {
    let number = node.text.parse().ok().filter(|_| node.kind == Kind::Word);
    number.map_or(0, i64::unsigned_abs)
}
