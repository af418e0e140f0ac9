//! Whether the browser promises to keep what is stored.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use profile::storage::{Entries, Offer, Risk, Surroundings};
use ui::{dom, lasting};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

use super::Store;
use crate::browser;

type Question = fn(&StorageManager) -> Result<Promise, JsValue>;

impl Store {
    /// Tracked.
    pub fn risk(self) -> Option<Risk> {
        lasting(self.surroundings).get()?.risk()
    }

    /// Tracked.
    pub(super) fn offer(self) -> Option<Offer> {
        let surroundings = lasting(self.surroundings).get()?;
        surroundings.offer(&self.backup(), self.look(Entries::answer), browser::now())
    }

    /// Learns how things stand, which never prompts the player.
    pub(super) fn survey(self) {
        self.ask(StorageManager::persisted);
    }

    /// Asks the browser not to clear our storage when it is short of space or we have been away.
    pub(super) fn ask_to_persist(self) {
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
            self.surroundings.set(Some(surroundings));
        });
    }
}

/// Plain HTTP has no storage manager, and then asking it throws.
async fn answer_to(question: Question) -> Result<JsValue, JsValue> {
    JsFuture::from(question(&window().navigator().storage())?).await
}
