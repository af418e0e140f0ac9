//! Serving the page: compressed once, and sent again only when it has changed.

use std::io::Write;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::policy;
use crate::install;

struct Page {
    html: Bytes,
    gzipped: Bytes,
    /// Sent as a weak ETag, since it stands for both encodings.
    tag: String,
    policy: String,
}

impl Page {
    fn new(exported: &str) -> Self {
        let html = install::linked(exported);
        let checksum = crc32fast::hash(html.as_bytes());
        Self {
            gzipped: gzip(&html).into(),
            tag: format!("\"{:x}-{checksum:08x}\"", html.len()),
            policy: policy::for_page(&html),
            html: html.into(),
        }
    }
}

pub(super) fn routes(html: &str) -> Router {
    Router::new()
        .route("/", get(answer))
        .route("/index.html", get(answer))
        .with_state(Arc::new(Page::new(html)))
}

async fn answer(State(page): State<Arc<Page>>, request: HeaderMap) -> Response {
    let etag = format!("W/{}", page.tag);
    let always = [
        (header::ETAG, etag.as_str()),
        // The browser keeps the page but asks each time, so a new version shows at once.
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, &page.policy),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == page.tag;
    if items(&request, header::IF_NONE_MATCH).any(is_current) {
        return (StatusCode::NOT_MODIFIED, always).into_response();
    }
    let kind = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
    if items(&request, header::ACCEPT_ENCODING).any(accepts_gzip) {
        let encoding = [(header::CONTENT_ENCODING, "gzip")];
        (always, kind, encoding, page.gzipped.clone()).into_response()
    } else {
        (always, kind, page.html.clone()).into_response()
    }
}

/// The comma-separated items of a header.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter();
    let lists = values.filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',').map(str::trim))
}

/// True of `gzip` and `gzip;q=0.5`, but not of `gzip;q=0`.
fn accepts_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    let refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0f32);
    coding.trim().eq_ignore_ascii_case("gzip") && !refused
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(text.as_bytes());
    written
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}
