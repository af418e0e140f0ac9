use std::collections::BTreeSet;

use engine::{Options, Seed};
use profile::Profile;
use story::warden::{Condition, greet, remark_on_last_run, topics};

use crate::support::{TODAY, exported_and_imported, run_of};

fn after_a_death_in_temple() -> Profile {
    let mut profile = Profile::default();
    profile.settle(&*run_of("temple", &[], false), None, TODAY);
    profile
}

#[test]
fn he_has_at_least_150_lines_and_every_gap_is_one_that_is_filled() {
    let lines: Vec<_> = topics().iter().flat_map(|topic| &topic.lines).collect();
    assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), lines.len());
    assert!(lines.len() >= 150, "{}", lines.len());
    for line in lines {
        for gap in line.split('{').skip(1) {
            let (name, _) = gap.split_once('}').unwrap();
            assert!(
                ["days", "streak", "game", "cause", "Cause"].contains(&name),
                "{line}"
            );
        }
    }
}

#[test]
fn every_game_and_cause_that_he_waits_for_exists() {
    let mut causes = String::from(" gave up ");
    for game in ["crypt", "temple", "descent"].map(|id| catalog::find(id).unwrap()) {
        let random = (0..100).map(|seed| ("random", seed));
        for (bot, seed) in random.chain((0..12).map(|seed| ("hasty", seed))) {
            let mut run = game.start(Seed(seed), &Options::default()).unwrap();
            run.play_out(bot, None).unwrap();
            causes += &format!("{} ", run.outcome().unwrap().cause);
        }
    }
    for condition in topics().iter().flat_map(|topic| &topic.when) {
        match condition {
            Condition::Cause(words) => assert!(causes.contains(&format!(" {words} ")), "{words}"),
            Condition::Game(id) | Condition::Favourite(id) | Condition::Untried(id) => {
                assert!(catalog::find(id).is_ok(), "{id}");
            }
            _ => {}
        }
    }
}

#[test]
fn no_line_comes_again_until_all_that_fit_are_used_even_across_an_export() {
    let mut profile = after_a_death_in_temple();
    let mut heard = Vec::new();
    let again = loop {
        let line = greet(&mut profile, TODAY);
        if heard.contains(&line) {
            break line;
        }
        heard.push(line);
        profile = exported_and_imported(&profile);
    };
    // Two on the lava, two on the Daily Five, and the twelve that always fit.
    assert_eq!(heard.len(), 16, "{heard:#?}");
    assert_eq!(again, heard[0]);
}

#[test]
fn he_speaks_of_the_last_death() {
    let mut profile = after_a_death_in_temple();
    remark_on_last_run(&mut profile, TODAY, 9);
    assert_eq!(
        profile.history[0].gains.remark.as_deref(),
        Some("It does say that it is rising.")
    );
    assert_eq!(
        greet(&mut profile, TODAY),
        "You still smell faintly of Temple."
    );
}

#[test]
fn he_counts_an_absence_once_and_a_clock_set_back_is_none() {
    let mut profile = after_a_death_in_temple();
    assert!(greet(&mut profile.clone(), "2026-01-01").contains("Temple"));
    assert_eq!(
        greet(&mut profile, "2027-03-01"),
        "40 days. I had let your cell."
    );
    assert!(!greet(&mut profile, "2027-03-01").contains("days"));
}

#[test]
fn he_knows_a_favourite_game() {
    let mut profile = Profile::default();
    profile.career_mut("doors").runs = 6;
    profile.career_mut("crypt").runs = 5;
    assert!(greet(&mut profile, TODAY).starts_with("You do like Doors."));
}
