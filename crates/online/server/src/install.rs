//! What lets a browser install the served page, and open it with no network.

use std::sync::LazyLock;

use art::{Bitmap, Paint, Palette, Sheet};
use axum::Router;
use axum::http::header;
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

/// The page with links to its manifest and icon. Unless it names a server, it takes its origin for one.
pub(crate) fn linked(html: &str) -> String {
    html.replacen("</title>", &format!("</title>{LINKS}"), 1)
}

pub(crate) struct File {
    pub name: &'static str,
    media_type: &'static str,
    read: fn() -> &'static [u8],
}

impl File {
    pub(crate) fn bytes(&self) -> &'static [u8] {
        (self.read)()
    }
}

/// Those that stand beside the page.
pub(crate) fn files() -> [File; 4] {
    let file = |name, media_type, read| File {
        name,
        media_type,
        read,
    };
    [
        file(
            "manifest.webmanifest",
            "application/manifest+json",
            (|| MANIFEST.as_bytes()) as fn() -> _,
        ),
        file("service-worker.js", "text/javascript", || {
            SERVICE_WORKER.as_bytes()
        }),
        file("icon-192.png", "image/png", || &SMALL_ICON),
        file("icon-512.png", "image/png", || &LARGE_ICON),
    ]
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    for File {
        name,
        media_type,
        read,
    } in files()
    {
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        router = router.route(
            &format!("/{name}"),
            get(move || async move { (headers, read()) }),
        );
    }
    router
}

/// The sprite at a whole scale, in the middle of a dark square.
fn icon(side: usize) -> Vec<u8> {
    let sheet = Sheet::parse(art::COMMON).expect("the common sprites compile");
    let sprite = sheet.get(ICON_SPRITE).expect("the icon is a common sprite");
    let mut picture = Bitmap::from_fn(side, side, |_, _| Some(Paint::INK));
    let scale = side * ICON_FILL / 100 / sprite.width();
    stamp(&mut picture, sprite.bitmap(0), (side / 2, side / 2), scale);
    png(&picture)
}

pub(crate) fn stamp(
    picture: &mut Bitmap,
    sprite: &Bitmap,
    (middle_x, middle_y): (usize, usize),
    scale: usize,
) {
    let (left, top) = (
        middle_x - sprite.width() * scale / 2,
        middle_y - sprite.height() * scale / 2,
    );
    for (x, y, paint) in sprite.painted() {
        for dot in 0..scale * scale {
            picture.set(
                left + x * scale + dot % scale,
                top + y * scale + dot / scale,
                Some(paint),
            );
        }
    }
}

pub(crate) fn png(picture: &Bitmap) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = picture.rgba(&Palette::default());
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("writing to memory cannot fail");
    file
}
