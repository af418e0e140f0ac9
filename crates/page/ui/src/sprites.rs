//! The page's one sprite sheet and palette, with their drawn forms cached.
//!
//! In the workshop every reader is tracked, so that an edit shows at once wherever the sprite is.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

use art::{Palette, Sheet, Sprite};
use leptos::prelude::*;
use packs::Media;
use scenery::map::Atlas;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

struct Store {
    sheet: Sheet,
    /// Our own sprites, while a pack's are laid over them.
    ours: Option<Sheet>,
    palette: Palette,
    markup: HashMap<String, Rc<str>>,
    canvases: HashMap<String, Vec<HtmlCanvasElement>>,
}

thread_local! {
    static STORE: RefCell<Option<Store>> = const { RefCell::new(None) };
    /// Unset outside the workshop, so that hundreds of sprites follow no signal that never changes.
    static EDITION: OnceCell<ArcRwSignal<u32>> = const { OnceCell::new() };
}

/// Called once, before anything is drawn.
pub fn load(sheet: Sheet) {
    STORE.set(Some(Store {
        sheet,
        ours: None,
        palette: Palette::default(),
        markup: HashMap::new(),
        canvases: HashMap::new(),
    }));
}

/// Makes whatever is drawn from now on follow [`edit`].
pub fn follow_edits() {
    EDITION.with(|edition| {
        edition.get_or_init(ArcRwSignal::default);
    });
}

pub(crate) fn is_being_edited() -> bool {
    edits().is_some()
}

/// Lays a pack's sprites and colours over our own, or takes them off.
pub(crate) fn dress(media: Option<&Media>) {
    with_store(|store| {
        if let Some(ours) = store.ours.take() {
            store.sheet = ours;
        }
        if let Some(dressed) = media.map(|media| media.sheet_over(&store.sheet)) {
            store.ours = Some(std::mem::replace(&mut store.sheet, dressed));
        }
        store.palette = media.map(|media| media.palette.clone()).unwrap_or_default();
        store.markup.clear();
        store.canvases.clear();
    });
}

/// Counts edits. A canvas reads it to know when to redraw what it has cached. Tracked.
pub fn edition() -> u32 {
    edits().map_or(0, |edits| edits.get())
}

fn edits() -> Option<ArcRwSignal<u32>> {
    EDITION.with(|edition| edition.get().cloned())
}

/// Looks at the sheet and the palette. `look` must not call this module.
pub fn with<T>(look: impl FnOnce(&Sheet, &Palette) -> T) -> T {
    edition();
    with_store(|store| look(&store.sheet, &store.palette))
}

/// Changes sprites or colours for as long as the page is open.
pub fn edit(change: impl FnOnce(&mut Sheet, &mut Palette)) {
    with_store(|store| {
        change(&mut store.sheet, &mut store.palette);
        store.markup.clear();
        store.canvases.clear();
    });
    if let Some(edits) = edits() {
        edits.update(|count| *count += 1);
    }
}

/// Gives an atlas the images of all stamps made since it was last stocked.
pub fn stock(atlas: &mut Atlas) {
    with(|sheet, palette| atlas.catch_up(sheet, palette, report_missing));
}

fn report_missing(id: &str) {
    leptos::logging::error!("there is no sprite `{id}`");
}

pub fn exists(id: &str) -> bool {
    with(|sheet, _| sheet.get(id).is_some())
}

/// An `<svg>` of the sprite, sized by the inherited `--scale`, with a group for each frame.
pub fn markup(id: &str) -> Rc<str> {
    edition();
    with_store(|store| {
        if !store.markup.contains_key(id) {
            let drawn = find(&store.sheet, id).map(|sprite| draw_markup(sprite, &store.palette));
            store
                .markup
                .insert(id.to_owned(), drawn.unwrap_or_default().into());
        }
        Rc::clone(&store.markup[id])
    })
}

/// One frame of the sprite, a pixel for a pixel, to draw on a canvas. `frame` wraps round.
pub fn canvas(id: &str, frame: usize) -> Option<HtmlCanvasElement> {
    edition();
    with_store(|store| {
        if !store.canvases.contains_key(id) {
            let drawn =
                find(&store.sheet, id).and_then(|sprite| draw_canvases(sprite, &store.palette));
            store
                .canvases
                .insert(id.to_owned(), drawn.unwrap_or_default());
        }
        let frames = &store.canvases[id];
        frames.get(frame % frames.len().max(1)).cloned()
    })
}

/// The sprite as a `data:` address.
pub fn data_url(id: &str) -> String {
    canvas(id, 0)
        .and_then(|canvas| canvas.to_data_url().ok())
        .unwrap_or_default()
}

/// The sprite as a CSS `url(…)`, for tiled backgrounds and border images.
pub fn css_url(id: &str) -> String {
    format!("url({})", data_url(id))
}

fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(|store| work(store.as_mut().expect("sprites are loaded at start")))
}

/// A missing sprite is a fault that the browser tests must see, but no reason to end a run.
fn find<'a>(sheet: &'a Sheet, id: &str) -> Option<&'a Sprite> {
    let found = sheet.get(id);
    if found.is_none() && !id.is_empty() {
        report_missing(id);
    }
    found
}

fn draw_markup(sprite: &Sprite, palette: &Palette) -> String {
    let (width, height) = (sprite.width(), sprite.height());
    let mut svg =
        format!(r#"<svg viewBox="0 0 {width} {height}" style="--w:{width};--h:{height}">"#);
    for frame in 0..sprite.frames() {
        let _ = write!(svg, "<g>{}</g>", sprite.svg_paths(frame, palette));
    }
    svg + "</svg>"
}

fn draw_canvases(sprite: &Sprite, palette: &Palette) -> Option<Vec<HtmlCanvasElement>> {
    let draw = |frame| {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(sprite.width() as u32);
        canvas.set_height(sprite.height() as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let pixels = sprite.rgba(frame, palette);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), canvas.width()).ok()?;
        context.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(canvas)
    };
    (0..sprite.frames()).map(draw).collect()
}
