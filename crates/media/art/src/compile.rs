//! From the entries of sprite files to sprites.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::autotile::Join;
use crate::{ArtError, Bitmap, Fault, MAX_SIDE, Paint, Role, Sheet, Sprite};

/// A sprite as it is written. The steps apply in the order of the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    id: String,
    /// Without one, that of the sprite it is made from.
    role: Option<Role>,
    grid: Option<String>,
    from: Option<String>,
    symmetric: bool,
    outline: bool,
    recolour: String,
    mirror: bool,
    turn: u8,
    over: Vec<String>,
    /// Without one, the idle frames of `from` and `over` carry through.
    idle: Option<Idle>,
    /// A set of walls, and the pattern of neighbours that this picture is for.
    joins: Option<(String, String)>,
}

#[derive(Deserialize)]
enum Idle {
    Still,
    Bob,
    Float,
    Swap(String),
    Grid(String),
}

pub(crate) fn read(files: &[&str]) -> Result<Vec<Entry>, ArtError> {
    let mut entries: Vec<Entry> = Vec::new();
    for (text, file) in files.iter().zip(1..) {
        let read = tables::from_str::<Vec<Entry>>(text);
        entries.extend(read.map_err(|fault| ArtError::Syntax {
            file,
            cause: fault.to_string(),
        })?);
    }
    Ok(entries)
}

/// Compiles them in the order written. An entry may refer to any other, or to a sprite of `under`.
pub(crate) fn compile(
    entries: &[Entry],
    under: &Sheet,
) -> Result<(Vec<Sprite>, Vec<Join>), ArtError> {
    let mut compiler = Compiler {
        under,
        entries: BTreeMap::new(),
        built: BTreeMap::new(),
    };
    for entry in entries {
        if compiler.entries.insert(&entry.id, entry).is_some() {
            return Err(entry.error(Fault::Duplicate));
        }
    }
    let sprites: Result<_, _> = entries.iter().map(|entry| compiler.sprite(entry)).collect();
    let joins: Result<_, _> = entries.iter().filter_map(Entry::join).collect();
    Ok((sprites?, joins?))
}

struct Compiler<'a> {
    under: &'a Sheet,
    entries: BTreeMap<&'a str, &'a Entry>,
    /// `None` while a sprite is being built, which is how a cycle shows.
    built: BTreeMap<&'a str, Option<Sprite>>,
}

impl<'a> Compiler<'a> {
    fn sprite(&mut self, entry: &'a Entry) -> Result<Sprite, ArtError> {
        if let Some(built) = self.built.get(entry.id.as_str()) {
            return built.clone().ok_or_else(|| entry.error(Fault::Cycle));
        }
        self.built.insert(&entry.id, None);
        let base = entry
            .from
            .as_ref()
            .map(|id| self.referred_to(entry, id))
            .transpose()?;
        let layers: Result<Vec<_>, _> = entry
            .over
            .iter()
            .map(|id| self.referred_to(entry, id))
            .collect();
        let sprite = entry
            .build(base, &layers?)
            .map_err(|fault| entry.error(fault))?;
        self.built.insert(&entry.id, Some(sprite.clone()));
        Ok(sprite)
    }

    fn referred_to(&mut self, by: &Entry, id: &str) -> Result<Sprite, ArtError> {
        match (self.entries.get(id), self.under.get(id)) {
            // A sprite may be made from the one that it replaces.
            (_, Some(old)) if by.id == id => Ok(old.clone()),
            (Some(entry), _) => self.sprite(entry),
            (None, Some(old)) => Ok(old.clone()),
            (None, None) => Err(by.error(Fault::UnknownSprite(id.to_owned()))),
        }
    }
}

impl Entry {
    fn error(&self, fault: Fault) -> ArtError {
        ArtError::Sprite {
            id: self.id.clone(),
            fault,
        }
    }

    fn join(&self) -> Option<Result<Join, ArtError>> {
        let (set, pattern) = self.joins.as_ref()?;
        let join = pattern.parse().map(|pattern| Join {
            set: set.clone(),
            sprite: self.id.clone(),
            pattern,
        });
        Some(join.map_err(|fault| self.error(fault)))
    }

    fn build(&self, base: Option<Sprite>, layers: &[Sprite]) -> Result<Sprite, Fault> {
        let (role, sources) = match (&self.grid, base) {
            (Some(grid), None) => (Role::default(), vec![Bitmap::parse(grid)?]),
            (None, Some(base)) => (base.role, base.bitmaps),
            _ => return Err(Fault::NoSingleSource),
        };
        let frames = layers
            .iter()
            .map(Sprite::frames)
            .fold(sources.len(), usize::max);
        let mut bitmaps = (0..frames)
            .map(|frame| self.finish(sources[frame % sources.len()].clone(), layers, frame))
            .collect::<Result<Vec<_>, _>>()?;

        if let Some(idle) = &self.idle {
            bitmaps.truncate(1);
            let second = self.idle_frame(idle, &bitmaps[0], layers);
            bitmaps.extend(second.map_err(|fault| Fault::InIdle(Box::new(fault)))?);
        }
        Ok(Sprite {
            id: self.id.clone(),
            role: self.role.unwrap_or(role),
            bitmaps,
        })
    }

    fn finish(&self, mut bitmap: Bitmap, layers: &[Sprite], frame: usize) -> Result<Bitmap, Fault> {
        if self.symmetric {
            bitmap = bitmap.unfolded();
            if bitmap.width() > MAX_SIDE {
                return Err(Fault::TooLarge);
            }
        }
        if self.outline {
            bitmap = bitmap.outlined();
        }
        if !self.recolour.is_empty() {
            bitmap = bitmap.recoloured(&pairs(&self.recolour)?);
        }
        if self.mirror {
            bitmap = bitmap.mirrored();
        }
        for _ in 0..self.turn % 4 {
            bitmap = bitmap.turned();
        }
        for layer in layers {
            if layer.bitmap(frame).size() != bitmap.size() {
                return Err(Fault::SizeMismatch(layer.id.clone()));
            }
            bitmap = bitmap.under(layer.bitmap(frame));
        }
        Ok(bitmap)
    }

    fn idle_frame(
        &self,
        idle: &Idle,
        first: &Bitmap,
        layers: &[Sprite],
    ) -> Result<Option<Bitmap>, Fault> {
        let second = match idle {
            Idle::Still => return Ok(None),
            Idle::Bob => first.bobbed(),
            Idle::Float => first.floated(),
            Idle::Swap(text) => first.recoloured(&pairs(text)?),
            Idle::Grid(grid) => self.finish(Bitmap::parse(grid)?, layers, 1)?,
        };
        if second.size() != first.size() {
            return Err(Fault::SizeMismatch("the grid".to_owned()));
        }
        Ok(Some(second))
    }
}

/// Reads `"4g 5G k."`: each colour, then what it becomes.
fn pairs(text: &str) -> Result<Vec<(Paint, Option<Paint>)>, Fault> {
    let pair = |word: &str| match word.chars().collect::<Vec<_>>()[..] {
        [from, '.'] => Some((Paint::from_letter(from)?, None)),
        [from, to] => Some((Paint::from_letter(from)?, Some(Paint::from_letter(to)?))),
        _ => None,
    };
    text.split_whitespace()
        .map(|word| pair(word).ok_or_else(|| Fault::BadPair(word.to_owned())))
        .collect()
}
