//! Listeners, timers and observers that end with the component which made them.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::{Interval, Timeout};
use leptos::html::Div;
use leptos::prelude::*;
use routes::Route;
use routes::links;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, EventTarget, ResizeObserver};

use crate::muted::{call_as, is_muted};

/// Runs its function when dropped.
struct Guard(Option<Box<dyn FnOnce()>>);

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(finish) = self.0.take() {
            finish();
        }
    }
}

/// Like `on_cleanup`, for a function that is not `Send`.
pub fn on_removal(finish: impl FnOnce() + 'static) {
    let guard = StoredValue::new_local(Guard(Some(Box::new(finish))));
    on_cleanup(move || guard.dispose());
}

/// Listens to `target` for as long as the present component lives.
pub fn listen<E: JsCast>(target: &EventTarget, event: &'static str, handler: impl Fn(E) + 'static) {
    let is_muted = is_muted();
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, event, options, move |event| {
        let event = event.clone().unchecked_into();
        call_as(is_muted, || untrack(|| handler(event)));
    });
    on_removal(move || drop(listener));
}

/// Hears an event on its way down from the window, before its target does.
pub(crate) fn intercept<E: JsCast + 'static>(event: &'static str, handler: fn(&E)) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let listener = EventListener::new_with_options(&window(), event, options, move |event| {
        untrack(|| handler(event.unchecked_ref()));
    });
    on_removal(move || drop(listener));
}

/// One pending call at a time. Starting it again, or removing its component, cancels the call.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Default for Timer {
    fn default() -> Self {
        let timer = Self(StoredValue::new_local(None));
        on_cleanup(move || timer.cancel());
        timer
    }
}

impl Timer {
    pub fn start(self, millis: f64, then: impl FnOnce() + 'static) {
        let is_muted = is_muted();
        let timeout = Timeout::new(millis as u32, move || call_as(is_muted, then));
        self.0.try_set_value(Some(timeout));
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

/// Calls `tick` again and again while the page is in view. A hidden page has no timer for it at all.
pub fn every(millis: u32, tick: impl Fn() + Copy + 'static) {
    let ticker = StoredValue::new_local(None);
    let follow =
        move || ticker.set_value((!document().hidden()).then(|| Interval::new(millis, tick)));
    follow();
    listen(&document(), "visibilitychange", move |_: web_sys::Event| {
        follow()
    });
    on_cleanup(move || _ = ticker.try_set_value(None));
}

/// Whether a link opens only on this machine.
pub fn is_loopback(link: &str) -> bool {
    ["//localhost", "//127.", "//[::1]"]
        .iter()
        .any(|host| link.contains(host))
}

/// Milliseconds on the browser's monotonic clock. For looks; rules go by `Table::now`.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Calls `draw` with [`now`] before each frame. Browsers give a hidden tab no frames.
pub fn each_frame(draw: impl Fn(f64) + 'static) {
    fn schedule(draw: Rc<dyn Fn(f64)>, alive: Rc<Cell<bool>>) {
        request_animation_frame(move || {
            if alive.get() {
                if !document().hidden() {
                    untrack(|| draw(now()));
                }
                schedule(draw, alive);
            }
        });
    }
    let alive = Rc::new(Cell::new(true));
    let is_muted = is_muted();
    let draw = move |time| call_as(is_muted, || draw(time));
    schedule(Rc::new(draw), Rc::clone(&alive));
    on_removal(move || alive.set(false));
}

/// The element's width and height in CSS pixels; zero until it is on the page.
pub fn size_of(node: NodeRef<Div>) -> Signal<(f64, f64)> {
    let size = RwSignal::new((0.0, 0.0));
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        let measured = element.clone();
        let measure = move || {
            size.set((
                f64::from(measured.client_width()),
                f64::from(measured.client_height()),
            ));
        };
        measure();
        let closure = Closure::<dyn Fn()>::new(measure);
        if let Ok(observer) = ResizeObserver::new(closure.as_ref().unchecked_ref()) {
            observer.observe(&element);
            on_removal(move || {
                observer.disconnect();
                drop(closure);
            });
        }
    });
    Memo::new(move |_| size.get()).into()
}

/// The largest scale up to `scale` at which a sprite's pixel is a whole number of device pixels.
pub fn whole_scale(scale: f64) -> f64 {
    let ratio = window().device_pixel_ratio();
    (scale * ratio).floor().max(1.0) / ratio
}

/// The middle of an element, in the window's coordinates.
pub fn centre_of(element: &Element) -> (f64, f64) {
    let bounds = element.get_bounding_client_rect();
    (
        bounds.x() + bounds.width() / 2.0,
        bounds.y() + bounds.height() / 2.0,
    )
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// Whether the main pointer is a finger, so that lessons can say "tap" rather than name keys.
pub fn is_touch() -> bool {
    matches_media("(pointer: coarse)")
}

/// Tells screen readers something that is not an event, such as what is under a cursor.
pub fn announce(line: &str) {
    if is_muted() {
        return;
    }
    if let Some(region) = document().get_element_by_id("announcer") {
        // A live region is read only when it changes, and a line may be asked for twice.
        let is_repeat = region.text_content().as_deref() == Some(line);
        let padding = if is_repeat { "\u{a0}" } else { "" };
        region.set_text_content(Some(&format!("{line}{padding}")));
    }
}

/// The page's own address, without a query or a route.
pub fn page_address() -> String {
    let address = location().href().unwrap_or_default();
    address
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .to_owned()
}

/// A route as a link to give to others. Every such link is made here: see [`links::for_others`].
pub fn share_link(route: &Route) -> String {
    let server = crate::settings::signal().with_untracked(|settings| settings.server.clone());
    let whole = crate::outfit::worn().map(|pack| links::enclosing(route, pack));
    links::for_others(&page_address(), &server, whole.as_ref().unwrap_or(route))
}

/// Selects a field's text and copies it, and says whether the browser allowed that.
pub fn copy_from(field: &web_sys::HtmlTextAreaElement) -> bool {
    field.select();
    // The newer clipboard interface is missing on plain HTTP and in many frames; this one is not.
    let page = document().unchecked_into::<web_sys::HtmlDocument>();
    page.exec_command("copy") == Ok(true)
}
