//! The expedition that the golden profile has in progress settles with its stash.

use profile::{Backup, Profile};
use serde_json::{Value, json};

fn stash(profile: &Profile) -> Value {
    json!(profile.games["cards"].progress)["data"].clone()
}

#[test]
fn a_released_expedition_is_still_its_stashs_own() {
    let golden = Backup::from_file(include_str!("../golden/profile-1.json")).unwrap();
    let mut profile = golden.profile;
    let before = stash(&profile);
    let mut run = catalog::open(&golden.saves["cards"].code).unwrap();
    let cost = run.cost_of_giving_up(&profile.games["cards"].progress);
    assert!(cost.unwrap().contains("Slash II"));

    run.give_up(run.log().millis()).unwrap();
    profile.settle(&*run, None, "2027-01-01");
    let after = stash(&profile);
    assert_eq!(after["expeditions"], 2);
    let pile = |stash: &Value, name: &str| stash["cards"][name].as_array().unwrap().clone();
    let is_sealed = |card: &Value| card.as_str().unwrap().ends_with('!');
    assert!(pile(&after, "deck").iter().all(is_sealed));
    let spare = pile(&after, "spare");
    assert!(
        pile(&before, "spare")
            .iter()
            .all(|card| spare.contains(card))
    );
}
