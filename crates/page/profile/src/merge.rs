//! Making one profile of two devices'. Whatever can be united is, and the player settles the rest.
//!
//! Merging the same one again changes nothing, so counters take the larger value and are never added.

use std::collections::{BTreeMap, BTreeSet};

use engine::text::{capitalised, clock, counted};
use engine::{AnyGame, Record};

use crate::backup::Backup;
use crate::career::Career;
use crate::profile::Profile;
use crate::save::Save;

/// One thing of which each side has its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    pub topic: String,
    pub ours: String,
    pub theirs: String,
}

/// Says whether to take theirs.
pub(crate) type Judge<'a> = &'a mut dyn FnMut(Dispute) -> bool;

impl Backup {
    pub fn disputes(&self, theirs: &Self, games: &[&dyn AnyGame]) -> Vec<Dispute> {
        let mut disputes = Vec::new();
        self.clone().merge(theirs, games, &mut |dispute| {
            disputes.push(dispute);
            false
        });
        disputes
    }

    /// `takes_theirs` has an answer for each of the [disputes](Self::disputes).
    #[must_use]
    pub fn merged(&self, theirs: &Self, games: &[&dyn AnyGame], takes_theirs: &[bool]) -> Self {
        let (mut merged, mut answers) = (self.clone(), takes_theirs.iter());
        merged.merge(theirs, games, &mut |_| answers.next() == Some(&true));
        merged
    }

    fn merge(&mut self, theirs: &Self, games: &[&dyn AnyGame], judge: Judge<'_>) {
        unite(&mut self.packs, &theirs.packs, &mut |_, ours, theirs| {
            ours.is_removed &= theirs.is_removed;
        });
        let (ours, other, packs) = (&mut self.profile, &theirs.profile, &self.packs);
        let mut merge_career = |game: &str, name: &str, ours: &mut Career, theirs: &Career| {
            let game = games.iter().find(|known| known.about().id == game);
            ours.merge(theirs, game.copied(), name, judge);
        };
        unite(&mut ours.games, &other.games, &mut |game, ours, theirs| {
            merge_career(game, &capitalised(game), ours, theirs);
        });
        unite(&mut ours.packs, &other.packs, &mut |hash, ours, theirs| {
            let (game, name) = packs
                .get(hash)
                .map_or(("", ""), |pack| (&pack.game, &pack.name));
            merge_career(game, name, ours, theirs);
        });
        ours.merge_runs(other);
        ours.settings.merge(&other.settings);
        ours.chronicle.merge(&other.chronicle);
        ours.online.merge(&other.online, judge);
        add_missing(&mut ours.unknown, &other.unknown);
        self.merge_saves(&theirs.saves, judge);
    }

    fn merge_saves(&mut self, theirs: &BTreeMap<String, Save>, judge: Judge<'_>) {
        let mut theirs = theirs.clone();
        for saves in [&mut self.saves, &mut theirs] {
            saves.retain(|_, save| !has_ended(save, &self.profile));
        }
        unite(&mut self.saves, &theirs, &mut |_, ours, theirs| {
            let (Ok(here), Ok(there)) = (
                Record::from_code(&ours.code),
                Record::from_code(&theirs.code),
            ) else {
                return;
            };
            let is_superseded = |record: &Record, by| record.log.is_empty() || leads_to(record, by);
            let dispute = Dispute {
                topic: format!("A run of {} in progress", capitalised(&here.game)),
                ours: describe(ours, &here),
                theirs: describe(theirs, &there),
            };
            if !is_superseded(&there, &here) && (is_superseded(&here, &there) || judge(dispute)) {
                ours.clone_from(theirs);
            }
        });
    }
}

/// It was played on to its end on the other device, and must not pay twice.
fn has_ended(save: &Save, profile: &Profile) -> bool {
    let Ok(begun) = Record::from_code(&save.code) else {
        return false;
    };
    let mut alike = profile.replays().filter(|run| run.seed == begun.seed);
    !begun.log.is_empty()
        && alike.any(|run| Record::from_code(&run.code).is_ok_and(|ended| leads_to(&begun, &ended)))
}

fn leads_to(earlier: &Record, later: &Record) -> bool {
    let start = |record: &Record| {
        (
            record.game.clone(),
            record.rules,
            record.seed,
            record.options.clone(),
        )
    };
    start(earlier) == start(later)
        && earlier
            .log
            .iter()
            .eq(later.log.iter().take(earlier.log.len()))
}

fn describe(save: &Save, record: &Record) -> String {
    let moves = counted(record.log.len() as u64, "move");
    format!(
        "Depth {}, after {moves} and {}",
        save.depth,
        clock(save.clock)
    )
}

/// Adds the entries that only they have, and lets `both` deal with those that both have.
pub(crate) fn unite<K: Ord + Clone, V: Clone>(
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    both: &mut dyn FnMut(&K, &mut V, &V),
) {
    for (key, value) in theirs {
        match ours.get_mut(key) {
            Some(own) => both(key, own, value),
            None => _ = ours.insert(key.clone(), value.clone()),
        }
    }
}

pub(crate) fn add_missing<K: Ord + Clone, V: Clone>(
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) {
    unite(ours, theirs, &mut |_, _, _| {});
}

pub(crate) fn add_all(ours: &mut BTreeSet<String>, theirs: &BTreeSet<String>) {
    ours.extend(theirs.iter().cloned());
}

pub(crate) fn append_new<T: Clone + PartialEq>(ours: &mut Vec<T>, theirs: &[T]) {
    for item in theirs {
        if !ours.contains(item) {
            ours.push(item.clone());
        }
    }
}

pub(crate) fn raise<T: Clone + Ord>(ours: &mut T, theirs: &T) {
    if *theirs > *ours {
        ours.clone_from(theirs);
    }
}

/// For a choice: ours stands, if one was made.
pub(crate) fn fill<T: Clone + Default + PartialEq>(ours: &mut T, theirs: &T) {
    if *ours == T::default() {
        ours.clone_from(theirs);
    }
}
