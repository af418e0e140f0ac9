//! Whether the browser promises to keep what is stored.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use profile::storage::Surroundings;
use ui::{dom, lasting};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

type Question = fn(&StorageManager) -> Result<Promise, JsValue>;

#[derive(Clone, Copy, Default)]
pub(super) struct Persistence(RwSignal<Option<Surroundings>>);

impl Persistence {
    /// `None` until the browser has answered, and for a scratch profile. Tracked.
    pub fn surroundings(self) -> Option<Surroundings> {
        lasting(self.0).get()
    }

    /// Learns how things stand, which never prompts the player.
    pub fn survey(self) {
        self.ask(StorageManager::persisted);
    }

    /// Asks the browser not to clear our storage when it is short of space or we have been away.
    pub fn request(self) {
        self.ask(StorageManager::persist);
    }

    fn ask(self, question: Question) {
        spawn_local(async move {
            let agent = window().navigator().user_agent().unwrap_or_default();
            let surroundings = Surroundings {
                is_persisted: answer_to(question).await == Ok(JsValue::TRUE),
                is_local_file: location().protocol().as_deref() == Ok("file:"),
                is_firefox: agent.contains("Firefox/"),
                is_home_screen_app: dom::matches_media("(display-mode: standalone)")
                    || Reflect::get(&window().navigator(), &"standalone".into())
                        == Ok(JsValue::TRUE),
            };
            self.0.set(Some(surroundings));
        });
    }
}

/// Plain HTTP has no storage manager, and then asking it throws.
async fn answer_to(question: Question) -> Result<JsValue, JsValue> {
    JsFuture::from(question(&window().navigator().storage())?).await
}
