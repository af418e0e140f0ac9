use shell::autosave::SaveTracker;
use shell::{Purpose, RaceState};

use crate::fixtures::{own, played};
use crate::toy::FIRST;

#[test]
fn a_move_is_due_until_it_is_written_unless_another_run_has_the_slot() {
    let (first, second) = (own(FIRST, 7).save(), played(own(FIRST, 7)).save());
    let mut tracker = SaveTracker::default();
    tracker.note_write(&first);
    assert!(tracker.owns(Some(&first)) && !tracker.is_due(Some(&first)));
    tracker.note_move();
    assert!(tracker.is_due(Some(&first)));
    assert!(!tracker.is_due(Some(&own(FIRST, 8).save())) && !tracker.is_due(None));
    tracker.note_write(&second);
    assert!(!tracker.is_due(Some(&second)));
}

#[test]
fn a_run_given_up_unplayed_does_not_own_the_next_of_its_seed() {
    let mut tracker = SaveTracker::default();
    tracker.note_write(&own(FIRST, 7).save());
    tracker.release();
    assert!(!tracker.owns(Some(&own(FIRST, 7).save())));
}

#[test]
fn a_purpose_decides_the_slot_the_rank_the_pause_and_who_leads_on() {
    let [live, ghost, decided] =
        [RaceState::Live, RaceState::Alone, RaceState::Decided].map(Purpose::Race);
    assert!(decided.is_decided() && !ghost.is_decided());
    for (purpose, slot, is_ranked, can_pause, is_led) in [
        (Purpose::Solo, Some("tower"), true, true, true),
        (decided, Some("race-tower"), false, true, false),
        (live, Some("race-tower"), false, false, false),
        (ghost, Some("race-tower"), false, true, false),
        (Purpose::Practice, None, false, true, true),
    ] {
        assert_eq!(purpose.slot(FIRST).as_deref(), slot);
        assert_eq!(purpose.why_unranked().is_none(), is_ranked, "{purpose:?}");
        assert_eq!(purpose.can_pause(), can_pause, "{purpose:?}");
        assert_eq!(purpose.is_led_by_shell(), is_led, "{purpose:?}");
    }
}
