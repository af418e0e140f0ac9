use std::cell::RefCell;
use std::collections::BTreeMap;

use race::SavedRaces;
use signal::{Role, Seat, Storage};

use crate::pair::room;

const WALL: u64 = 1_800_000_000_000;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(value) => self.0.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => self.0.borrow_mut().remove(key),
        };
        true
    }
}

/// The shared storage, after a tab has closed in the middle of a race in room 1.
fn left_by_closed_tab() -> Memory {
    let (tab, shared) = (Memory::default(), Memory::default());
    let closing = SavedRaces {
        tab: &tab,
        shared: &shared,
    };
    Seat::new(Role::Host, [7; 32]).keep(&tab, &room(1));
    closing.keep(&room(1), b"race", 500, WALL);
    closing.hand_over(&room(1));
    shared
}

#[test]
fn a_reloaded_tab_finds_its_race_with_the_clock_run_on() {
    let (tab, shared) = (Memory::default(), Memory::default());
    let saved = SavedRaces {
        tab: &tab,
        shared: &shared,
    };
    saved.keep(&room(1), b"race", 500, WALL);
    assert_eq!(
        saved.recall(&room(1), WALL + 2_000),
        Some((b"race".to_vec(), 2_500))
    );
    assert_eq!(saved.recall(&room(2), WALL), None);
    assert_eq!(saved.recall(&room(1), WALL - 1_000), None);
    saved.forget(&room(1));
    assert_eq!(saved.recall(&room(1), WALL), None);
}

#[test]
fn only_the_next_tab_takes_over_a_closed_tabs_seat_and_race() {
    let shared = left_by_closed_tab();
    for is_next in [true, false] {
        let tab = Memory::default();
        let saved = SavedRaces {
            tab: &tab,
            shared: &shared,
        };
        saved.take_over(&room(1), WALL);
        assert_eq!(saved.recall(&room(1), WALL).is_some(), is_next);
        let role = Seat::kept(&tab, &room(1)).map(|seat| seat.role);
        assert_eq!(role, is_next.then_some(Role::Host));
    }
}

#[test]
fn a_handover_is_dropped_by_another_room_or_by_a_tab_that_has_its_own_race() {
    for entered in [room(1), room(2)] {
        let (tab, shared) = (Memory::default(), left_by_closed_tab());
        let saved = SavedRaces {
            tab: &tab,
            shared: &shared,
        };
        saved.keep(&room(1), b"own", 0, WALL);
        saved.take_over(&entered, WALL);
        assert_eq!(saved.recall(&room(1), WALL), Some((b"own".to_vec(), 0)));
        assert_eq!(Seat::kept(&tab, &entered), None);
        assert!(shared.0.borrow().is_empty());
    }
}

#[test]
fn a_link_that_closes_leaves_the_seat_to_one_that_has_taken_it_up() {
    let (tab, first) = (Memory::default(), Seat::new(Role::Guest, [7; 32]));
    first.keep(&tab, &room(1));
    let second = Seat::kept(&tab, &room(1)).unwrap();
    second.keep(&tab, &room(1));
    first.release(&tab, &room(1));
    assert!(Seat::kept(&tab, &room(1)).is_some());
    second.release(&tab, &room(1));
    assert_eq!(Seat::kept(&tab, &room(1)), None);
}
