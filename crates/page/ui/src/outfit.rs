//! The pack whose sprites, colours and sounds the page is wearing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::Pack;
use leptos::prelude::*;
use packs::Media;

use crate::sprites;

thread_local! {
    static WORN: Cell<Option<&'static Pack>> = const { Cell::new(None) };
    /// The last pack's, as each of its pages puts it on again.
    static LATEST: RefCell<Option<(&'static str, Rc<Media>)>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub fn worn() -> Option<&'static Pack> {
    WORN.get()
}

/// Sprites that are drawn already stay as they are, unless they ask this.
pub fn track() {
    CHANGED.with(Track::track);
}

/// `None` brings back our own. The workshop keeps what is being painted.
pub fn wear(pack: Option<&'static Pack>) {
    let is_same = WORN.replace(pack).map(Pack::hash) == pack.map(Pack::hash);
    if is_same || sprites::is_being_edited() {
        return;
    }
    sprites::dress(None);
    let media = pack.map(media_of);
    sprites::dress(media.as_deref());
    sound_web::dress(media.map(|media| media.sounds.clone()).unwrap_or_default());
    CHANGED.with(Notify::notify);
}

fn media_of(pack: &'static Pack) -> Rc<Media> {
    let latest = LATEST.take().filter(|(hash, _)| *hash == pack.hash());
    let (hash, media) = latest.unwrap_or_else(|| {
        let media = untrack(|| sprites::with(|ours, _| Media::of(pack, ours)));
        (pack.hash(), Rc::new(media.unwrap_or_default()))
    });
    LATEST.set(Some((hash, Rc::clone(&media))));
    media
}
