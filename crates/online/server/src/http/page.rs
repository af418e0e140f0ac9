//! Serving the page: compressed once, and sent again only when it has changed.

use std::io::Write;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};

use super::policy;
use crate::install;

struct Page {
    html: Bytes,
    gzipped: Bytes,
    /// A weak one, since it stands for both encodings.
    tag: ETag,
    policy: String,
}

impl Page {
    fn new(exported: &str) -> Self {
        let html = install::linked(exported);
        let checksum = crc32fast::hash(html.as_bytes());
        let tag = format!("W/\"{:x}-{checksum:08x}\"", html.len());
        Self {
            gzipped: gzip(&html).into(),
            tag: tag.parse().expect("hex digits make a tag"),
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
    let mut tag = HeaderMap::new();
    tag.typed_insert(page.tag.clone());
    let always = [
        // The browser keeps the page but asks each time, so a new version shows at once.
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, &page.policy),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let held = request.typed_get::<IfNoneMatch>();
    if held.is_some_and(|held| !held.precondition_passes(&page.tag)) {
        return (StatusCode::NOT_MODIFIED, tag, always).into_response();
    }
    let kind = [(header::CONTENT_TYPE, "text/html; charset=utf-8")];
    if accepted_encodings(&request).any(accepts_gzip) {
        let encoding = [(header::CONTENT_ENCODING, "gzip")];
        (tag, always, kind, encoding, page.gzipped.clone()).into_response()
    } else {
        (tag, always, kind, page.html.clone()).into_response()
    }
}

fn accepted_encodings(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let values = headers.get_all(header::ACCEPT_ENCODING).into_iter();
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
