//! What lets a browser install the served page, and open it with no network.

use std::sync::LazyLock;

use art::{Paint, Palette, Sheet, Sprite};
use axum::Router;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;

const MANIFEST: &str = include_str!("../content/manifest.json");
const SERVICE_WORKER: &str = include_str!("../content/service-worker.js");
const LINKS: &str = concat!(
    r#"<link rel="manifest" href="manifest.webmanifest">"#,
    r#"<link rel="apple-touch-icon" href="icon-192.png">"#,
);

const ICON_SPRITE: &str = "ui.favicon";
/// The sprite's share of an icon's side, in percent. More could be cut off by a round mask.
const ICON_FILL: usize = 59;

static SMALL_ICON: LazyLock<Vec<u8>> = LazyLock::new(|| icon(192));
static LARGE_ICON: LazyLock<Vec<u8>> = LazyLock::new(|| icon(512));

/// The page with links to its manifest and icon. By them it also knows that its origin has an API.
pub(crate) fn linked(html: &str) -> String {
    html.replacen("</title>", &format!("</title>{LINKS}"), 1)
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let manifest = async || file("application/manifest+json", MANIFEST.as_bytes());
    let worker = async || file("text/javascript", SERVICE_WORKER.as_bytes());
    Router::new()
        .route("/manifest.webmanifest", get(manifest))
        .route("/service-worker.js", get(worker))
        .route(
            "/icon-192.png",
            get(async || file("image/png", &SMALL_ICON)),
        )
        .route(
            "/icon-512.png",
            get(async || file("image/png", &LARGE_ICON)),
        )
}

fn file(media_type: &'static str, bytes: &'static [u8]) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes)
}

fn icon(side: usize) -> Vec<u8> {
    let sheet = Sheet::parse(art::COMMON).expect("the common sprites compile");
    let sprite = sheet.get(ICON_SPRITE).expect("the icon is a common sprite");
    encode(side, &enlarged(sprite, side)).expect("writing to memory cannot fail")
}

/// The RGBA pixels of a square sprite, at a whole scale, in the middle of a dark square.
fn enlarged(sprite: &Sprite, side: usize) -> Vec<u8> {
    let palette = Palette::default();
    let scale = side * ICON_FILL / 100 / sprite.width();
    let margin = (side - sprite.width() * scale) / 2;
    let cell = |pixel: usize| Some(pixel.checked_sub(margin)? / scale);
    let paint = |x, y| sprite.bitmap(0).get(cell(x)?, cell(y)?);
    let colour = |index| palette.rgba(paint(index % side, index / side).unwrap_or(Paint::INK));
    (0..side * side).flat_map(colour).collect()
}

fn encode(side: usize, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
