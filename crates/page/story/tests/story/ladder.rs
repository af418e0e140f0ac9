use profile::Profile;

use crate::support::{TODAY, exported_and_imported, run_of};

/// Settles a run, and gives the lock that it opened.
fn opened_by(profile: &mut Profile, game: &str, options: &[(&str, &str)], won: bool) -> Option<u8> {
    profile.settle(&*run_of(game, options, won), None, TODAY);
    profile.history[0].gains.opened_lock
}

#[test]
fn a_win_opens_the_next_lock_once() {
    let profile = &mut Profile::default();
    assert_eq!(opened_by(profile, "cards", &[], false), None);
    assert_eq!(opened_by(profile, "cards", &[], true), Some(1));
    assert_eq!(opened_by(profile, "cards", &[], true), None);
    assert_eq!(opened_by(profile, "cards", &[("locks", "1")], false), None);
    assert_eq!(
        opened_by(profile, "cards", &[("locks", "1")], true),
        Some(2)
    );
    assert_eq!(opened_by(profile, "cards", &[], true), None);
    let career = &exported_and_imported(profile).games["cards"];
    assert_eq!((career.highest_lock, career.locks_open()), (Some(1), 2));
}

#[test]
fn hard_opens_the_first_and_nothing_easier_or_other_does() {
    let profile = &mut Profile::default();
    assert_eq!(
        opened_by(profile, "cards", &[("difficulty", "easy")], true),
        None
    );
    assert_eq!(
        opened_by(profile, "cards", &[("size", "small")], true),
        None
    );
    assert_eq!(
        opened_by(profile, "cards", &[("challenge", "arson")], true),
        None
    );
    assert_eq!(
        opened_by(profile, "sweeper", &[("hall", "great")], true),
        None
    );
    assert_eq!(
        opened_by(profile, "cards", &[("difficulty", "hard")], true),
        Some(1)
    );
}

#[test]
fn there_is_no_eleventh() {
    let profile = &mut Profile::default();
    assert_eq!(
        opened_by(profile, "sweeper", &[("locks", "9")], true),
        Some(10)
    );
    assert_eq!(
        opened_by(profile, "sweeper", &[("locks", "10")], true),
        None
    );
    assert_eq!(profile.games["sweeper"].highest_lock, Some(10));
}
