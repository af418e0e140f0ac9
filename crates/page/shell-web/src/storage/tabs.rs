//! How tabs of the page notice each other. The database's lease is what keeps them from overwriting
//! each other; this only lets them say so early. Web Locks would do, but plain HTTP has none.

use js_sys::Promise;
use leptos::prelude::*;
use ui::dom;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, Event, MessageEvent};

use crate::browser::{self, local_storage};

const CHANNEL: &str = "undercroft-tabs";
/// Set in local storage while a tab is playing, so that a lone tab starts without waiting for answers.
const PLAYING_MARK: &str = "undercroft-playing";
const ANSWER_MILLIS: i32 = 400;

const ANYONE_PLAYING: &str = "anyone playing?";
const PLAYING: &str = "playing";
const TAKEN_OVER: &str = "taken over";

#[derive(Clone)]
pub struct Tabs {
    id: String,
    channel: Option<BroadcastChannel>,
}

impl Tabs {
    /// Answers other tabs while `is_playing`, and calls `on_taken_over` when one of them claims the lease.
    pub fn join(is_playing: Signal<bool>, on_taken_over: impl Fn() + 'static) -> Self {
        let tabs = Self {
            id: browser::entropy().to_string(),
            channel: BroadcastChannel::new(CHANNEL).ok(),
        };
        if let Some(channel) = &tabs.channel {
            let speaker = tabs.clone();
            dom::listen(
                channel,
                "message",
                move |message: MessageEvent| match message.data().as_string().as_deref() {
                    Some(ANYONE_PLAYING) if is_playing.get() => speaker.say(PLAYING),
                    Some(TAKEN_OVER) if is_playing.get() => on_taken_over(),
                    _ => {}
                },
            );
        }
        for (event, is_here) in [("pagehide", false), ("pageshow", true)] {
            let tabs = tabs.clone();
            dom::listen(&window(), event, move |_: Event| {
                if is_playing.get() {
                    tabs.mark(is_here);
                }
            });
        }
        tabs
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub async fn is_another_playing(&self) -> bool {
        let mark = local_storage().and_then(|storage| storage.get_item(PLAYING_MARK).ok()?);
        let (Some(_), Some(channel)) = (mark, &self.channel) else {
            return false;
        };
        let answer = Promise::new(&mut |resolve, _| {
            channel.set_onmessage(Some(&resolve));
            let _ = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ANSWER_MILLIS);
        });
        self.say(ANYONE_PLAYING);
        let answer = JsFuture::from(answer).await;
        answer.is_ok_and(|message| !message.is_undefined())
    }

    pub fn announce_takeover(&self) {
        self.say(TAKEN_OVER);
        self.mark(true);
    }

    fn mark(&self, is_playing: bool) {
        let Some(storage) = local_storage() else {
            return;
        };
        let _ = match is_playing {
            true => storage.set_item(PLAYING_MARK, &self.id),
            false => storage.remove_item(PLAYING_MARK),
        };
    }

    fn say(&self, message: &str) {
        if let Some(channel) = &self.channel {
            let _ = channel.post_message(&message.into());
        }
    }
}
