//! A pack: a stranger's changes to one edition's tables, sprites and sounds. See `docs/packs.md`.

mod code;
mod limits;

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;
use serde::Deserialize;
use sha2::{Digest, Sha256};
pub use tables::{Fault, Kind, Node};

pub(crate) use self::code::PREFIX;
pub use self::code::{PackError, has_code};
pub use self::limits::{MAX_FILES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES};
use crate::content::ContentError;
use crate::{EditionSpec, Rules};

pub const MANIFEST: &str = "pack.ron";
pub const SPRITES: &str = "sprites.ron";
pub const PALETTE: &str = "palette.ron";
pub const SOUNDS: &str = "sounds.ron";
/// The first edition is as it was released, for ever.
const FIRST_RULES: Rules = 2;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub game: String,
    pub rules: Rules,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub text: String,
    /// They take the place of the edition's defaults.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
}

/// It is within the limits, and names a game. Whether that game can play it is for the loader to say.
#[derive(Clone, Debug)]
pub struct Pack {
    hash: String,
    manifest: Manifest,
    /// A map from each file's name to its tidied contents, in order of name.
    files: Node,
}

impl Pack {
    /// Takes each file's path within the folder, and its text. It gives a fault for each file that has one.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Vec<ContentError>> {
        let (mut trees, mut faults, mut bytes) = (Vec::new(), Vec::new(), 0);
        for (name, text) in files {
            bytes += text.len();
            limits::check_size(name, trees.len() + faults.len() + 1, bytes)
                .map_err(|fault| [fault])?;
            match tables::parse(text) {
                Ok(tree) => trees.push(tree.keyed(Node::quoted(name))),
                Err(fault) => faults.push(ContentError::new(name, fault)),
            }
        }
        match faults.is_empty() {
            true => Self::from_trees(trees),
            false => Err(faults),
        }
    }

    /// Each tree has its file's name for a key.
    pub fn from_trees(trees: Vec<Node>) -> Result<Self, Vec<ContentError>> {
        let (mut by_name, mut faults) = (BTreeMap::new(), Vec::new());
        for mut tree in trees {
            let name = tree.key_text().replace('\\', "/").to_lowercase();
            tree.tidy();
            tree.visit_mut(&mut |node| node.place.is_in_patch = true);
            faults.extend(limits::faults(&name, &tree));
            let tree = tree.keyed(Node::quoted(&name));
            if by_name.insert(name.clone(), tree).is_some() {
                faults.push(ContentError::of_file(&name, "two files have this name"));
            }
        }
        let files = Node::new(Kind::Map, "").holding(by_name.into_values().collect());
        let manifest = match read_manifest(&files) {
            Ok(manifest) if faults.is_empty() => manifest,
            other => return Err(other.err().into_iter().chain(faults).collect()),
        };
        Ok(Self {
            hash: HEXLOWER.encode(&Sha256::digest(files.compact())),
            manifest,
            files,
        })
    }

    /// The SHA-256 of its contents, in hex. Comments, spacing and line endings are no part of those.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Each has its name for a key.
    pub fn files(&self) -> &[Node] {
        &self.files.children
    }

    pub fn file(&self, name: &str) -> Option<&Node> {
        self.files.field(name)
    }

    /// The files that patch the game's rules, by name.
    pub fn tables(&self) -> impl Iterator<Item = (&str, &Node)> {
        let files = self.files().iter().map(|file| (file.key_text(), file));
        files.filter(|(name, _)| ![MANIFEST, SPRITES, PALETTE, SOUNDS].contains(name))
    }

    /// Of a field of its manifest.
    pub fn fault(&self, field: &str, cause: &str) -> ContentError {
        let manifest = self.file(MANIFEST).expect("a pack has a manifest");
        manifest_fault(manifest, field, cause)
    }

    /// The edition's facts, with the pack's own defaults.
    pub(crate) fn spec_over(&self, plain: &EditionSpec) -> Result<EditionSpec, ContentError> {
        let mut options = plain.options.to_vec();
        for (key, value) in &self.manifest.options {
            let Some(spec) = options.iter_mut().find(|spec| spec.key == key) else {
                return Err(self.fault("options", &format!("the game has no option `{key}`")));
            };
            let accepted = spec.accept(value);
            spec.default = accepted
                .map_err(|error| self.fault("options", &error.to_string()))?
                .leak();
        }
        let options = options.leak();
        Ok(EditionSpec { options, ..*plain })
    }
}

fn read_manifest(files: &Node) -> Result<Manifest, ContentError> {
    let missing = || ContentError::of_file(MANIFEST, "a pack needs this file, to name its game");
    let root = files.field(MANIFEST).ok_or_else(missing)?;
    let manifest: Manifest =
        tables::read(root).map_err(|fault| ContentError::new(MANIFEST, fault))?;
    if manifest.name.trim().is_empty() {
        return Err(manifest_fault(root, "name", "a pack needs a name"));
    }
    if manifest.rules < FIRST_RULES {
        let cause = format!("a pack is for edition {FIRST_RULES} or later");
        return Err(manifest_fault(root, "rules", &cause));
    }
    Ok(manifest)
}

fn manifest_fault(root: &Node, field: &str, cause: &str) -> ContentError {
    let path = root.position_of(field);
    ContentError::new(MANIFEST, Fault::at(root, path.as_slice(), cause))
}
