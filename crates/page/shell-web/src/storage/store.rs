//! What the page reads and changes of the profile and the saves.

use std::collections::BTreeMap;

use engine::{AnyGame, AnyRun};
use leptos::prelude::*;
use profile::storage::{Answer, Entries, Offer, Replaced, Risk, Texts, Timestamp};
use profile::{Backup, Career, Profile, Save, StoredPack, StoredPacks};
use story::warden;
use ui::lasting;

use super::persistence::Persistence;
use super::writer::{Status, Writer};
use crate::browser;

#[derive(Clone, Copy)]
pub struct Store {
    profile: RwSignal<Profile>,
    saves: RwSignal<BTreeMap<String, Save>>,
    packs: RwSignal<StoredPacks>,
    /// Notified when an entry changes that is neither the profile nor a save.
    other_entries: RwSignal<()>,
    persistence: Persistence,
    writer: Writer,
}

impl Store {
    /// An empty profile that is never written anywhere.
    pub fn scratch() -> Self {
        let store = Self {
            profile: RwSignal::default(),
            saves: RwSignal::default(),
            packs: RwSignal::default(),
            other_entries: RwSignal::default(),
            persistence: Persistence::default(),
            writer: Writer::new(),
        };
        Effect::new(move || {
            let settings = ui::settings::signal().get();
            let has_changed = store.profile.read_untracked().settings != settings;
            if has_changed {
                store.update(|profile| profile.settings = settings);
            }
        });
        store
    }

    /// The player's own profile, once [`Store::status`] says so.
    pub fn open() -> Self {
        let store = Self::scratch();
        store.persistence.survey();
        store.writer.open(move |backup| store.adopt(backup));
        store
    }

    /// Takes the lease from another tab.
    pub fn take_over(self) {
        self.writer.take_over(move |backup| self.adopt(backup));
    }

    /// Tracked.
    pub fn status(self) -> Status {
        self.writer.status.get()
    }

    /// Why nothing is being saved, if that is so. Tracked.
    pub fn failure(self) -> Option<String> {
        lasting(self.writer.failure).get()
    }

    /// Something about storage that the player has not been told yet. Tracked.
    pub fn news(self) -> Option<String> {
        lasting(self.writer.news).get()
    }

    pub fn dismiss_news(self) {
        self.writer.news.set(None);
    }

    /// Tracked.
    pub fn with<T>(self, look: impl FnOnce(&Profile) -> T) -> T {
        lasting(self.profile).with(look)
    }

    /// Tracked.
    pub fn with_career<T>(self, game: &str, look: impl FnOnce(&Career) -> T) -> T {
        self.with_career_on(game, None, look)
    }

    /// The career of the game's pack, if it has one. Tracked.
    pub fn with_career_of<T>(self, game: &dyn AnyGame, look: impl FnOnce(&Career) -> T) -> T {
        self.with_career_on(game.about().id, game.pack_hash(), look)
    }

    /// Tracked.
    pub fn with_career_on<T>(
        self,
        game: &str,
        pack: Option<&str>,
        look: impl FnOnce(&Career) -> T,
    ) -> T {
        self.with(|profile| look(profile.career_on(game, pack).unwrap_or(&Career::default())))
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let result = change(&mut self.profile.write());
        self.writer
            .drive(|saver| saver.entries.put_profile(&self.profile.read_untracked()));
        result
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
        self.writer
            .drive(|saver| saver.entries.put_save(game, &save));
        self.saves.write().insert(game.to_owned(), save);
    }

    pub fn drop_save(self, game: &str) {
        self.saves.write().remove(game);
        self.writer.drive(|saver| saver.entries.drop_save(game));
    }

    /// Tracked.
    pub fn packs(self) -> StoredPacks {
        lasting(self.packs).get()
    }

    /// Tracked.
    pub fn pack(self, hash: &str) -> Option<StoredPack> {
        lasting(self.packs).with(|packs| packs.get(hash).cloned())
    }

    pub fn put_pack(self, hash: &str, pack: StoredPack) {
        self.writer
            .drive(|saver| saver.entries.put_pack(hash, &pack));
        self.packs.write().insert(hash.to_owned(), pack);
    }

    /// It leaves the list at once, and storage when no save or replay names it.
    pub fn remove_pack(self, hash: &str) {
        if let Some(mut pack) = untrack(|| self.pack(hash)) {
            pack.is_removed = true;
            self.update(|profile| profile.forget_pack(hash));
            self.put_pack(hash, pack);
            self.drop_unused_packs();
        }
    }

    fn drop_unused_packs(self) {
        if self
            .packs
            .read_untracked()
            .values()
            .any(|pack| pack.is_removed)
        {
            for hash in untrack(|| self.backup()).unused_packs() {
                self.writer.drive(|saver| saver.entries.drop_pack(&hash));
                self.packs.write().remove(&hash);
            }
        }
    }

    /// The Warden's line for this visit to the hall.
    pub fn greet(self) -> String {
        let today = &browser::today();
        self.update(|profile| warden::greet(profile, today))
    }

    /// Takes an ended run into the profile and deletes its save, in one write, so it never pays twice.
    pub fn settle(self, slot: &str, run: &dyn AnyRun, daily: Option<&str>) {
        self.saves.write().remove(slot);
        let today = &browser::today();
        self.profile.update(|profile| {
            profile.settle(run, daily, today);
            if run.options().pack().is_none() {
                warden::remark_on_last_run(profile, today, run.depth());
            }
        });
        self.writer.drive(|saver| {
            saver.entries.drop_save(slot);
            saver.entries.put_profile(&self.profile.read_untracked());
        });
        self.drop_unused_packs();
        if self.writer.saver.read_value().is_saving() {
            self.persistence.request();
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
        self.writer.drive(|saver| saver.stop(cause));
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
            packs: self.packs(),
        }
    }

    /// Replaces the profile and the saves, and keeps the present ones to go back to.
    pub fn restore(self, backup: Backup) {
        let present = untrack(|| self.backup());
        self.edit(|entries| entries.import(&present, &backup, browser::now()));
        self.adopt(backup);
    }

    pub fn keep_to_go_back_to(self, other: &Backup) {
        self.edit(|entries| entries.keep_replaced(other, browser::now()));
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

    /// Downloads a backup. Whatever calls this should warn that the file may hold a secret key.
    pub fn export(self) {
        let backup = untrack(|| self.backup());
        browser::download(&backup.file_name(&browser::today()), &backup.to_file());
        self.answer_offer();
    }

    /// Tracked.
    pub fn risk(self) -> Option<Risk> {
        self.persistence.surroundings()?.risk()
    }

    /// Tracked.
    pub fn offer(self) -> Option<Offer> {
        let surroundings = self.persistence.surroundings()?;
        surroundings.offer(&self.backup(), self.look(Entries::answer), browser::now())
    }

    /// The player has taken a backup or declined one, so none is offered for a while.
    pub fn answer_offer(self) {
        let answer = Answer::new(&untrack(|| self.backup()), browser::now());
        self.edit(|entries| entries.put_answer(answer));
    }

    fn adopt(self, backup: Backup) {
        ui::settings::signal().set(backup.profile.settings.clone());
        self.profile.set(backup.profile);
        self.saves.set(backup.saves);
        self.packs.set(backup.packs);
    }

    /// Tracked.
    fn look<T>(self, read: impl FnOnce(&Entries) -> T) -> T {
        lasting(self.other_entries).track();
        read(&self.writer.saver.read_value().entries)
    }

    fn edit(self, change: impl FnOnce(&mut Entries)) {
        self.writer.drive(|saver| change(&mut saver.entries));
        self.other_entries.notify();
    }
}
