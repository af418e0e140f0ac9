//! Internal to Undercroft: the palette and the sprite compiler.
//!
//! Sprites are character grids in RON files. A [`Sheet`] compiles them once; each [`Sprite`] then gives
//! SVG for the page's widgets and pixels for its canvas.
//!
//! ```
//! let sheet = art::Sheet::parse(&[r#"[(id: "demo.bar", grid: "rr.")]"#]).unwrap();
//! let paths = sheet.get("demo.bar").unwrap().svg_paths(0, &art::Palette::default());
//! assert_eq!(paths, r##"<path fill="#b82e3e" d="M0 0h2v1h-2z"/>"##);
//! ```

mod autotile;
mod bitmap;
mod check;
mod compile;
mod compiled;
mod contact;
pub mod edit;
mod error;
mod font;
mod palette;
mod sheet;
mod sprite;

pub use autotile::{Autotiler, Mask, TilingError};
pub use bitmap::{Bitmap, MAX_SIDE};
pub use check::problems;
pub use compile::Entry;
pub use compiled::SECTION;
pub use contact::ContactSheet;
pub use error::{ArtError, Fault};
pub use font::lettering;
pub use palette::{COLOURS, Colour, Paint, Palette};
pub use sheet::Sheet;
pub use sprite::{Role, Sprite};

/// The sprite files that every game may use. Their ids start with `ui.`, or `hall.` for the hub's.
pub const COMMON: &[&str] = &[
    include_str!("../content/controls.ron"),
    include_str!("../content/frame.ron"),
    include_str!("../content/hall.ron"),
    include_str!("../content/icons.ron"),
    include_str!("../content/prisoners.ron"),
    include_str!("../content/scenery.ron"),
];
