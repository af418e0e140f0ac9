//! The page's one guard, with the shield kept in step.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use input::guard::Guard;

use super::shield;
use crate::dom;

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
    static END_OF_BURST: RefCell<Option<Timeout>> = RefCell::default();
}

pub fn read<T>(ask: impl FnOnce(&Guard) -> T) -> T {
    GUARD.with_borrow(ask)
}

pub fn update<T>(step: impl FnOnce(&mut Guard) -> T) -> T {
    let result = GUARD.with_borrow_mut(step);
    refresh_shield();
    result
}

fn refresh_shield() {
    let now = dom::now();
    let timeout = read(|guard| {
        // What a pointer went down on must hear of its end.
        let dropping = guard.dropping(now).filter(|_| !guard.is_pointer_down());
        shield::show(dropping.map(|(source, _)| source));
        dropping.map(|(_, until)| Timeout::new((until - now).ceil() as u32, refresh_shield))
    });
    END_OF_BURST.set(timeout);
}
