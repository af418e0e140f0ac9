//! Where the server is, if there is one.

use leptos::prelude::*;
use ui::settings;

/// The server's base URL, with no slash at its end: the one in the settings, or else the one that
/// served this page. It asks the network nothing. Tracked.
pub fn server_url() -> Option<String> {
    let chosen = settings::signal().with(|settings| settings.server.clone());
    (!chosen.is_empty()).then_some(chosen).or_else(own_server)
}

/// Whether the page comes with a manifest and a service worker: from our server, or from `export --site`.
pub fn is_installable() -> bool {
    find("link[rel=manifest]").is_some() && ui::dom::page_address().starts_with("http")
}

/// The server that served the page, or the one that a site was exported with.
pub fn own_server() -> Option<String> {
    if let Some(named) = find("meta[name=undercroft-server]") {
        return named
            .get_attribute("content")
            .filter(|server| !server.is_empty());
    }
    let page = ui::dom::page_address();
    let (folder, _) = page.rsplit_once('/')?;
    is_installable().then(|| folder.to_owned())
}

/// Only in the head, which is quick to search.
fn find(selector: &str) -> Option<web_sys::Element> {
    document().head()?.query_selector(selector).ok()?
}
