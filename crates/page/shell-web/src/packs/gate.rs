//! What stands before any page that needs a pack.

use engine::pack::{self, MAX_PACKED_BYTES};
use engine::{Pack, Record};
use leptos::prelude::*;
use routes::Route;
use ui::ScreenEntry;

use super::question::question;
use crate::app::use_app;
use crate::session::packs::load;
use crate::widgets::{FileButton, Sheet, dead_end};

/// Builds a page for the pack that `name` holds or is the hash of. If that is not kept yet, the player is asked
/// first, and the address is then opened again.
pub fn with_pack(name: &str, build: impl FnOnce(ScreenEntry) -> AnyView) -> AnyView {
    if !pack::has_code(name) {
        return by_hash(&name.to_lowercase(), None, build);
    }
    match Pack::from_code(name) {
        Ok(pack) => by_hash(pack.hash(), Some(pack.clone()), build),
        Err(error) => dead_end("That pack does not open", &error.to_string()),
    }
}

/// The same for a run, which may name a pack or not. `text` is its code, perhaps with the pack's after it.
pub fn for_record(record: &Record, text: &str, build: impl FnOnce() -> AnyView) -> AnyView {
    match record.options.pack() {
        Some(hash) => by_hash(hash, Pack::from_code(text).ok(), |_| build()),
        None => build(),
    }
}

fn by_hash(
    hash: &str,
    enclosed: Option<Pack>,
    build: impl FnOnce(ScreenEntry) -> AnyView,
) -> AnyView {
    let app = use_app();
    if let Some(screen) = load(app, hash) {
        ui::outfit::wear(screen.game.pack());
        return build(screen);
    }
    let unchecked =
        untrack(|| app.store.pack(hash)).and_then(|kept| Pack::from_code(&kept.code).ok());
    let mut at_hand = [enclosed, app.offered_pack.get_value(), unchecked]
        .into_iter()
        .flatten();
    let Some(pack) = at_hand.find(|pack| pack.hash() == hash) else {
        return missing(hash);
    };
    let on_no = UnsyncCallback::new(move |()| app.go(&Route::Packs));
    let asked = question(pack, UnsyncCallback::new(move |()| app.arrive()), on_no);
    view! { <Sheet title="Open this pack?" icon="ui.chest">{asked}</Sheet> }.into_any()
}

fn missing(hash: &str) -> AnyView {
    let (app, wanted) = (use_app(), format!("{hash:.64}"));
    let fault = RwSignal::new(None);
    let shown = wanted.clone();
    let on_read = move |text: Result<String, String>| match text
        .and_then(|text| Pack::from_code(&text).map_err(|error| error.to_string()))
    {
        Ok(pack) if pack.hash() == wanted => {
            app.offered_pack.set_value(Some(pack));
            app.arrive();
        }
        Ok(pack) => fault.set(Some(format!(
            "That is “{}”, another pack or version.",
            pack.manifest().name
        ))),
        Err(cause) => fault.set(Some(format!("That does not open: {cause}."))),
    };
    view! {
        <Sheet title="A pack is missing" icon="ui.warning">
            <p role="alert">"This needs a pack that is not on this device. Ask whoever sent it for the pack's file."</p>
            <p class="pack-hash well">{shown}</p>
            <p class="bad fault" role="status">{fault}</p>
            <FileButton label="Open the pack's file" most_bytes=2 * MAX_PACKED_BYTES on_read />
        </Sheet>
    }
    .into_any()
}
