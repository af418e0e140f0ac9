//! A WebSocket to one relay.

use signal::SocketEvent;
use signal::wire::Reply;
use wasm_bindgen::JsValue;
use web_sys::WebSocket;

use crate::browser::{Listener, field};
use crate::driver::{Input, Post};

pub(crate) struct Socket {
    inner: WebSocket,
    _listeners: [Listener; 3],
}

impl Socket {
    /// `None` if the browser forbids it, as it does `ws:` from a page on HTTPS.
    pub(crate) fn open(url: &str, index: usize, post: &Post) -> Option<Self> {
        let inner = WebSocket::new(url).ok()?;
        let listen = |name, read: fn(&JsValue) -> Option<SocketEvent>| {
            let post = post.clone();
            let handler = move |event: JsValue| {
                if let Some(event) = read(&event) {
                    post.send(Input::Relay(index, event));
                }
            };
            Listener::new(&inner, name, Box::new(handler))
        };
        let _listeners = [
            listen("open", |_| Some(SocketEvent::Open)),
            listen("message", |event| {
                Reply::parse(&field(event, "data").as_string()?).map(SocketEvent::Said)
            }),
            listen("close", |_| Some(SocketEvent::Closed)),
        ];
        Some(Self { inner, _listeners })
    }

    pub(crate) fn send(&self, message: &str) {
        self.inner.send_with_str(message).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.close().ok();
    }
}
