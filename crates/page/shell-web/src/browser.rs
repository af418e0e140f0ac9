//! The browser's own services: the date, chance, files and the clipboard.

use js_sys::{Array, Date, Math, Promise, Reflect};
use leptos::prelude::*;
use profile::storage::Timestamp;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader, HtmlAnchorElement, Url};

pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// The UTC date, as `YYYY-MM-DD`.
pub fn today() -> String {
    String::from(Date::new_0().to_iso_string())
        .chars()
        .take(10)
        .collect()
}

/// The date and time, as the player's system writes them.
pub fn local_time(at: Timestamp) -> String {
    let date = Date::new(&JsValue::from_f64(at as f64));
    date.to_locale_string("default", &JsValue::UNDEFINED).into()
}

/// 53 random bits. Not for secrets.
pub fn entropy() -> u64 {
    (Math::random() * 2f64.powi(53)) as u64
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
    let link = document().create_element("a");
    if let (Ok(url), Ok(link)) = (blob_url(text, "application/octet-stream"), link) {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        let release = move || drop(Url::revoke_object_url(&url));
        set_timeout(release, std::time::Duration::from_secs(60));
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
