//! Turning an edition's files into its ruleset.

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use tables::{Fault, Node, Schema};

use super::error::ContentError;
use super::files::{Files, Source};
use super::handle::{Entry, Handle};
use super::outline::{EntryKind, File, Outline};
use super::registry;
use super::table::Table;

/// A game's parsed tables and its named switches: all that differs between its editions.
pub trait Ruleset: Send + Sync + Sized + 'static {
    /// Asks `loader` for every file. No text in one may make it panic.
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError>;
}

/// The result lasts as long as the program, so that handles and states are cheap to copy. Load each once.
pub fn load<R: Ruleset>(files: &Files<'_>) -> Result<&'static R, ContentError> {
    Ok(load_with_outline(files)?.0)
}

pub(crate) fn load_with_outline<R: Ruleset>(
    files: &Files<'_>,
) -> Result<(&'static R, Outline), ContentError> {
    registry::scoped(|| {
        let mut loader = Loader {
            files,
            read: Vec::new(),
            kinds: RefCell::default(),
        };
        let ruleset = R::read(&mut loader)?;
        loader.link()?;
        loader.check_all_were_read()?;
        let outline = Outline {
            files: loader.read,
            kinds: loader.kinds.take(),
        };
        Ok((&*Box::leak(Box::new(ruleset)), outline))
    })
}

/// Reads a table that is no rule.
pub fn parse<T: DeserializeOwned>(source: Source<'_>) -> Result<T, ContentError> {
    tables::from_str(source.text).map_err(|fault| ContentError::new(&source.path(), fault))
}

pub struct Loader<'a> {
    files: &'a Files<'a>,
    read: Vec<File>,
    kinds: RefCell<Vec<EntryKind>>,
}

impl Loader<'_> {
    /// A whole file as one value. It may name entries of any table, read yet or not.
    pub fn value<T: DeserializeOwned>(&mut self, file: &str) -> Result<T, ContentError> {
        let value = tables::read(self.open(file, Schema::of::<T>())?);
        value.map_err(|fault| self.files.error(file, fault))
    }

    fn open(&mut self, file: &str, schema: Schema) -> Result<&Node, ContentError> {
        let (name, root) = (file.to_owned(), self.files.tree(file)?);
        self.read.push(File { name, root, schema });
        Ok(&self.read[self.read.len() - 1].root)
    }

    /// The same, for a file that not every edition has.
    pub fn value_if_present<T: DeserializeOwned>(
        &mut self,
        file: &str,
    ) -> Result<Option<T>, ContentError> {
        let is_present = self.files.names().contains(file);
        is_present.then(|| self.value(file)).transpose()
    }

    /// A file that lists entries, or a folder of such files, named with its slash and read in order of name.
    pub fn table<T: Entry + DeserializeOwned>(
        &mut self,
        file: &str,
    ) -> Result<Table<T>, ContentError> {
        let mut entries = Vec::new();
        for name in self.files_of(file) {
            entries.append(&mut self.value::<Vec<T>>(&name)?);
        }
        self.define(file, entries)
    }

    fn files_of(&self, table: &str) -> Vec<String> {
        if !table.ends_with('/') {
            return vec![table.to_owned()];
        }
        let names = self.files.names().into_iter();
        let within = names.filter(|name| name.starts_with(table));
        within.map(str::to_owned).collect()
    }

    /// Makes a table of entries that were gathered or worked out from `file`. Each kind has one table.
    pub fn define<T: Entry>(&self, file: &str, entries: Vec<T>) -> Result<Table<T>, ContentError> {
        let mut handles = Vec::new();
        for entry in entries {
            let id = entry.id().to_owned();
            let too_many = |_| self.fault(file, &id, "id", "the table has too many entries");
            let index = u16::try_from(handles.len()).map_err(too_many)?;
            let twice = || self.fault(file, &id, "id", "it is defined twice");
            let slot = registry::define(&id, index, entry).ok_or_else(twice)?;
            handles.push(Handle(slot));
        }
        let table = Table(handles);
        self.kinds.borrow_mut().push(EntryKind {
            name: T::KIND,
            file: file.to_owned(),
            ids: table.ids(),
        });
        Ok(table)
    }

    /// Checks that every entry named so far is defined. Call it before following a handle from a file.
    pub fn link(&self) -> Result<(), ContentError> {
        if !registry::has_undefined() {
            return Ok(());
        }
        // A second reading stops at the faulty mention, and so finds its line.
        registry::close();
        for File { name, root, schema } in &self.read {
            (schema.check(root)).map_err(|fault| self.files.error(name, fault))?;
        }
        unreachable!("only a file can mention an entry without defining it")
    }

    /// An error for a value that parses but cannot be used. `id` is its entry's, or empty in a file of one value.
    pub fn fault(&self, file: &str, id: &str, field: &str, cause: &str) -> ContentError {
        let mut candidates = self.read.iter().rev();
        let found = candidates.find_map(|read| {
            let node = locate(&read.root, id, field).filter(|_| read.name.starts_with(file))?;
            Some((read.name.as_str(), node.place))
        });
        let field = match id {
            "" => field.to_owned(),
            id => format!("{id}.{field}"),
        };
        let (name, place) = found.unwrap_or((file, Default::default()));
        let cause = cause.to_owned();
        let fault = Fault {
            place,
            field,
            cause,
        };
        ContentError {
            place: found.map(|_| place),
            ..self.files.error(name, fault)
        }
    }

    fn check_all_were_read(&self) -> Result<(), ContentError> {
        let known: Vec<&str> = self.read.iter().map(|read| read.name.as_str()).collect();
        let mut names = self.files.names().into_iter();
        let Some(unread) = names.find(|name| !known.contains(name)) else {
            return Ok(());
        };
        let path = self.files.get(unread).map(|source| source.path());
        let cause = format!(
            "the game has no table of this name; choose from: {}",
            known.join(", ")
        );
        Err(ContentError::of_file(
            path.as_deref().unwrap_or(unread),
            &cause,
        ))
    }
}

/// The value of `field` in the last entry called `id`, or the entry if it leaves the field out.
fn locate<'a>(root: &'a Node, id: &str, field: &str) -> Option<&'a Node> {
    let entry = if id.is_empty() {
        root
    } else {
        last_entry(root, id)?
    };
    let is_field = |node: &Node| node.key_text() == field;
    let in_patch = entry.path_to(&|node| is_field(node) && node.place.is_in_patch);
    let path = in_patch.or_else(|| entry.path_to(&is_field));
    entry.at(&path.unwrap_or_default())
}

fn last_entry<'a>(node: &'a Node, id: &str) -> Option<&'a Node> {
    if node.id() == Some(id) {
        return Some(node);
    }
    (node.children.iter().rev()).find_map(|child| last_entry(child, id))
}
