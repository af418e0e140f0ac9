//! The saver, against a model of the browser.

use std::collections::VecDeque;

use profile::storage::{LEASE_KEY, Saver, Task, Texts, Write, WriteError};
use profile::{Backup, Profile, Save};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NOW: u64 = 1_800_000_000_000;

/// One tab, and the storage that it shares with the others.
#[derive(Default)]
struct Browser {
    saver: Saver,
    tabs_opened: u32,
    database: Texts,
    journal: Option<String>,
    /// Writes and reopenings that have begun, oldest first.
    under_way: VecDeque<Task>,
    is_disconnected: bool,
    is_full: bool,
    is_elsewhere: bool,
    told: Vec<String>,
}

impl Browser {
    fn holding(entries: &[(&str, &str)]) -> Self {
        let owned = |(key, text): &(&str, &str)| (key.to_string(), text.to_string());
        Self {
            database: entries.iter().map(owned).collect(),
            ..Self::default()
        }
    }

    /// With one finished run, and a run of Crypt at depth 1, all written.
    fn playing() -> Self {
        let mut browser = Self::default();
        browser.open_tab();
        browser.act(|saver| saver.entries.put_profile(&profile(1)));
        browser.play(1);
        browser.finish_all();
        browser
    }

    /// Closes the tab, with what it had under way, and opens another.
    fn open_tab(&mut self) -> Option<Backup> {
        self.tabs_opened += 1;
        let tab = self.tabs_opened.to_string();
        let stored = self.database.clone();
        self.database.insert(LEASE_KEY.to_owned(), tab.clone());
        self.under_way.clear();
        self.is_disconnected = false;
        self.saver = Saver::default();
        let loaded = self.saver.load(&tab, stored, self.journal.as_deref(), NOW);
        self.act(|_| {});
        loaded
    }

    fn act(&mut self, event: impl FnOnce(&mut Saver)) {
        event(&mut self.saver);
        for task in self.saver.tasks() {
            match task {
                Task::Journal(text) => self.journal = text,
                Task::Tell(news) => self.told.push(news),
                Task::StepAside => self.is_elsewhere = true,
                Task::Write(_) | Task::Reopen => self.under_way.push_back(task),
            }
        }
    }

    fn play(&mut self, depth: u32) {
        self.act(|saver| saver.entries.put_save("crypt", &save(depth)));
    }

    fn end_run(&mut self, runs: u32) {
        self.act(|saver| {
            saver.entries.drop_save("crypt");
            saver.entries.put_profile(&profile(runs));
        });
    }

    fn finish_one(&mut self) {
        match self.under_way.pop_front() {
            Some(Task::Write(write)) => {
                let result = self.commit(&write);
                self.act(|saver| saver.written(write.number, result));
            }
            Some(_) => {
                self.is_disconnected = false;
                self.act(|saver| saver.reopened(Ok(())));
            }
            None => {}
        }
    }

    fn finish_all(&mut self) {
        for _ in 0..200 {
            self.finish_one();
        }
        assert!(self.under_way.is_empty(), "the saver never rests");
    }

    fn commit(&mut self, write: &Write) -> Result<(), WriteError> {
        if self.is_disconnected || self.is_full {
            return Err(WriteError::Failed("no luck".to_owned()));
        }
        write.check_lease(self.database.get(LEASE_KEY).map(String::as_str))?;
        for (key, text) in write.changes.clone() {
            match text {
                Some(text) => self.database.insert(key, text),
                None => self.database.remove(&key),
            };
        }
        Ok(())
    }

    /// What the database alone holds.
    fn stored(&self) -> Backup {
        let loaded = Saver::default().load("reader", self.database.clone(), None, NOW);
        loaded.unwrap()
    }

    fn give_lease_away(&mut self) {
        let (key, holder) = (LEASE_KEY.to_owned(), "another tab".to_owned());
        self.database.insert(key, holder);
    }
}

pub fn profile(runs: u32) -> Profile {
    let mut profile = Profile::default();
    profile.career_mut("crypt").runs = runs;
    profile
}

fn save(depth: u32) -> Save {
    Save::from_json(&format!(r#"{{"code":"UC1-","clock":0,"depth":{depth}}}"#)).unwrap()
}

/// So many finished runs, and perhaps one in progress.
pub fn state(runs: u32, depth: Option<u32>) -> Backup {
    let saves = depth.map(|depth| ("crypt".to_owned(), save(depth)));
    Backup {
        profile: profile(runs),
        saves: saves.into_iter().collect(),
        ..Backup::default()
    }
}

#[test]
fn a_move_writes_its_save_alone_and_a_visit_writes_nothing() {
    let mut browser = Browser::playing();
    assert_eq!(browser.open_tab(), Some(state(1, Some(1))));
    assert!(browser.under_way.is_empty());
    browser.play(2);
    let [Task::Write(write)] = browser.under_way.make_contiguous() else {
        panic!("one write");
    };
    assert_eq!(write.changes.keys().collect::<Vec<_>>(), ["run:crypt"]);
}

#[test]
fn a_closed_connection_is_reopened_without_a_word() {
    let mut browser = Browser::playing();
    for depth in [2, 4] {
        browser.is_disconnected = true;
        browser.play(depth);
        browser.play(depth + 1);
        browser.finish_all();
        assert_eq!(browser.stored(), state(1, Some(depth + 1)));
    }
    assert!(browser.told.is_empty());
}

#[test]
fn an_emptied_database_gets_every_entry_again() {
    for is_deleted in [false, true] {
        let mut browser = Browser::holding(&[("aside:profile 1", "{"), ("pets", "a rat")]);
        browser.open_tab();
        browser.end_run(1);
        browser.play(1);
        browser.finish_all();
        let mut whole = std::mem::take(&mut browser.database);
        browser.is_disconnected = is_deleted;
        browser.play(2);
        browser.finish_all();
        whole.insert("run:crypt".to_owned(), save(2).to_json());
        assert_eq!(browser.database, whole);
    }
}

#[test]
fn a_tab_that_lost_the_lease_at_any_step_of_catching_up_writes_nothing() {
    for steps in 0..4 {
        let mut browser = Browser::playing();
        browser.database.clear();
        browser.is_disconnected = true;
        browser.play(2);
        for _ in 0..steps {
            browser.finish_one();
        }
        browser.give_lease_away();
        browser.finish_all();
        assert!(browser.is_elsewhere, "after {steps} steps");

        browser.journal = Some("the other tab's".to_owned());
        browser.act(|saver| saver.set_away(true));
        browser.play(3);
        browser.finish_all();
        assert_eq!(browser.database.len(), 1);
        assert_eq!(browser.journal.unwrap(), "the other tab's");
    }
}

#[test]
fn full_storage_is_told_once_and_caught_up_with() {
    let mut browser = Browser::playing();
    browser.is_full = true;
    for runs in [2, 3] {
        browser.end_run(runs);
        browser.finish_all();
        assert!(browser.saver.failure().unwrap().contains("no luck"));
    }
    assert_eq!(browser.told.len(), 1);
    browser.is_full = false;
    browser.play(5);
    browser.finish_all();
    assert_eq!(browser.stored(), state(3, Some(5)));
    assert_eq!(browser.saver.failure(), None);
}

#[test]
fn a_database_that_does_not_reopen_is_told_of_and_tried_again() {
    let mut browser = Browser::playing();
    browser.is_disconnected = true;
    browser.play(2);
    browser.finish_one();
    assert_eq!(browser.under_way.pop_front(), Some(Task::Reopen));
    browser.act(|saver| saver.reopened(Err("it does not answer".to_owned())));
    assert!(browser.told[0].contains("it does not answer"));
    assert!(browser.under_way.is_empty());
    browser.act(|saver| saver.set_away(true));
    browser.finish_all();
    assert_eq!(browser.stored(), state(1, Some(2)));
    assert_eq!(browser.journal, None);
}

#[test]
fn the_journal_outlasts_visits_until_its_changes_are_written() {
    let mut browser = Browser::playing();
    browser.end_run(2);
    assert_eq!(browser.journal, None);
    browser.act(|saver| saver.set_away(true));
    for _ in 0..2 {
        assert_eq!(browser.open_tab(), Some(state(2, None)));
    }
    browser.finish_all();
    assert_eq!((browser.stored(), browser.journal), (state(2, None), None));
}

#[test]
fn a_journal_is_read_as_released_pages_write_it_if_it_is_the_last_holders() {
    let journal = r#"{"tab":"7","changes":{"run:crypt":null}}"#;
    for (holder, text, saves) in [("7", journal, 0), ("8", journal, 1), ("7", "{", 1)] {
        let stored = save(1).to_json();
        let mut browser = Browser::holding(&[("lease", holder), ("run:crypt", &stored)]);
        browser.journal = Some(text.to_owned());
        assert_eq!(browser.open_tab().unwrap().saves.len(), saves);
        browser.finish_all();
        assert_eq!(browser.journal, None);
    }
}

#[test]
fn what_is_damaged_is_set_aside_untouched_and_told_once() {
    let sound = save(3).to_json();
    let entries = [("profile", "{"), ("run:cards", "[]"), ("run:crypt", &sound)];
    let mut browser = Browser::holding(&entries);
    assert_eq!(browser.open_tab().unwrap().saves["crypt"], save(3));
    assert!(browser.told[0].contains("Your profile does not open"));
    assert!(browser.told[0].contains("Your saved run of cards does not open"));
    for _ in 0..2 {
        browser.act(|saver| saver.entries.set_save_aside("crypt", save(3), "cut", NOW));
    }
    browser.finish_all();

    browser.told.clear();
    assert_eq!(browser.open_tab(), Some(Backup::default()));
    let aside: Vec<_> = browser.saver.entries.aside().into_values().collect();
    assert_eq!(aside, ["{", "[]", "UC1-", "UC1-"]);
    assert!(browser.told.is_empty());
}

#[test]
fn a_newer_page_finds_its_entries_and_its_journal_as_it_left_them() {
    let entries = [
        ("lease", "7"),
        ("profile", r#"{"version":3}"#),
        ("run:crypt", "new"),
    ];
    let mut browser = Browser::holding(&entries);
    browser.journal = Some(r#"{"tab":"7","changes":{"run:crypt":"newer"}}"#.to_owned());
    assert_eq!(browser.open_tab(), None);
    assert!(browser.told[0].contains("newer Undercroft"));
    let claimed = browser.database.clone();
    browser.act(|saver| saver.set_away(true));
    browser.end_run(1);
    browser.finish_all();
    assert_eq!(browser.database, claimed);
    let handed_on = r#"{"tab":"1","changes":{"run:crypt":"newer"}}"#;
    assert_eq!(browser.journal.unwrap(), handed_on);
}

#[test]
fn no_import_and_no_going_back_loses_a_profile() {
    let (own, first, second) = (state(1, Some(1)), state(20, None), state(30, Some(3)));
    let kept = |browser: &Browser| -> Vec<_> {
        let replaced = browser.saver.entries.replaced().into_iter();
        replaced.map(|replaced| replaced.backup).collect()
    };
    let mut browser = Browser::playing();
    browser.act(|saver| saver.entries.import(&own, &first, NOW));
    browser.finish_all();
    assert_eq!(browser.stored(), first);
    browser.act(|saver| saver.entries.import(&first, &second, NOW));
    browser.act(|saver| saver.entries.import(&second, &second, NOW));
    browser.finish_all();
    assert_eq!(browser.open_tab().as_ref(), Some(&second));
    assert_eq!(kept(&browser), [first.clone(), own.clone()]);

    let earlier = browser.saver.entries.replaced().remove(1);
    browser.act(|saver| saver.entries.go_back(&second, &earlier, NOW + 5));
    browser.finish_all();
    assert_eq!(browser.open_tab(), Some(own));
    assert_eq!(kept(&browser), [second, first.clone()]);

    browser.act(|saver| saver.entries.forget(NOW + 5));
    browser.finish_all();
    browser.open_tab();
    assert_eq!(kept(&browser), [first]);
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Move,
    EndRun,
    Finish,
    Disconnect,
    Clear,
    Full(bool),
    Away(bool),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let event = prop_oneof![
        3 => Just(Event::Move),
        2 => Just(Event::EndRun),
        6 => Just(Event::Finish),
        1 => Just(Event::Disconnect),
        1 => Just(Event::Clear),
        1 => any::<bool>().prop_map(Event::Full),
        1 => any::<bool>().prop_map(Event::Away),
    ];
    prop::collection::vec(event, 0..40)
}

/// Gives the last state. On the way, the database holds only states that the player has been in.
fn live_through(browser: &mut Browser, events: impl IntoIterator<Item = Event>) -> Backup {
    let mut states = vec![Backup::default(), state(1, Some(1))];
    let mut runs = 1;
    for (event, depth) in events.into_iter().zip(2..) {
        match event {
            Event::Move => {
                browser.play(depth);
                states.push(state(runs, Some(depth)));
            }
            Event::EndRun => {
                runs += 1;
                browser.end_run(runs);
                states.push(state(runs, None));
            }
            Event::Finish => browser.finish_one(),
            Event::Disconnect => browser.is_disconnected = true,
            Event::Clear => browser.database.clear(),
            Event::Full(is_full) => browser.is_full = is_full,
            Event::Away(is_away) => browser.act(|saver| saver.set_away(is_away)),
        }
        assert!(states.contains(&browser.stored()));
    }
    states.pop().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn after_any_trouble_the_next_move_catches_up(events in events()) {
        let mut browser = Browser::playing();
        let mut last = live_through(&mut browser, events);
        browser.is_full = false;
        browser.finish_all();
        browser.play(99);
        browser.finish_all();
        last.saves = state(0, Some(99)).saves;
        prop_assert_eq!(browser.stored(), last);
        prop_assert_eq!((browser.saver.failure(), &browser.journal), (None, &None));
    }

    #[test]
    fn a_page_may_close_at_any_moment(events in events()) {
        let mut browser = Browser::playing();
        let events = events.into_iter().filter(|event| !matches!(event, Event::Clear));
        let last = live_through(&mut browser, events.chain([Event::Away(true)]));
        prop_assert_eq!(browser.open_tab(), Some(last));
    }
}
