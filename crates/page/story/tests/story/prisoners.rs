use std::collections::BTreeSet;

use engine::CodexEntry;
use profile::Profile;
use story::{Prisoner, Scene};

use crate::support::{TODAY, exported_and_imported, run_of};

/// With its game's name, a longer deed would not fit a line of the hall on a phone.
const LONGEST_DEED: usize = 42;

#[test]
fn each_of_the_twelve_has_a_real_deed_and_a_challenge_of_their_own() {
    let sheet = catalog::sprites().unwrap();
    let mut challenges = BTreeSet::new();
    for prisoner in Prisoner::all() {
        let game = catalog::find(&prisoner.game).unwrap();
        let mut achievements = game.about().achievements.iter();
        let deed = achievements
            .find(|it| it.id == prisoner.deed)
            .expect(&prisoner.id);
        assert!(deed.text.len() <= LONGEST_DEED, "{}", deed.text);
        let challenge = CodexEntry::in_force(game.codex(), &prisoner.options());
        challenges.insert(challenge[0].name.clone());
        assert!(
            sheet.get(&prisoner.sprite).is_some() && prisoner.lines.len() >= 3,
            "{}",
            prisoner.id
        );
    }
    assert_eq!((Prisoner::all().len(), challenges.len()), (12, 12));
}

#[test]
fn a_deed_frees_its_prisoner_who_talks_in_turn_and_notes_a_won_challenge() {
    let (mut profile, clerk) = (
        Profile::default(),
        Prisoner::freed_by("sweeper", "thrift").unwrap(),
    );
    assert_eq!(Prisoner::still_held(&profile).count(), 12);
    profile.settle(&*run_of("sweeper", &[], true), None, TODAY);
    assert!(
        clerk.is_free(&profile) && !clerk.is_met(&profile) && !clerk.is_challenge_won(&profile)
    );

    let said: Vec<_> = (0..5).map(|_| clerk.talk(&mut profile)).collect();
    assert_eq!(said[..4], clerk.lines);
    assert_eq!(said[4], said[0]);

    profile.settle(
        &*run_of("sweeper", &[("challenge", "last_heart")], true),
        None,
        TODAY,
    );
    let profile = exported_and_imported(&profile);
    assert!(clerk.is_free(&profile) && clerk.is_met(&profile) && clerk.is_challenge_won(&profile));
}

#[test]
fn the_ending_needs_all_twelve() {
    let mut profile = Profile::default();
    for prisoner in Prisoner::all() {
        assert!(!Prisoner::are_all_free(&profile));
        profile
            .career_mut(&prisoner.game)
            .achievements
            .insert(prisoner.deed.clone());
    }
    assert!(Prisoner::are_all_free(&profile));
}

#[test]
fn every_scene_can_be_drawn() {
    let sheet = catalog::sprites().unwrap();
    let wins =
        ["crypt", "cards", "doors", "sweeper", "temple"].map(|game| Scene::of_win(game).unwrap());
    for scene in wins.into_iter().chain(Scene::ending()) {
        for sprite in scene.cast.iter().chain([&scene.wall]) {
            assert!(sheet.get(sprite).is_some(), "{sprite}");
        }
    }
}
