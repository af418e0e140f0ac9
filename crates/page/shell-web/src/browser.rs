//! The browser's own services: the date, chance, the address and files.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Math, Object, Promise, Reflect};
use leptos::prelude::*;
use profile::storage::Timestamp;
use routes::Route;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader, HtmlAnchorElement, Storage, Url};

/// How long a download has to start.
const DOWNLOAD_MILLIS: u32 = 60_000;

pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// Since 1970.
pub fn epoch_seconds() -> u64 {
    now() / 1000
}

/// The UTC date, as `YYYY-MM-DD`.
pub fn today() -> String {
    shell::calendar::date_at(now())
}

/// The date and time, as the player's system writes them.
pub fn local_time(at: Timestamp) -> String {
    let date = Date::new(&JsValue::from_f64(at as f64));
    date.to_locale_string("default", &JsValue::UNDEFINED).into()
}

/// The same to the minute, with its weekday and the player's zone.
pub fn short_time(at: Timestamp) -> String {
    let format = Object::new();
    let parts = [
        ("weekday", "short"),
        ("day", "numeric"),
        ("month", "short"),
        ("hour", "numeric"),
        ("minute", "2-digit"),
        ("timeZoneName", "short"),
    ];
    for (part, style) in parts {
        let _ = Reflect::set(&format, &part.into(), &style.into());
    }
    let date = Date::new(&JsValue::from_f64(at as f64));
    date.to_locale_string("default", &format).into()
}

/// 53 random bits. Not for secrets.
pub fn entropy() -> u64 {
    (Math::random() * 2f64.powi(53)) as u64
}

pub fn route() -> Route {
    Route::parse(&location().hash().unwrap_or_default())
}

pub fn is_framed() -> bool {
    !matches!(window().top(), Ok(Some(top)) if top == window())
}

pub fn set_title(title: &str) {
    match title {
        "" => document().set_title("Undercroft"),
        title => document().set_title(&format!("{title} · Undercroft")),
    }
}

/// `None` where the browser forbids it.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// The tab's own, which outlasts a reload. `None` where the browser forbids it.
pub fn session_storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// Whether the address has `?NAME`, before or after its `#`.
pub fn has_flag(name: &str) -> bool {
    let address = location().href().unwrap_or_default();
    let mut parts = address.split(['?', '&', '#']).skip(1);
    parts.any(|part| part.split('=').next() == Some(name))
}

/// A `blob:` address that holds `text`.
pub fn blob_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}

pub fn download(name: &str, text: &str) {
    if let Ok(url) = blob_url(text, "application/octet-stream") {
        download_from(name, &url);
        let release = move || drop(Url::revoke_object_url(&url));
        Timeout::new(DOWNLOAD_MILLIS, release).forget();
    }
}

pub fn download_from(name: &str, url: &str) {
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(url);
        link.set_download(name);
        link.click();
    }
}

/// The text of a file, in whichever encoding its byte-order mark names.
pub async fn read_text(file: &Blob) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    let finished = Promise::new(&mut |resolve, reject| {
        reader.set_onload(Some(&resolve));
        reader.set_onerror(Some(&reject));
    });
    reader.read_as_text(file)?;
    JsFuture::from(finished).await?;
    Ok(reader.result()?.as_string().unwrap_or_default())
}

/// What a JavaScript error says.
pub fn describe(error: &JsValue) -> String {
    let field = |name: &str| Reflect::get(error, &name.into()).ok()?.as_string();
    let message = field("message").filter(|message| !message.is_empty());
    message
        .or_else(|| field("name"))
        .unwrap_or_else(|| "no reason given".to_owned())
}
