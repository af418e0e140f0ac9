//! The profile and the runs in progress: live in signals, and written through to the database.

mod database;
mod parting;
mod tabs;

use std::collections::BTreeMap;

use engine::AnyRun;
use leptos::prelude::*;
use profile::{Backup, Career, Profile, Save, Unreadable};
use ui::{dom, lasting};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, Storage};

use self::database::{Change, Claim, Database, WriteError};
use self::parting::Unfinished;
use self::tabs::Tabs;
use crate::browser;

const PROFILE_KEY: &str = "profile";
const SAVE_PREFIX: &str = "run:";
const ASIDE_PREFIX: &str = "aside:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Loading,
    Ready,
    /// Another tab holds the lease.
    Elsewhere,
}

#[derive(Clone, Copy)]
pub struct Store {
    pub status: RwSignal<Status>,
    /// Why nothing is being saved, if that is so.
    pub failure: RwSignal<Option<String>>,
    /// Something about storage that the player has not been told yet.
    pub news: RwSignal<Option<String>>,
    profile: RwSignal<Profile>,
    saves: RwSignal<BTreeMap<String, Save>>,
    /// What could not be read, untouched, by name.
    aside: RwSignal<BTreeMap<String, String>>,
    /// Games whose save the database may hold, so that a full write can delete those that are gone.
    stored_saves: StoredValue<Vec<String>>,
    database: StoredValue<Option<Database>, LocalStorage>,
    unfinished: StoredValue<Unfinished>,
    tabs: StoredValue<Option<Tabs>, LocalStorage>,
}

impl Store {
    /// An empty profile that is never written anywhere.
    pub fn scratch() -> Self {
        let store = Self {
            status: RwSignal::new(Status::Ready),
            failure: RwSignal::default(),
            news: RwSignal::default(),
            profile: RwSignal::default(),
            saves: RwSignal::default(),
            aside: RwSignal::default(),
            stored_saves: StoredValue::default(),
            database: StoredValue::new_local(None),
            unfinished: StoredValue::new(Unfinished::default()),
            tabs: StoredValue::new_local(None),
        };
        Effect::new(move || {
            let settings = ui::settings::signal().get();
            if store
                .profile
                .with_untracked(|profile| profile.settings != settings)
            {
                store.update(|profile| profile.settings = settings);
            }
        });
        store
    }

    /// The player's own profile, once `status` says so.
    pub fn open() -> Self {
        let store = Self::scratch();
        store.status.set(Status::Loading);
        let is_playing = Signal::derive(move || store.status.get() == Status::Ready);
        let tabs = Tabs::join(is_playing, move || store.step_aside());
        store.tabs.set_value(Some(tabs.clone()));
        store.unfinished.set_value(Unfinished::of(tabs.id()));
        store.watch_for_parting();
        spawn_local(async move {
            if tabs.is_another_playing().await {
                store.status.set(Status::Elsewhere);
            } else {
                store.take_over();
            }
        });
        store
    }

    fn watch_for_parting(self) {
        let set_away = move |is_away| self.unfinished.write_value().set_away(is_away);
        dom::listen(&window(), "pagehide", move |_: Event| set_away(true));
        dom::listen(&document(), "visibilitychange", move |_: Event| {
            set_away(document().hidden())
        });
    }

    /// Claims the lease, and loads what is stored.
    pub fn take_over(self) {
        let Some(tabs) = self.tabs.get_value() else {
            return;
        };
        tabs.announce_takeover();
        spawn_local(async move {
            match Database::claim(tabs.id()).await {
                Ok(claim) => self.load(claim),
                Err(error) => self.fail(format!(
                    "This browser blocks storage ({}).",
                    browser::describe(&error)
                )),
            }
            self.status.set(Status::Ready);
        });
    }

    /// Tracked.
    pub fn with<T>(self, look: impl FnOnce(&Profile) -> T) -> T {
        lasting(self.profile).with(look)
    }

    /// Tracked.
    pub fn with_career<T>(self, game: &str, look: impl FnOnce(&Career) -> T) -> T {
        self.with(|profile| look(profile.games.get(game).unwrap_or(&Career::default())))
    }

    pub fn update(self, change: impl FnOnce(&mut Profile)) {
        self.profile.update(change);
        self.write_everything();
    }

    /// Tracked.
    pub fn save_of(self, game: &str) -> Option<Save> {
        lasting(self.saves).with(|saves| saves.get(game).cloned())
    }

    pub fn put_save(self, game: &str, save: Save) {
        let change = (format!("{SAVE_PREFIX}{game}"), Some(save.to_json()));
        let is_first = self.saves.write().insert(game.to_owned(), save).is_none();
        // After a failure the database is behind in unknown ways.
        if is_first || self.failure.with_untracked(Option::is_some) {
            self.write_everything();
        } else {
            self.write(&[change]);
        }
    }

    pub fn drop_save(self, game: &str) {
        self.saves.write().remove(game);
        self.write_everything();
    }

    /// Takes an ended run into the profile and deletes its save, in one write, so it never pays twice.
    pub fn settle(self, run: &dyn AnyRun, daily: Option<&str>) {
        self.settle_in(run.about().id, run, daily);
    }

    /// The same for a run that is saved under another name than its game's.
    pub fn settle_in(self, slot: &str, run: &dyn AnyRun, daily: Option<&str>) {
        self.saves.write().remove(slot);
        self.update(|profile| profile.settle(run, daily, &browser::today()));
        if self.database.with_value(Option::is_some) {
            browser::ask_to_persist();
        }
    }

    /// Moves a save that does not open out of the way, and says so.
    pub fn set_save_aside(self, game: &str, cause: &str) {
        let removed = self.saves.write().remove(game);
        if let Some(save) = removed {
            self.set_aside(&format!("saved run of {game}"), save.code, cause);
            self.write_everything();
        }
    }

    /// Stops all writing, so that the newer page that made a save finds it as it left it.
    pub fn leave_to_newer(self, game: &str, cause: &str) {
        self.database.set_value(None);
        self.saves.write().remove(game);
        self.fail(format!(
            "Your saved run is left untouched for a newer Undercroft to continue: {cause}."
        ));
    }

    /// What could not be read, by name. Tracked.
    pub fn aside(self) -> BTreeMap<String, String> {
        lasting(self.aside).get()
    }

    pub fn backup(self) -> Backup {
        Backup {
            profile: self.profile.get_untracked(),
            saves: self.saves.get_untracked(),
        }
    }

    pub fn restore(self, backup: Backup) {
        self.adopt(backup);
        self.write_everything();
    }

    fn adopt(self, backup: Backup) {
        ui::settings::signal().set(backup.profile.settings.clone());
        self.profile.set(backup.profile);
        self.saves.set(backup.saves);
    }

    fn load(self, claim: Claim) {
        let mut entries = claim.entries;
        let games = entries
            .keys()
            .filter_map(|key| key.strip_prefix(SAVE_PREFIX));
        self.stored_saves
            .set_value(games.map(str::to_owned).collect());
        let last_holder = claim.last_holder.as_deref();
        let left = self.unfinished.write_value().collect(last_holder);
        let mut is_tidy = left.is_none();
        for (key, value) in left.into_iter().flatten() {
            match value {
                Some(value) => entries.insert(key, value),
                None => entries.remove(&key),
            };
        }

        let mut backup = Backup::default();
        for (key, text) in entries {
            let read = if key == PROFILE_KEY {
                Profile::from_json(&text).map(|profile| backup.profile = profile)
            } else if let Some(game) = key.strip_prefix(SAVE_PREFIX) {
                Save::from_json(&text).map(|save| drop(backup.saves.insert(game.to_owned(), save)))
            } else {
                let name = key.strip_prefix(ASIDE_PREFIX);
                self.aside
                    .write()
                    .extend(name.map(|name| (name.to_owned(), text)));
                continue;
            };
            match read {
                Ok(()) => {}
                // The newer page must find everything as it left it, so this one writes nothing.
                Err(cause @ Unreadable::Newer(_)) => {
                    return self.fail(format!(
                        "The profile in this browser is left untouched, as {cause}."
                    ));
                }
                Err(cause) => {
                    self.set_aside(
                        &key.replace(SAVE_PREFIX, "saved run of "),
                        text,
                        &cause.to_string(),
                    );
                    is_tidy = false;
                }
            }
        }
        self.adopt(backup);
        self.database.set_value(Some(claim.database));
        if !is_tidy {
            self.write_everything();
        }
    }

    fn set_aside(self, what: &str, text: String, cause: &str) {
        let name = format!("{what} {}", js_sys::Date::now());
        self.aside.write().insert(name, text);
        let news = format!(
            "Your {what} does not open: {cause}. It is kept untouched, and Settings can export it."
        );
        self.news.set(Some(news));
    }

    fn write_everything(self) {
        let Backup { profile, saves } = self.backup();
        let mut changes = vec![(PROFILE_KEY.to_owned(), Some(profile.to_json()))];
        self.stored_saves.update_value(|games| {
            games.extend(saves.keys().cloned());
            games.sort();
            games.dedup();
            let change = |game: &String| {
                (
                    format!("{SAVE_PREFIX}{game}"),
                    saves.get(game).map(Save::to_json),
                )
            };
            changes.extend(games.iter().map(change));
        });
        let aside = self.aside.get_untracked().into_iter();
        changes.extend(aside.map(|(name, text)| (format!("{ASIDE_PREFIX}{name}"), Some(text))));
        self.write(&changes);
    }

    fn write(self, changes: &[Change]) {
        let Some(database) = self
            .database
            .get_value()
            .filter(|_| !crate::crash::has_happened())
        else {
            return;
        };
        let is_retry = self.failure.with_untracked(Option::is_some);
        self.unfinished.write_value().begin(changes);
        let writing = database.write(changes);
        spawn_local(async move {
            let written = writing.await;
            self.unfinished.write_value().end(written.is_ok());
            match written {
                Ok(()) if is_retry => self.failure.set(None),
                Ok(()) => {}
                Err(WriteError::LeaseLost) => self.step_aside(),
                Err(WriteError::Failed(error)) => {
                    self.fail(format!(
                        "Storage is full or failing ({}).",
                        browser::describe(&error)
                    ));
                }
            }
        });
    }

    fn fail(self, cause: String) {
        if self.failure.with_untracked(Option::is_none) {
            let advice =
                "You can play on, but nothing is saved: export your profile before you leave.";
            self.news.set(Some(format!("{cause} {advice}")));
            self.failure.set(Some(cause));
        }
    }

    fn step_aside(self) {
        self.database.set_value(None);
        self.status.set(Status::Elsewhere);
    }
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}
