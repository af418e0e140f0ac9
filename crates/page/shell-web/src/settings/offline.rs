//! Playing with no network: from the home screen, or from the single file.

use js_sys::Reflect;
use leptos::prelude::*;
use ui::Button;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{browser, network};

#[wasm_bindgen]
extern "C" {
    /// The whole HTML file, from the loader in `load.js`.
    #[wasm_bindgen(js_name = pageSource)]
    fn page_source() -> String;
}

/// Plain HTTP may not use a service worker.
fn can_install() -> bool {
    let has_workers = || Reflect::has(&window().navigator(), &"serviceWorker".into()) == Ok(true);
    !browser::is_framed() && network::is_installable() && has_workers()
}

/// Has the browser keep the served page for when there is no network.
pub fn keep_for_offline() {
    if can_install() {
        let workers = window().navigator().service_worker();
        let registered = JsFuture::from(workers.register("service-worker.js"));
        // A browser that refuses still plays online.
        spawn_local(async { drop(registered.await) });
    }
}

#[component]
pub fn OfflineForm() -> impl IntoView {
    let save = || browser::download("undercroft.html", &page_source());
    let installing = can_install().then(|| {
        view! {
            <p>
                "This page opens with no network. "
                "For an icon, choose Install or Add to Home Screen in the browser's menu. "
                "On an iPhone or iPad that app starts with an empty profile, so use Move to another device."
            </p>
        }
    });
    view! {
        {installing}
        <p>"All the games fit in one file, which plays in a browser with no network and no server."</p>
        <Button class="primary" first=true icon="ui.chest" label="Save the game as a file" on_press=save />
        <p class="dim">"The file has a profile of its own. To take yours along, export it here and import it there."</p>
    }
}
