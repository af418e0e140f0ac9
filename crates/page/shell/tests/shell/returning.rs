//! The prologue, the Daily Five's gate, and the choice of locks.

use engine::{Difficulty, EditionSpec, OptionSpec};
use profile::Backup;
use routes::Request;
use shell::{daily, locks, prologue};

use crate::fixtures::{TODAY, after, options, own, request};
use crate::toy::FIRST;

#[test]
fn only_an_empty_profile_is_sent_through_the_prologue() {
    let empty = || Backup {
        profile: Default::default(),
        ..Backup::default()
    };
    let with_save = |slot: &str| {
        let mut stored = empty();
        stored.saves.insert(slot.to_owned(), own(FIRST, 1).save());
        stored
    };
    assert!(prologue::is_due(&empty()));
    assert!(prologue::is_due(&with_save(prologue::SLOT)));
    assert!(!prologue::is_due(&with_save("tower")));

    let mut muted = empty();
    muted.profile.settings.muted = true;
    assert!(!prologue::is_due(&muted));

    let mut replaying = with_save(prologue::SLOT);
    replaying.profile = after(own(FIRST, 1));
    assert!(!prologue::is_due(&replaying));
}

#[test]
fn the_daily_gate_leads_to_today_and_no_day_is_played_ahead_of_its_time() {
    let leads_to = |address, is_under_way| daily::request(&request(address), is_under_way, TODAY);
    assert_eq!(leads_to("#/five", false), Request::Daily);
    assert_eq!(leads_to("#/five", true), Request::Any);
    assert_eq!(leads_to("#/five?day=2026-03-01", false), Request::Daily);
    assert_eq!(leads_to("#/five?day=2026-03-02", false), Request::Daily);
    for kept in ["#/five?day=2026-02-28", "#/five?day=soon"] {
        assert_eq!(leads_to(kept, false), request(kept));
    }
}

#[test]
fn the_later_of_a_lock_and_a_difficulty_is_the_one_that_holds() {
    const EDITION: EditionSpec = EditionSpec {
        rules: 2,
        options: &[OptionSpec::DIFFICULTY, OptionSpec::locks(&["difficulty"])],
        hero: None,
        help: &[],
        files: &[],
    };
    let locked = locks::choose(&EDITION, &options(&[("difficulty", "easy")]), 3);
    assert_eq!(
        (locked.locks(), locked.difficulty()),
        (3, Difficulty::Normal)
    );
    assert_eq!(locks::yielding(&EDITION, locked.clone()), locked);

    let hard = locks::yielding(&EDITION, locked.with("difficulty", "hard"));
    assert_eq!((hard.locks(), hard.difficulty()), (0, Difficulty::Hard));
}
