//! Where the server is, if there is one.

use leptos::prelude::*;
use ui::settings;

/// The server's base URL, with no slash at its end: the one in the settings, or else the one that
/// served this page. It asks the network nothing. Tracked.
pub fn server_url() -> Option<String> {
    let chosen = settings::signal().with(|settings| settings.server.clone());
    (!chosen.is_empty()).then_some(chosen).or_else(own_server)
}

/// Our server links a manifest from the page that it serves. A static host, which has no API, does not.
pub fn own_server() -> Option<String> {
    document().query_selector("link[rel=manifest]").ok()??;
    let page = ui::dom::page_address();
    let (folder, _) = page.rsplit_once('/')?;
    folder.starts_with("http").then(|| folder.to_owned())
}
