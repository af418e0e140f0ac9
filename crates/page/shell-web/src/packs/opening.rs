//! The ways in which a pack comes: pasted, chosen or dropped as a file, or within the page itself.

use engine::record::MAX_CODE_BYTES;
use engine::{Pack, pack};
use leptos::prelude::*;
use profile::StoredPack;
use routes::Route;
use shell::sharing;
use ui::dom;
use wasm_bindgen_futures::spawn_local;
use web_sys::DragEvent;

use crate::app::App;
use crate::browser;

/// Goes to the pack or the run that a text holds. A pack waits beside the address, which may be too short for it.
pub fn open_text(app: App, text: &str) -> Result<(), String> {
    let route = sharing::route_to(text);
    if !pack::has_code(text) {
        app.go(&route.map_err(|error| error.to_string())?);
        return Ok(());
    }
    let pack = Pack::from_code(text).map_err(|error| error.to_string())?;
    let route = route.unwrap_or_else(|_| Route::pack(pack.hash()));
    app.offered_pack.set_value(Some(pack));
    app.visit(&route);
    Ok(())
}

/// A file that is dropped on the page is opened, but not in a race, which that would forfeit.
pub fn follow_drops(app: App) {
    dom::listen(&window(), "dragover", |event: DragEvent| {
        event.prevent_default()
    });
    dom::listen(&window(), "drop", move |event: DragEvent| {
        let Some(file) = event
            .data_transfer()
            .and_then(|dropped| dropped.files()?.get(0))
        else {
            return;
        };
        event.prevent_default();
        if matches!(browser::route(), Route::Race { .. }) {
            return;
        }
        spawn_local(async move {
            let text = match file.size() > MAX_CODE_BYTES as f64 {
                true => Err("it is over the limit of 20 MB".to_owned()),
                false => (browser::read_text(&file).await)
                    .map_err(|_| "the browser cannot read it".to_owned()),
            };
            if let Err(cause) = text.and_then(|text| open_text(app, &text)) {
                app.refused_file.set_value(Some(cause));
                app.visit(&Route::Packs);
            }
        });
    });
}

/// Keeps the pack that `undercroft export --pack` has put in this page, and gives its address. Only the first
/// call finds it.
pub fn own_pack(app: App) -> Option<Route> {
    let carrier = document().get_element_by_id("pack")?;
    carrier.remove();
    let code = carrier.text_content()?;
    let pack = Pack::from_code(&code).ok()?;
    if untrack(|| app.store.pack(pack.hash()))
        .is_none_or(|kept| kept.is_removed || !kept.is_checked)
    {
        (app.store).put_pack(
            pack.hash(),
            StoredPack::checked(&pack, &code, &browser::today()),
        );
    }
    Some(Route::pack(pack.hash()))
}
