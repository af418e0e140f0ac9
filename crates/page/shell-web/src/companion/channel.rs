//! The two ways between a game's window and its companion.
//!
//! A broadcast channel finds a window that was opened by hand, or opened again. It does not cross from a page
//! in another site's frame to the window which that page opened, nor between files in every browser;
//! `postMessage` does.

use std::rc::Rc;

use input::companion::Message;
use js_sys::Reflect;
use leptos::prelude::*;
use ui::dom;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent, Window};

/// The origin of a file, which cannot be named as a message's target.
const OPAQUE: &str = "null";

#[derive(Clone)]
pub enum Channel {
    Broadcast(BroadcastChannel),
    Window(Window),
}

impl Channel {
    pub fn send(&self, message: &Message) {
        let text = JsValue::from(message.to_text());
        let _ = match (self, window().origin()) {
            (Self::Broadcast(channel), _) => channel.post_message(&text),
            (Self::Window(other), origin) if origin == OPAQUE || is_file() => {
                other.post_message(&text, "*")
            }
            (Self::Window(other), origin) => other.post_message(&text, &origin),
        };
    }
}

/// This page's address without its route. It keeps `?debug`, whose games have companions of their own.
pub fn page() -> String {
    let address = location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

pub fn opener_of(window: &JsValue) -> Option<Window> {
    let opener = Reflect::get(window, &"opener".into()).ok()?;
    opener.is_truthy().then(|| opener.unchecked_into())
}

/// Hands `hear` each message with the channel that leads back, for as long as the present component lives. A
/// posted message must come from our own origin, and from a window that `is_partner`. Gives the broadcast
/// channel, if there is one.
pub fn listen(
    is_partner: fn(&JsValue) -> bool,
    hear: Rc<dyn Fn(Message, Channel)>,
) -> Option<Channel> {
    let pass_on = move |event: &MessageEvent, back: Channel| {
        let text = event.data().as_string().unwrap_or_default();
        if let Ok(message) = Message::from_text(&text) {
            hear(message, back);
        }
    };
    let pass_on_posted = pass_on.clone();
    dom::listen(&window(), "message", move |event: MessageEvent| {
        let is_ours =
            event.origin() == window().origin() || (is_file() && event.origin() == OPAQUE);
        if let Some(sender) = event
            .source()
            .filter(|sender| is_ours && is_partner(sender))
        {
            pass_on_posted(&event, Channel::Window(sender.unchecked_into()));
        }
    });

    let channel = BroadcastChannel::new(&format!("undercroft-companion {}", page())).ok()?;
    let broadcast = Channel::Broadcast(channel.clone());
    let back = broadcast.clone();
    dom::listen(&channel, "message", move |event| {
        pass_on(&event, back.clone())
    });
    dom::on_removal(move || channel.close());
    Some(broadcast)
}

fn is_file() -> bool {
    location()
        .protocol()
        .is_ok_and(|protocol| protocol == "file:")
}
