//! All that keeps the player from their run for a while.

use leptos::prelude::*;

use super::menu::Menu;
use crate::storage::Store;

#[derive(Clone, Copy)]
pub(super) struct Pauses {
    pub is_tab_hidden: RwSignal<bool>,
    /// By the game's own screen.
    pub is_held: RwSignal<bool>,
    /// For either of those, a menu, or news about storage.
    pub is_paused: Memo<bool>,
}

impl Pauses {
    pub fn new(menu: RwSignal<Option<Menu>>, store: Store) -> Self {
        let is_tab_hidden = RwSignal::new(document().hidden());
        let is_held = RwSignal::new(false);
        let is_paused = Memo::new(move |_| {
            is_tab_hidden.get() || is_held.get() || menu.get().is_some() || store.news().is_some()
        });
        Self {
            is_tab_hidden,
            is_held,
            is_paused,
        }
    }
}
