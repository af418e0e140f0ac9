//! The entries that the database should hold, by key.

use std::collections::{BTreeMap, BTreeSet};

use super::offer::Answer;
use super::timestamp::Timestamp;
use crate::backup::{Backup, Unreadable};
use crate::packs::StoredPack;
use crate::profile::Profile;
use crate::save::Save;

/// Names the one tab that may write.
pub const LEASE_KEY: &str = "lease";
const PROFILE_KEY: &str = "profile";
const ANSWER_KEY: &str = "backup-offer";
const SAVE_PREFIX: &str = "run:";
const PACK_PREFIX: &str = "pack:";
const ASIDE_PREFIX: &str = "aside:";
const REPLACED_PREFIX: &str = "replaced:";

pub type Texts = BTreeMap<String, String>;
/// Each key's new text, or `None` to delete it.
pub type Changes = BTreeMap<String, Option<String>>;

/// A profile that another took the place of, with its runs in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Replaced {
    pub at: Timestamp,
    pub backup: Backup,
}

/// Entries of a later version are kept as they are.
#[derive(Default)]
pub struct Entries {
    texts: Texts,
    /// The keys that have changed since the saver last looked.
    changed: BTreeSet<String>,
    /// Sentences that the player has not been told yet.
    pub(super) news: Vec<String>,
}

impl Entries {
    pub fn put_profile(&mut self, profile: &Profile) {
        self.put(PROFILE_KEY, profile.to_json());
    }

    pub fn put_save(&mut self, slot: &str, save: &Save) {
        if !self.texts.contains_key(PROFILE_KEY) {
            self.put_profile(&Profile::default());
        }
        self.put(&format!("{SAVE_PREFIX}{slot}"), save.to_json());
    }

    pub fn drop_save(&mut self, slot: &str) {
        self.remove(&format!("{SAVE_PREFIX}{slot}"));
    }

    pub fn put_pack(&mut self, hash: &str, pack: &StoredPack) {
        let json = serde_json::to_string(pack).expect("a pack is plain data");
        self.put(&format!("{PACK_PREFIX}{hash}"), json);
    }

    pub fn drop_pack(&mut self, hash: &str) {
        self.remove(&format!("{PACK_PREFIX}{hash}"));
    }

    /// Keeps the code of a save that does not replay, and frees its slot.
    pub fn set_save_aside(&mut self, slot: &str, save: Save, cause: &str, now: Timestamp) {
        self.set_aside(&format!("{SAVE_PREFIX}{slot}"), save.code, cause, now);
    }

    /// What could not be read, untouched, by name.
    pub fn aside(&self) -> Texts {
        self.under(ASIDE_PREFIX)
            .map(|(name, text)| (name.to_owned(), text.to_owned()))
            .collect()
    }

    /// Puts `imported` in the place of `present`, which is kept to go back to.
    pub fn import(&mut self, present: &Backup, imported: &Backup, now: Timestamp) {
        self.replace(present, imported, now);
        // The player has a file of it already.
        self.put_answer(Answer::new(imported, now));
    }

    /// Newest first.
    pub fn replaced(&self) -> Vec<Replaced> {
        let read = |(at, text): (&str, &str)| {
            Some(Replaced {
                at: at.parse().ok()?,
                backup: Backup::from_json(text).ok()?,
            })
        };
        let mut replaced: Vec<_> = self.under(REPLACED_PREFIX).filter_map(read).collect();
        replaced.sort_by_key(|replaced| std::cmp::Reverse(replaced.at));
        replaced
    }

    /// Brings a replaced profile back, and keeps `present` in its turn.
    pub fn go_back(&mut self, present: &Backup, earlier: &Replaced, now: Timestamp) {
        self.forget(earlier.at);
        self.replace(present, &earlier.backup, now);
        self.remove(ANSWER_KEY);
    }

    /// Deletes the profile that was replaced at that time.
    pub fn forget(&mut self, at: Timestamp) {
        self.remove(&format!("{REPLACED_PREFIX}{at}"));
    }

    /// When the player last took a backup, or declined one.
    pub fn answer(&self) -> Option<Answer> {
        serde_json::from_str(self.texts.get(ANSWER_KEY)?).ok()
    }

    pub fn put_answer(&mut self, answer: Answer) {
        let json = serde_json::to_string(&answer).expect("an answer is plain data");
        self.put(ANSWER_KEY, json);
    }

    pub(super) fn new(texts: Texts) -> Self {
        Self {
            texts,
            ..Self::default()
        }
    }

    /// Reads the profile and the saves, and sets aside those that are damaged.
    /// The only error is [`Unreadable::Newer`], and then nothing has changed.
    pub(super) fn read(&mut self, now: Timestamp) -> Result<Backup, Unreadable> {
        let mut backup = Backup::default();
        if let Some(text) = self.texts.get(PROFILE_KEY) {
            match Profile::from_json(text) {
                Ok(profile) => backup.profile = profile,
                Err(newer @ Unreadable::Newer(_)) => return Err(newer),
                Err(cause) => self.set_aside(PROFILE_KEY, text.clone(), &cause.to_string(), now),
            }
        }
        for hash in self.names(PACK_PREFIX) {
            let key = format!("{PACK_PREFIX}{hash}");
            let text = &self.texts[&key];
            match serde_json::from_str(text) {
                Ok(pack) => _ = backup.packs.insert(hash, pack),
                Err(cause) => self.set_aside(&key, text.clone(), &cause.to_string(), now),
            }
        }
        for slot in self.names(SAVE_PREFIX) {
            let key = format!("{SAVE_PREFIX}{slot}");
            let text = &self.texts[&key];
            match Save::from_json(text) {
                Ok(save) => _ = backup.saves.insert(slot, save),
                Err(cause) => self.set_aside(&key, text.clone(), &cause.to_string(), now),
            }
        }
        Ok(backup)
    }

    pub(super) fn apply(&mut self, changes: Changes) {
        for (key, text) in changes {
            match text {
                Some(text) => self.put(&key, text),
                None => self.remove(&key),
            }
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&String> {
        self.texts.get(key)
    }

    pub(super) fn mark_all_changed(&mut self) {
        self.changed.extend(self.texts.keys().cloned());
    }

    pub(super) fn take_changed(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.changed)
    }

    fn replace(&mut self, present: &Backup, next: &Backup, now: Timestamp) {
        if present != next {
            self.keep_replaced(present, now);
        }
        for slot in self.names(SAVE_PREFIX) {
            self.drop_save(&slot);
        }
        for hash in self.names(PACK_PREFIX) {
            self.drop_pack(&hash);
        }
        for (hash, pack) in &next.packs {
            self.put_pack(hash, pack);
        }
        self.put_profile(&next.profile);
        for (slot, save) in &next.saves {
            self.put_save(slot, save);
        }
    }

    /// Keeps a profile to go back to, unless the same is kept already.
    pub fn keep_replaced(&mut self, backup: &Backup, now: Timestamp) {
        if self.replaced().iter().all(|kept| kept.backup != *backup) {
            let json = serde_json::to_string(backup).expect("a backup is plain data");
            self.put(&self.free_key(REPLACED_PREFIX, now), json);
        }
    }

    fn set_aside(&mut self, key: &str, text: String, cause: &str, now: Timestamp) {
        let what = key.replace(SAVE_PREFIX, "saved run of ");
        self.remove(key);
        self.put(&self.free_key(&format!("{ASIDE_PREFIX}{what} "), now), text);
        self.news.push(format!(
            "Your {what} does not open: {cause}. It is kept untouched, and Settings can export it."
        ));
    }

    /// The prefix and a time. A clock may stand still, or be set back.
    fn free_key(&self, prefix: &str, now: Timestamp) -> String {
        let mut keys = (now..).map(|at| format!("{prefix}{at}"));
        let free = keys.find(|key| !self.texts.contains_key(key));
        free.expect("there are more times than entries")
    }

    fn names(&self, prefix: &'static str) -> Vec<String> {
        let entries = self.under(prefix);
        entries.map(|(name, _)| name.to_owned()).collect()
    }

    /// The entries whose keys have this prefix, without it.
    fn under(&self, prefix: &'static str) -> impl Iterator<Item = (&str, &str)> {
        let texts = self.texts.iter();
        texts.filter_map(move |(key, text)| Some((key.strip_prefix(prefix)?, text.as_str())))
    }

    fn put(&mut self, key: &str, text: String) {
        if self.texts.get(key) != Some(&text) {
            self.texts.insert(key.to_owned(), text);
            self.changed.insert(key.to_owned());
        }
    }

    fn remove(&mut self, key: &str) {
        if self.texts.remove(key).is_some() {
            self.changed.insert(key.to_owned());
        }
    }
}
