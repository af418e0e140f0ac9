//! A compiled sprite.

use serde::{Deserialize, Serialize};

use crate::{Bitmap, Palette};

/// What a sprite is for. Actors are held to the look rules; the workshop offers walls, floors and props.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Icon,
    Actor,
    Wall,
    Floor,
    Prop,
}

/// One or two frames of the same size. Frame numbers wrap round, so any number may be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprite {
    pub id: String,
    pub role: Role,
    pub(crate) bitmaps: Vec<Bitmap>,
}

impl Sprite {
    /// A sprite with one frame.
    pub fn new(id: impl Into<String>, role: Role, bitmap: Bitmap) -> Self {
        Sprite {
            id: id.into(),
            role,
            bitmaps: vec![bitmap],
        }
    }

    pub fn width(&self) -> usize {
        self.bitmap(0).width()
    }

    pub fn height(&self) -> usize {
        self.bitmap(0).height()
    }

    pub fn frames(&self) -> usize {
        self.bitmaps.len()
    }

    pub fn bitmap(&self, frame: usize) -> &Bitmap {
        &self.bitmaps[frame % self.frames()]
    }

    pub fn bitmap_mut(&mut self, frame: usize) -> &mut Bitmap {
        let frame = frame % self.frames();
        &mut self.bitmaps[frame]
    }

    /// A whole `<svg>` that takes the size of its box. It also works as an image of its own.
    pub fn svg(&self, frame: usize, palette: &Palette) -> String {
        svg_document(self.width(), self.height(), &self.svg_paths(frame, palette))
    }

    pub fn svg_paths(&self, frame: usize, palette: &Palette) -> String {
        self.bitmap(frame).svg_paths(palette)
    }

    pub fn rgba(&self, frame: usize, palette: &Palette) -> Vec<u8> {
        self.bitmap(frame).rgba(palette)
    }

    /// The entry of a sprite file that compiles to this sprite.
    pub fn table_entry(&self) -> String {
        let mut entry = format!("    (id: {:?}, ", self.id);
        if self.role != Role::default() {
            entry += &format!("role: {:?}, ", self.role);
        }
        entry += &format!("grid: {}", quoted_grid(self.bitmap(0)));
        if let Some(idle) = self.bitmaps.get(1) {
            entry += &format!(", idle: Grid({})", quoted_grid(idle));
        }
        entry + "),\n"
    }
}

fn quoted_grid(bitmap: &Bitmap) -> String {
    let rows: String = bitmap
        .rows()
        .map(|row| format!("        {row}\n"))
        .collect();
    format!("\"\n{rows}    \"")
}

pub(crate) fn svg_document(width: usize, height: usize, body: &str) -> String {
    let namespace = r#"xmlns="http://www.w3.org/2000/svg""#;
    format!(
        r#"<svg {namespace} viewBox="0 0 {width} {height}" shape-rendering="crispEdges">{body}</svg>"#
    )
}
