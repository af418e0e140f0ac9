//! The page's content security policy, under which only its own scripts run.

use std::collections::BTreeSet;

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

const BESIDE_SCRIPTS: [&str; 10] = [
    "default-src 'none'",
    // The service worker, and those that the page makes from its own glue script.
    "worker-src 'self' blob:",
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src data: blob:",
    "media-src data: blob:",
    "manifest-src 'self'",
    // The player chooses the leaderboard server and the relays.
    "connect-src 'self' http: https: ws: wss: data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
];

pub(super) fn for_page(html: &str) -> String {
    let hashes: BTreeSet<String> = executable_scripts(html).map(hash_source).collect();
    let hashes = String::from_iter(hashes);
    let others = BESIDE_SCRIPTS.join("; ");
    format!("script-src 'wasm-unsafe-eval'{hashes}; {others}")
}

/// The text of each script that a browser would run. In our page, those with a type carry data.
fn executable_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("</script>").filter_map(|before_end| {
        let (_, script) = before_end.split_once("<script")?;
        let (attributes, text) = script.split_once('>')?;
        let runs = !attributes.contains("type=") || attributes.contains(r#"type="module""#);
        runs.then_some(text)
    })
}

/// A browser hashes the text as it parsed it, with every line ending made a line feed.
fn hash_source(script: &str) -> String {
    let parsed = script.replace("\r\n", "\n").replace('\r', "\n");
    format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(parsed)))
}
