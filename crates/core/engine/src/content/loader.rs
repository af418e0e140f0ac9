//! Turning an edition's files into its ruleset.

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::{Deserializer, Error};
use serde::de::DeserializeOwned;

use super::error::ContentError;
use super::field;
use super::files::{Files, Source};
use super::handle::{Entry, Handle};
use super::registry;
use super::table::Table;

/// A game's parsed tables and its named switches: all that differs between its editions.
pub trait Ruleset: Send + Sync + Sized + 'static {
    /// Asks `loader` for every file. No text in one may make it panic.
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError>;
}

/// The result lasts as long as the program, so that handles and states are cheap to copy. Load each once.
pub fn load<R: Ruleset>(files: &Files<'_>) -> Result<&'static R, ContentError> {
    registry::scoped(|| {
        let mut loader = Loader {
            files,
            read: Vec::new(),
        };
        let ruleset = R::read(&mut loader)?;
        loader.link()?;
        loader.check_all_were_read()?;
        Ok(&*Box::leak(Box::new(ruleset)))
    })
}

/// Parses one RON file, in which `Some(..)` may be left out. On its own it is for tables that are no rules.
pub fn parse<T: DeserializeOwned>(source: Source<'_>) -> Result<T, ContentError> {
    let mut reader = open(source)?;
    let value = T::deserialize(&mut reader).map_err(|error| stopped(source, &reader, error))?;
    reader
        .end()
        .map_err(|error| stopped(source, &reader, error))?;
    Ok(value)
}

fn open(source: Source<'_>) -> Result<Deserializer<'_>, ContentError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    Deserializer::from_str_with_options(source.text, &options)
        .map_err(|error| unreadable(source, error, None))
}

fn stopped(source: Source<'_>, reader: &Deserializer<'_>, error: Error) -> ContentError {
    let before = &source.text[..source.text.len() - reader.remainder().len()];
    let field = field::path_to_end(before, matches!(error, Error::MissingStructField { .. }));
    let field = Some(field).filter(|field| !field.is_empty());
    unreadable(source, reader.span_error(error), field)
}

fn unreadable(source: Source<'_>, error: SpannedError, field: Option<String>) -> ContentError {
    ContentError {
        file: source.path(),
        line: Some(error.span.end.line),
        field,
        cause: error.code.to_string(),
    }
}

type Reread = fn(Source<'_>) -> Result<(), ContentError>;

pub struct Loader<'a> {
    files: &'a Files<'a>,
    read: Vec<(Source<'a>, Reread)>,
}

impl Loader<'_> {
    /// A whole file as one value. It may name entries of any table, read yet or not.
    pub fn value<T: DeserializeOwned>(&mut self, file: &str) -> Result<T, ContentError> {
        let missing = || ContentError::of_file(file, "there is no such file");
        let source = self.files.get(file).ok_or_else(missing)?;
        self.read
            .push((source, |source| parse::<T>(source).map(drop)));
        parse(source)
    }

    /// The same, for a file that not every edition has.
    pub fn value_if_present<T: DeserializeOwned>(
        &mut self,
        file: &str,
    ) -> Result<Option<T>, ContentError> {
        let source = self.files.get(file);
        source.map(|_| self.value(file)).transpose()
    }

    /// A file that lists entries, or a folder of such files, named with its slash and read in order of name.
    pub fn table<T: Entry + DeserializeOwned>(
        &mut self,
        file: &str,
    ) -> Result<Table<T>, ContentError> {
        let mut entries = Vec::new();
        if file.ends_with('/') {
            let files = self.files;
            for source in files.iter().filter(|source| source.name.starts_with(file)) {
                entries.append(&mut self.value::<Vec<T>>(source.name)?);
            }
        } else {
            entries = self.value(file)?;
        }
        self.define(file, entries)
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
        Ok(Table(handles))
    }

    /// Checks that every entry named so far is defined. Call it before following a handle from a file.
    pub fn link(&self) -> Result<(), ContentError> {
        if !registry::has_undefined() {
            return Ok(());
        }
        // A second reading stops at the faulty mention, and so finds its line.
        registry::close();
        for (source, reread) in &self.read {
            reread(*source)?;
        }
        unreachable!("only a file can mention an entry without defining it")
    }

    /// An error for a value that parses but cannot be used. `id` is its entry's, or empty in a file of one value.
    pub fn fault(&self, file: &str, id: &str, field: &str, cause: &str) -> ContentError {
        let sources = self.files.iter();
        let candidates = sources.filter(|source| source.name.starts_with(file));
        let places = candidates.filter_map(|source| Some((source, line_of(source, id, field)?)));
        let (path, line) = match (places.last(), self.files.get(file)) {
            (Some((source, line)), _) => (source.path(), Some(line)),
            (None, Some(source)) => (source.path(), None),
            (None, None) => (file.to_owned(), None),
        };
        let field = match id {
            "" => field.to_owned(),
            id => format!("{id}.{field}"),
        };
        ContentError {
            file: path,
            line,
            field: Some(field),
            cause: cause.to_owned(),
        }
    }

    fn check_all_were_read(&self) -> Result<(), ContentError> {
        let is_read = |name| self.read.iter().any(|(read, _)| read.name == name);
        match self.files.iter().find(|source| !is_read(source.name)) {
            Some(unread) => Err(ContentError::of_file(
                &unread.path(),
                "the game has no table of this name",
            )),
            None => Ok(()),
        }
    }
}

/// The line of `field` in the last entry called `id`, or of the entry if it leaves the field out.
fn line_of(source: Source<'_>, id: &str, field: &str) -> Option<usize> {
    const ID: &str = "id: \"";
    let text = source.text;
    let (start, end) = match id {
        "" => (0, text.len()),
        id => {
            let start = text.rfind(&format!("{ID}{id}\""))?;
            let rest = start + ID.len();
            let next = text[rest..].find(ID);
            (start, next.map_or(text.len(), |next| rest + next))
        }
    };
    let offset = text[start..end].find(&format!("{field}:")).unwrap_or(0);
    Some(text[..start + offset].matches('\n').count() + 1)
}
