//! A WebSocket to one relay.

use gloo_events::EventListener;
use signal::SocketEvent;
use signal::wire::Reply;
use wasm_bindgen::JsValue;
use web_sys::WebSocket;

use crate::browser::field;

pub(crate) struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser forbids it, as it does `ws:` from a page on HTTPS.
    pub(crate) fn open(url: &str, tell: impl Fn(SocketEvent) + Clone + 'static) -> Option<Self> {
        let inner = WebSocket::new(url).ok()?;
        let listen = |name: &'static str, read: fn(&JsValue) -> Option<SocketEvent>| {
            let tell = tell.clone();
            EventListener::new(&inner, name, move |event| {
                if let Some(event) = read(event) {
                    tell(event);
                }
            })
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
