//! Sprites as pixels, found by a small number.

use std::cell::RefCell;
use std::collections::HashMap;

use art::{Paint, Palette, Sheet};

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

/// A sprite's id, made cheap to copy into every tile of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(usize);

thread_local! {
    static STAMPS: RefCell<HashMap<String, Stamp>> = RefCell::default();
}

impl Stamp {
    pub fn of(id: &str) -> Self {
        STAMPS.with_borrow_mut(|stamps| {
            stamps.get(id).copied().unwrap_or_else(|| {
                let stamp = Stamp(stamps.len());
                stamps.insert(id.to_owned(), stamp);
                stamp
            })
        })
    }
}

#[derive(Clone, Default)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    /// Whether no pixel is clear, so that whole rows can be copied.
    pub solid: bool,
    frames: [Vec<Rgba>; 2],
}

impl Image {
    pub fn frame(&self, frame: usize) -> &[Rgba] {
        &self.frames[frame % 2]
    }
}

#[derive(Default)]
pub struct Atlas {
    images: Vec<Image>,
    palette: Palette,
}

impl Atlas {
    /// Adds the images of all stamps made since the last call. `missing` is told each id that the sheet lacks.
    pub fn catch_up(&mut self, sheet: &Sheet, palette: &Palette, missing: fn(&str)) {
        self.palette.clone_from(palette);
        STAMPS.with_borrow(|stamps| {
            let known = self.images.len();
            self.images.resize(stamps.len(), Image::default());
            for (id, stamp) in stamps.iter().filter(|(_, stamp)| stamp.0 >= known) {
                let Some(sprite) = sheet.get(id) else {
                    missing(id);
                    continue;
                };
                let frames = [0, 1].map(|frame| sprite.rgba(frame, palette).as_chunks().0.to_vec());
                self.images[stamp.0] = Image {
                    width: sprite.width() as i32,
                    height: sprite.height() as i32,
                    solid: frames.iter().flatten().all(|pixel: &Rgba| pixel[3] > 0),
                    frames,
                };
            }
        });
    }

    pub fn image(&self, stamp: Stamp) -> &Image {
        &self.images[stamp.0]
    }

    /// The palette's colour of that name.
    pub fn colour(&self, name: &str) -> Rgba {
        self.palette.rgba(Paint::named(name).unwrap_or(Paint::INK))
    }
}
