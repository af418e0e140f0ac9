//! Camps, merchants, vases, events and spoils.

use descent::{Action, Descent, Event, Fortune, HaltKind, RelicClass};
use engine::Game;

use crate::support::Trip;

fn at(site: &str, seed: u64, options: &[(&str, &str)]) -> Trip {
    let mut trip = Trip::new(seed, options);
    trip.cheat("halt", site);
    trip
}

#[test]
fn a_camp_gives_one_thing() {
    let mut trip = at("camp", 1, &[]);
    let sleep = trip.choice("Sleep");
    assert_eq!(trip.refusal(sleep), "You are at full health.");
    assert_eq!(
        trip.refusal(trip.choice("Burn a curse")),
        "You carry no curse."
    );
    trip.cheat("health", "5");
    assert_eq!(trip.halt().choices[0].text, "+10 health.");
    trip.play(sleep);
    assert_eq!(trip.health(), 15);
    assert_eq!(trip.refusal(sleep), "There is no such choice.");
}

#[test]
fn a_merchant_sells_each_thing_once_for_its_price() {
    let mut trip = at("merchant", 1, &[]);
    let ware = trip.halt().choices.remove(0);
    let short = ware.price - trip.gold();
    assert_eq!(
        trip.refusal(Action::Choose(0)),
        format!("You need {short} more gold.")
    );
    trip.cheat("gold", "");
    let gold = trip.gold();
    trip.play(Action::Choose(0));
    assert_eq!(trip.gold(), gold - ware.price);
    assert!(trip.held(ware.relic.unwrap().badge.id).is_some());
    assert_eq!(trip.refusal(Action::Choose(0)), "It is sold.");

    let soup = |relics| at("merchant", 1, &[("relics", relics)]).halt().choices[4].price;
    assert!(soup("scales") < soup("") && soup("") < soup("mirror"));
}

#[test]
fn a_vase_keeps_to_the_odds_that_it_shows() {
    let mut doubled = 0;
    for seed in 0..400 {
        let mut trip = at("vases", seed, &[]);
        assert_eq!(
            trip.halt().choices[0].text,
            "15%: -15 gold.\n20%: No change.\n65%: +15 gold."
        );
        trip.play(Action::Choose(0));
        let fortune = trip.0.events().iter().find_map(|event| match event {
            Event::Wagered(fortune) => Some(*fortune),
            _ => None,
        });
        let gold = match fortune.unwrap() {
            Fortune::Lost => 0,
            Fortune::Returned => 15,
            Fortune::Doubled => 30,
        };
        assert_eq!(trip.gold(), gold);
        doubled += u32::from(gold == 30);
    }
    assert!((230..=290).contains(&doubled), "{doubled} of 400");
}

#[test]
fn a_tomb_heals_what_it_says() {
    let mut trip = at("tomb", 1, &[]);
    trip.cheat("health", "5");
    assert_eq!(
        trip.halt().choices[0].text,
        "+19 health, -3 maximum health."
    );
    trip.play(trip.choice("Try it for size"));
    assert_eq!(trip.health(), 24);
}

#[test]
fn a_blessing_is_sold_to_the_unhurt() {
    let mut trip = at("ferry", 1, &[("hero", "gambler")]);
    trip.play(trip.choice("Pay the fare"));
    assert_eq!(trip.gold(), 40);
}

#[test]
fn a_choice_of_relics_counts_those_that_the_hero_adds() {
    let offer = |options| at("tomb", 1, options).halt().choices[1].text.clone();
    assert_eq!(offer(&[]), "A choice of 2 cursed relics.");
    assert_eq!(
        offer(&[("hero", "gambler")]),
        "A choice of 3 cursed relics."
    );
    assert_eq!(offer(&[("relics", "lead_crown")]), "Gain a cursed relic.");
}

#[test]
fn a_door_promises_as_many_relics_as_its_stage_leaves() {
    for (relics, count) in [("", 3), ("lead_crown", 2)] {
        let mut trip = Trip::new(1, &[("relics", relics)]);
        trip.cheat("guardian", "");
        let promise = trip.doors().remove(0).briefing.unwrap().reward.unwrap();
        assert_eq!(promise, format!("A choice of {count} relics, heal 20%."));
        trip.play(Action::Enter(0));
        trip.cheat("clear", "");
        trip.play(Action::Onward);
        assert_eq!(trip.halt().choices.len(), count);
    }
}

#[test]
fn no_halt_kills_or_traps_the_poorest_hero() {
    let halt = Descent::ABOUT
        .cheats
        .iter()
        .find(|cheat| cheat.id == "halt");
    for (site, seed) in (halt.unwrap().arguments)().iter().zip(0..) {
        let mut trip = at(site, seed, &[("hero", "sexton")]);
        trip.cheat("health", "1");
        assert_eq!(trip.gold(), 0);
        let actions = trip.0.game().actions();
        assert!(!actions.is_empty(), "{site}");
        assert_eq!(
            actions.contains(&Action::Onward),
            trip.halt().kind != HaltKind::Event
        );
        for action in actions {
            let mut tried = Trip(trip.0.clone());
            tried.play(action);
            tried.pass();
            assert!(tried.health() > 0, "{site}: {action}");
        }
    }
}

#[test]
fn a_guardian_leaves_a_choice_of_relics_of_which_one_is_taken() {
    let mut trip = Trip::new(1, &[]);
    trip.cheat("guardian", "");
    trip.play(Action::Enter(0));
    trip.cheat("clear", "");
    trip.play(Action::Onward);
    let spoils = trip.halt();
    assert_eq!((spoils.kind, spoils.choices.len()), (HaltKind::Spoils, 3));
    trip.play(Action::Choose(1));
    let relics = trip
        .view()
        .relics
        .into_iter()
        .filter(|relic| relic.class == RelicClass::Relic);
    assert!(
        relics
            .map(|relic| relic.badge.name)
            .eq([spoils.choices[1].label])
    );
    assert!(matches!(
        trip.0.events().last(),
        Some(Event::ActBegan { act: 1, .. })
    ));
}
