//! The edits made to sprites and colours, which it keeps the page's sprite store in step with.

use std::collections::BTreeMap;

use art::edit::fitted;
use art::{Paint, Palette, Role, Sheet, Sprite};
use leptos::prelude::*;
use packs::Media;
use ui::{ScreenEntry, sprites};

#[derive(Clone, Copy)]
pub struct Studio {
    pub screens: &'static [ScreenEntry],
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
    /// `media` is laid over `ours`.
    pub fn new(screens: &'static [ScreenEntry], game: usize, ours: Sheet, media: &Media) -> Self {
        let (sheet, palette) = (media.sheet_over(&ours), media.palette.clone());
        let own_hero = screens
            .get(game)
            .map(|screen| format!("{}.hero", screen.id()));
        let subject = own_hero
            .filter(|id| sheet.get(id).is_some())
            .unwrap_or_else(|| "ui.hero".to_owned());
        let studio = Self {
            screens,
            game: RwSignal::new(game),
            restarts: RwSignal::new(0),
            original: StoredValue::new(ours),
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
        self.painted.with_untracked(ids)
    }

    /// As painted. Every id in the workshop comes from the sheet.
    pub fn sprite(self, id: &str) -> Sprite {
        self.painted
            .with(|sheet| sheet.get(id).cloned())
            .expect("the id is in the sheet")
    }

    /// A sprite of the maker's own has no other form.
    pub fn original(self, id: &str) -> Sprite {
        let ours = self.original.with_value(|sheet| sheet.get(id).cloned());
        ours.unwrap_or_else(|| untrack(|| self.sprite(id)))
    }

    pub fn track(self) {
        self.painted.track();
        self.swaps.track();
        self.palette.track();
    }

    /// Those that are new, painted or stood in for.
    pub fn own_sprites(self) -> Vec<Sprite> {
        let (shown, ours) = (untrack(|| self.shown()), self.original.read_value());
        let own = shown
            .sprites()
            .filter(|sprite| ours.get(&sprite.id) != Some(sprite));
        own.cloned().collect()
    }

    /// Brings back our own walls, floors and props, however they were changed.
    pub fn reset_tiles(self) {
        self.swaps.write().clear();
        let ours = self.original.read_value();
        let is_tile =
            |sprite: &&Sprite| matches!(sprite.role, Role::Wall | Role::Floor | Role::Prop);
        let mut painted = self.painted.write();
        for tile in ours.sprites().filter(is_tile) {
            painted.insert(tile.clone());
        }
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

    fn shown(self) -> Sheet {
        let mut shown = self.painted.get();
        for (id, stand_in) in self.swaps.get() {
            shown.insert(self.standing_in(&stand_in, &id));
        }
        shown
    }

    fn publish(self) {
        let (shown, colours) = (self.shown(), self.palette.get());
        sprites::edit(|sheet, palette| (*sheet, *palette) = (shown, colours));
    }
}

pub fn owner_of(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}
