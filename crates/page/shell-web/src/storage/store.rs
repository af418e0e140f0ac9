//! The profile and the runs in progress: live in signals, and written through to the database.
//! What to write, and when, is decided in [`profile::storage`].

mod database;
mod export;
mod journal;
mod offer;
mod persistence;
mod tabs;
mod tasks;

use std::collections::BTreeMap;

use engine::AnyRun;
use leptos::prelude::*;
use profile::storage::{Answer, Entries, Replaced, Saver, Surroundings, Texts, Timestamp};
use profile::{Backup, Career, Profile, Save};
use ui::lasting;
use web_sys::Storage;

use self::database::Database;
pub use self::export::{KeyWarning, export_profile};
pub use self::offer::BackupOffer;
use self::tabs::Tabs;
use crate::browser;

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
    /// Notified when an entry changes that is neither the profile nor a save.
    other_entries: RwSignal<()>,
    /// `None` until the browser has answered, and for a scratch profile.
    surroundings: RwSignal<Option<Surroundings>>,
    saver: StoredValue<Saver>,
    database: StoredValue<Option<Database>, LocalStorage>,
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
            other_entries: RwSignal::default(),
            surroundings: RwSignal::default(),
            saver: StoredValue::default(),
            database: StoredValue::new_local(None),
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
        self.drive(|saver| saver.entries.put_profile(&self.profile.read_untracked()));
    }

    /// Tracked.
    pub fn save_of(self, game: &str) -> Option<Save> {
        lasting(self.saves).with(|saves| saves.get(game).cloned())
    }

    /// The save that the game's gate leads to. Tracked.
    pub fn run_under_way(self, game: &str) -> Option<Save> {
        self.save_of(game).filter(|save| !save.is_preview)
    }

    pub fn put_save(self, game: &str, save: Save) {
        self.drive(|saver| saver.entries.put_save(game, &save));
        self.saves.write().insert(game.to_owned(), save);
    }

    pub fn drop_save(self, game: &str) {
        self.saves.write().remove(game);
        self.drive(|saver| saver.entries.drop_save(game));
    }

    /// Takes an ended run into the profile and deletes its save, in one write, so it never pays twice.
    pub fn settle(self, run: &dyn AnyRun, daily: Option<&str>) {
        self.settle_in(run.about().id, run, daily);
    }

    /// The same for a run that is saved under another name than its game's.
    pub fn settle_in(self, slot: &str, run: &dyn AnyRun, daily: Option<&str>) {
        self.saves.write().remove(slot);
        self.profile.write().settle(run, daily, &browser::today());
        self.drive(|saver| {
            saver.entries.drop_save(slot);
            saver.entries.put_profile(&self.profile.read_untracked());
        });
        if self.saver.read_value().is_saving() {
            self.ask_to_persist();
        }
    }

    /// Moves a save that does not open out of the way, and says so.
    pub fn set_save_aside(self, game: &str, cause: &str) {
        let removed = self.saves.write().remove(game);
        if let Some(save) = removed {
            self.edit(|entries| entries.set_save_aside(game, save, cause, browser::now()));
        }
    }

    /// Stops all writing, so that the newer page that made a save finds it as it left it.
    pub fn leave_to_newer(self, game: &str, cause: &str) {
        self.saves.write().remove(game);
        let cause = format!(
            "Your saved run is left untouched for a newer Undercroft to continue: {cause}."
        );
        self.drive(|saver| saver.stop(cause));
    }

    /// What could not be read, by name. Tracked.
    pub fn aside(self) -> Texts {
        self.look(Entries::aside)
    }

    /// Tracked.
    pub fn backup(self) -> Backup {
        Backup {
            profile: lasting(self.profile).get(),
            saves: lasting(self.saves).get(),
        }
    }

    /// Replaces the profile and the saves, and keeps the present ones to go back to.
    pub fn restore(self, backup: Backup) {
        let present = untrack(|| self.backup());
        self.edit(|entries| entries.import(&present, &backup, browser::now()));
        self.adopt(backup);
    }

    /// The profiles to go back to, newest first. Tracked.
    pub fn replaced(self) -> Vec<Replaced> {
        self.look(Entries::replaced)
    }

    pub fn go_back(self, earlier: Replaced) {
        let present = untrack(|| self.backup());
        self.edit(|entries| entries.go_back(&present, &earlier, browser::now()));
        self.adopt(earlier.backup);
    }

    pub fn forget_replaced(self, at: Timestamp) {
        self.edit(|entries| entries.forget(at));
    }

    /// The player has taken a backup or declined one, so none is offered for a while.
    fn answer_offer(self) {
        let answer = Answer::new(&untrack(|| self.backup()), browser::now());
        self.edit(|entries| entries.put_answer(answer));
    }

    fn adopt(self, backup: Backup) {
        ui::settings::signal().set(backup.profile.settings.clone());
        self.profile.set(backup.profile);
        self.saves.set(backup.saves);
    }

    /// Tracked.
    fn look<T>(self, read: impl FnOnce(&Entries) -> T) -> T {
        lasting(self.other_entries).track();
        read(&self.saver.read_value().entries)
    }

    fn edit(self, change: impl FnOnce(&mut Entries)) {
        self.drive(|saver| change(&mut saver.entries));
        self.other_entries.notify();
    }
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}
