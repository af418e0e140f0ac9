//! When a backup or an import is offered.

use profile::storage::{Answer, Entries, Offer, Risk, Surroundings};

use crate::saving::state;

const DAY: u64 = 24 * 60 * 60 * 1000;
const BACKUP: Option<Offer> = Some(Offer::Backup(Risk::Eviction));
const TAB: Surroundings = Surroundings {
    is_persisted: false,
    is_local_file: false,
    is_firefox: false,
    is_home_screen_app: false,
};

#[test]
fn storage_is_safe_once_persisted_but_for_a_file_in_firefox() {
    for (is_persisted, is_local_file, is_firefox, risk) in [
        (false, false, false, Some(Risk::Eviction)),
        (true, false, true, None),
        (true, true, false, None),
        (true, true, true, Some(Risk::TiedToPath)),
    ] {
        let surroundings = Surroundings {
            is_persisted,
            is_local_file,
            is_firefox,
            ..TAB
        };
        let offer = surroundings.offer(&state(1, None), None, 0);
        assert_eq!(offer, risk.map(Offer::Backup), "{surroundings:?}");
    }
}

#[test]
fn a_backup_is_offered_once_there_is_progress_to_lose() {
    assert_eq!(TAB.offer(&state(0, None), None, 0), None);
    assert_eq!(TAB.offer(&state(0, Some(1)), None, 0), None);
    assert_eq!(TAB.offer(&state(0, Some(2)), None, 0), BACKUP);
}

#[test]
fn an_answer_holds_for_ten_runs_or_for_a_week_with_any() {
    let answer = Some(Answer::new(&state(5, None), DAY));
    for (runs, day, offer) in [
        (5, 400, None),
        (14, 7, None),
        (15, 1, BACKUP),
        (6, 8, BACKUP),
    ] {
        assert_eq!(TAB.offer(&state(runs, None), answer, day * DAY), offer);
    }
}

#[test]
fn an_empty_home_screen_app_offers_to_import_until_it_is_answered() {
    let app = Surroundings {
        is_home_screen_app: true,
        ..TAB
    };
    let empty = state(0, None);
    assert_eq!(app.offer(&empty, None, 0), Some(Offer::Import));
    let declined = Some(Answer::new(&empty, 0));
    assert_eq!(app.offer(&empty, declined, 400 * DAY), None);
    assert_eq!(app.offer(&state(1, None), declined, 0), BACKUP);
}

#[test]
fn an_imported_profile_has_a_backup_and_one_gone_back_to_may_not() {
    let (own, imported) = (state(2, None), state(50, None));
    let mut entries = Entries::default();
    entries.import(&own, &imported, 0);
    assert_eq!(TAB.offer(&imported, entries.answer(), 0), None);
    entries.go_back(&imported, &entries.replaced()[0], 0);
    assert_eq!(TAB.offer(&own, entries.answer(), 0), BACKUP);
}
