//! A run's result as a picture, to save or to hand to the device's share sheet.

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use profile::Gains;
use shell::summary::{self, Summary};
use shell::{Opened, sharing};
use ui::{Button, ScreenEntry, dom, sprites};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, ShareData,
};

use crate::browser;

/// The shape that link previews and chats show whole.
const SIZE: (f64, f64) = (1200.0, 630.0);
const MARGIN: f64 = 60.0;
/// The pixels of a sprite that one of its own takes.
const SCALE: f64 = 4.0;
const TILE: f64 = 16.0 * SCALE;
/// The build is laid out in so many columns and rows, and the rest is counted.
const GRID: (usize, usize) = (4, 3);

/// `None` for a run that has not ended.
pub fn picture(screen: ScreenEntry, ended: &Opened) -> Option<AnyView> {
    let summary = Summary::of(screen.game, ended, &Gains::default())?;
    let canvas = draw(screen, ended, &summary).ok()?;
    let address = canvas.to_data_url().ok()?;
    let name = format!("{}-{}.png", screen.id(), ended.run.seed().code());
    let link = dom::share_link(&sharing::link_for_result(screen.game, ended));
    let share = share_button(
        &canvas,
        name.clone(),
        sharing::result_text(screen.game, ended, &link)?,
    );
    let (source, save) = (address.clone(), move || {
        browser::download_from(&name, &address)
    });
    let view = view! {
        <img class="share-picture" src=source alt=format!("{}: {}", screen.game.about().name, summary.cause) />
        <div class="actions">{share}<Button icon="ui.down" label="Save the picture" on_press=save /></div>
    };
    Some(view.into_any())
}

/// `None` on a device with no share sheet. The sheet opens only within a press, so the file is made beforehand.
fn share_button(canvas: &HtmlCanvasElement, name: String, text: String) -> Option<AnyView> {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"canShare".into()) != Ok(true) {
        return None;
    }
    let data = ShareData::new();
    data.set_text(&text);
    let (with_file, asked) = (data.clone(), navigator.clone());
    let attach = Closure::once_into_js(move |blob: Blob| {
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        let Ok(file) =
            File::new_with_blob_sequence_and_options(&Array::of1(&blob), &name, &options)
        else {
            return;
        };
        let alone = ShareData::new();
        let files = Array::of1(&file);
        alone.set_files(&files);
        if asked.can_share_with_data(&alone) {
            with_file.set_files(&files);
        }
    });
    canvas.to_blob(attach.unchecked_ref()).ok()?;
    let held = StoredValue::new_local((navigator, data));
    let share = move || {
        let sharing = held.with_value(|(navigator, data)| navigator.share_with_data(data));
        // It fails when the player closes the sheet, which needs no answer.
        spawn_local(async move { _ = JsFuture::from(sharing).await });
    };
    Some(
        view! { <Button class="primary" icon="ui.share" label="Send" on_press=share /> }.into_any(),
    )
}

fn draw(
    screen: ScreenEntry,
    ended: &Opened,
    summary: &Summary,
) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(SIZE.0 as u32);
    canvas.set_height(SIZE.1 as u32);
    let brush = Brush::new(&canvas)?;
    let about = screen.game.about();
    brush.backdrop(screen.wall)?;
    brush.sprite(about.emblem, (MARGIN, MARGIN), 2.0 * TILE)?;
    let beside = MARGIN + 2.0 * TILE + 24.0;
    let title = format!("Undercroft · {}", about.name);
    brush.text(&title, (beside, 112.0), 64, "gold", 600.0)?;
    brush.text(
        &summary.cause,
        (beside, 176.0),
        48,
        if summary.won { "lime" } else { "bone" },
        640.0,
    )?;
    let score = SIZE.0 - MARGIN - 210.0;
    brush.text("Score", (score, 100.0), 32, "silver", 210.0)?;
    brush.text(
        &summary.score.to_string(),
        (score, 176.0),
        88,
        "cream",
        210.0,
    )?;
    match summary.build.is_empty() {
        true => draw_figures(&brush, summary)?,
        false => draw_build(&brush, summary)?,
    }
    let time = ui::text::clock(ended.run.result_millis());
    let notes = [
        summary.footnote.clone(),
        summary::caption(screen.game, ended),
        time,
    ];
    let notes: Vec<String> = notes.into_iter().filter(|note| !note.is_empty()).collect();
    brush.text(
        &notes.join(" · "),
        (MARGIN, SIZE.1 - 56.0),
        36,
        "silver",
        SIZE.0 - 2.0 * MARGIN,
    )?;
    Ok(canvas)
}

fn draw_build(brush: &Brush, summary: &Summary) -> Result<(), JsValue> {
    let (places, held) = (GRID.0 * GRID.1, summary.build.len());
    let shown = if held > places { places - 1 } else { held };
    for (index, entry) in summary.build.iter().take(shown).enumerate() {
        let (x, y) = cell(index);
        brush.sprite(&entry.sprite, (x, y), TILE)?;
        brush.text(&entry.name, (x + TILE + 10.0, y + 42.0), 30, "bone", 186.0)?;
    }
    if shown < held {
        let (x, y) = cell(shown);
        brush.text(
            &format!("and {} more", held - shown),
            (x, y + 42.0),
            30,
            "silver",
            250.0,
        )?;
    }
    Ok(())
}

fn draw_figures(brush: &Brush, summary: &Summary) -> Result<(), JsValue> {
    for (index, (label, value)) in summary.figures.iter().take(GRID.0 * GRID.1).enumerate() {
        let (x, y) = cell(index);
        brush.text(label, (x, y + 22.0), 28, "silver", 250.0)?;
        brush.text(value, (x, y + 62.0), 44, "bone", 250.0)?;
    }
    Ok(())
}

fn cell(index: usize) -> (f64, f64) {
    let (column, row) = ((index % GRID.0) as f64, (index / GRID.0) as f64);
    (
        MARGIN + column * (SIZE.0 - 2.0 * MARGIN) / GRID.0 as f64,
        240.0 + row * 92.0,
    )
}

/// Draws in the page's own font and palette.
struct Brush {
    context: CanvasRenderingContext2d,
    style: web_sys::CssStyleDeclaration,
}

impl Brush {
    fn new(canvas: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let context: CanvasRenderingContext2d = canvas
            .get_context("2d")?
            .ok_or(JsValue::NULL)?
            .unchecked_into();
        context.set_image_smoothing_enabled(false);
        let body = document().body().ok_or(JsValue::NULL)?;
        let style = window().get_computed_style(&body)?.ok_or(JsValue::NULL)?;
        Ok(Self { context, style })
    }

    fn dip(&self, colour: &str) -> Result<(), JsValue> {
        let value = self.style.get_property_value(&format!("--{colour}"))?;
        self.context.set_fill_style_str(&value);
        Ok(())
    }

    fn backdrop(&self, wall: &str) -> Result<(), JsValue> {
        for row in 0..=(SIZE.1 / TILE) as u32 {
            for column in 0..=(SIZE.0 / TILE) as u32 {
                self.sprite(
                    wall,
                    (f64::from(column) * TILE, f64::from(row) * TILE),
                    TILE,
                )?;
            }
        }
        for (inset, colour) in [(24.0, "ink"), (28.0, "oak"), (32.0, "night")] {
            self.dip(colour)?;
            self.context
                .fill_rect(inset, inset, SIZE.0 - 2.0 * inset, SIZE.1 - 2.0 * inset);
        }
        Ok(())
    }

    fn sprite(&self, id: &str, (x, y): (f64, f64), side: f64) -> Result<(), JsValue> {
        let Some(image) = sprites::canvas(id, 0) else {
            return Ok(());
        };
        let scale = side / f64::from(image.width().max(image.height()));
        let (width, height) = (
            scale * f64::from(image.width()),
            scale * f64::from(image.height()),
        );
        (self.context)
            .draw_image_with_html_canvas_element_and_dw_and_dh(&image, x, y, width, height)
    }

    fn text(
        &self,
        text: &str,
        (x, y): (f64, f64),
        size: u32,
        colour: &str,
        widest: f64,
    ) -> Result<(), JsValue> {
        let family = self.style.get_property_value("font-family")?;
        self.context.set_font(&format!("{size}px {family}"));
        self.dip(colour)?;
        self.context.fill_text_with_max_width(text, x, y, widest)
    }
}
