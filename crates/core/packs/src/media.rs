//! A pack's sprites, colours and sounds.

use std::collections::BTreeMap;

use art::{ArtError, Paint, Palette, Sheet, Sprite};
use engine::Pack;
use engine::content::ContentError;
use engine::pack::{PALETTE, SOUNDS, SPRITES};
use sound::{Bank, SoundError};
use tables::{Fault, Node};

#[derive(Clone, Default)]
pub struct Media {
    /// Each is new, or replaces its namesake.
    pub sprites: Vec<Sprite>,
    /// All the colours, changed or not.
    pub palette: Palette,
    pub sounds: Bank,
}

impl Media {
    /// `ours` holds the sprites that the pack's may be made from.
    pub fn of(pack: &Pack, ours: &Sheet) -> Result<Self, ContentError> {
        Self::among(pack.files(), ours)
    }

    /// Each file has its name for a key.
    pub fn among(files: &[Node], ours: &Sheet) -> Result<Self, ContentError> {
        let mut media = Self::default();
        for root in files {
            let read = match root.key_text() {
                SPRITES => sprites(root, ours).map(|sprites| media.sprites = sprites),
                PALETTE => palette(root).map(|palette| media.palette = palette),
                SOUNDS => sounds(root).map(|sounds| media.sounds = sounds),
                _ => Ok(()),
            };
            read.map_err(|fault| ContentError::new(root.key_text(), fault))?;
        }
        Ok(media)
    }

    pub fn sheet_over(&self, ours: &Sheet) -> Sheet {
        let mut sheet = ours.clone();
        for sprite in &self.sprites {
            sheet.insert(sprite.clone());
        }
        sheet
    }
}

fn of_entry(root: &Node, id: &str, cause: &str) -> Fault {
    let path = root.path_to(&|node| node.id() == Some(id));
    Fault::at(root, &path.unwrap_or_default(), cause)
}

fn sprites(root: &Node, ours: &Sheet) -> Result<Vec<Sprite>, Fault> {
    let compiled = ours.compile_over(&tables::read::<Vec<art::Entry>>(root)?);
    compiled.map_err(|error| match error {
        ArtError::Sprite { id, fault } => of_entry(root, &id, &fault.to_string()),
        other => Fault::at(root, &[], &other.to_string()),
    })
}

fn palette(root: &Node) -> Result<Palette, Fault> {
    let mut palette = Palette::default();
    for (name, hex) in tables::read::<BTreeMap<String, String>>(root)? {
        let fault = |cause: &str| Fault::at(root, root.position_of(&name).as_slice(), cause);
        let paint = Paint::named(&name).ok_or_else(|| {
            let names: Vec<&str> = Paint::all().map(Paint::name).collect();
            fault(&format!(
                "unknown colour; choose from: {}",
                names.join(", ")
            ))
        })?;
        palette.set(paint, art::edit::parse_hex(&hex).map_err(fault)?);
    }
    Ok(palette)
}

fn sounds(root: &Node) -> Result<Bank, Fault> {
    Bank::of(tables::read(root)?).map_err(|error| match error {
        SoundError::Entry { id, cause } => of_entry(root, &id, &cause.to_string()),
        SoundError::Duplicate(id) => of_entry(root, &id, "it is given twice"),
        other => Fault::at(root, &[], &other.to_string()),
    })
}
