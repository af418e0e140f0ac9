//! The edits made to sprites and colours, which it keeps the page's sprite store in step with.

use std::collections::BTreeMap;

use art::edit::fitted;
use art::{Paint, Palette, Sheet, Sprite};
use leptos::prelude::*;
use ui::{ScreenEntry, sprites};

#[derive(Clone, Copy)]
pub struct Studio {
    pub screens: &'static [ScreenEntry],
    pub room: fn(ScreenEntry) -> AnyView,
    /// Which of the screens the room shows.
    pub game: RwSignal<usize>,
    pub restarts: RwSignal<u32>,
    original: StoredValue<Sheet>,
    pub painted: RwSignal<Sheet>,
    /// For each tile that has a stand-in, the stand-in's id.
    pub swaps: RwSignal<BTreeMap<String, String>>,
    pub palette: RwSignal<Palette>,
    /// The colour being mixed, or painted with.
    pub paint: RwSignal<Paint>,
    /// The id of the sprite being painted.
    pub subject: RwSignal<String>,
}

impl Studio {
    pub fn new(screens: &'static [ScreenEntry], room: fn(ScreenEntry) -> AnyView) -> Self {
        let (sheet, palette) =
            untrack(|| sprites::with(|sheet, palette| (sheet.clone(), palette.clone())));
        let own_hero = screens
            .first()
            .map(|screen| format!("{}.hero", screen.id()));
        let subject = own_hero
            .filter(|id| sheet.get(id).is_some())
            .unwrap_or_else(|| "ui.hero".to_owned());
        let studio = Self {
            screens,
            room,
            game: RwSignal::new(0),
            restarts: RwSignal::new(0),
            original: StoredValue::new(sheet.clone()),
            painted: RwSignal::new(sheet),
            swaps: RwSignal::default(),
            palette: RwSignal::new(palette),
            paint: RwSignal::new(Paint::named("slate").unwrap_or(Paint::INK)),
            subject: RwSignal::new(subject),
        };
        Effect::new(move || studio.publish());
        studio
    }

    /// What the ids of the room's own sprites start with.
    pub fn owner(self) -> &'static str {
        self.screens
            .get(self.game.get())
            .map_or("ui", ScreenEntry::id)
    }

    pub fn ids(self, wanted: impl Fn(&Sprite) -> bool) -> Vec<String> {
        let ids = |sheet: &Sheet| {
            sheet
                .sprites()
                .filter(|sprite| wanted(sprite))
                .map(|sprite| sprite.id.clone())
                .collect()
        };
        self.original.with_value(ids)
    }

    /// As painted. Every id in the workshop comes from the sheet.
    pub fn sprite(self, id: &str) -> Sprite {
        self.painted
            .with(|sheet| sheet.get(id).cloned())
            .expect("the id is in the sheet")
    }

    pub fn original(self, id: &str) -> Sprite {
        self.original
            .with_value(|sheet| sheet.get(id).cloned())
            .expect("the id is in the sheet")
    }

    /// Keeps a painted sprite, and shows it in place of any stand-in.
    pub fn keep(self, sprite: Sprite) {
        self.swaps.write().remove(&sprite.id);
        self.painted.write().insert(sprite);
    }

    /// One sprite's pixels under another's id.
    pub fn standing_in(self, stand_in: &str, id: &str) -> Sprite {
        fitted(self.sprite(stand_in), &self.original(id))
    }

    fn publish(self) {
        let (mut shown, colours) = (self.painted.get(), self.palette.get());
        for (id, stand_in) in self.swaps.get() {
            shown.insert(self.standing_in(&stand_in, &id));
        }
        sprites::edit(|sheet, palette| (*sheet, *palette) = (shown, colours));
    }
}

pub fn owner_of(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}
