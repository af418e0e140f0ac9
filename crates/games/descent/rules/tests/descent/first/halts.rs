//! Camps, merchants, vases, events and spoils.

use descent::{Action, Event, Fortune, HaltKind, RelicClass};
use engine::Game;

use super::start;
use crate::support::{DebugRun, sites};

fn at(site: &str, seed: u64, options: &[(&str, &str)]) -> DebugRun {
    let mut run = start(seed, options);
    run.cheat("halt", site);
    run
}

#[test]
fn a_camp_gives_one_thing() {
    let mut run = at("camp", 1, &[]);
    let sleep = run.choice("Sleep");
    assert_eq!(run.refusal(sleep.clone()), "You are at full health.");
    assert_eq!(
        run.refusal(run.choice("Burn a curse")),
        "You carry no curse."
    );
    run.cheat("health", "5");
    assert_eq!(run.halt().choices[0].text, "+10 health.");
    run.play(sleep.clone());
    assert_eq!(run.health(), 15);
    assert_eq!(run.refusal(sleep), "There is no such choice.");
}

#[test]
fn a_merchant_sells_each_thing_once_for_its_price() {
    let mut run = at("merchant", 1, &[]);
    let ware = run.halt().choices.remove(0);
    let short = ware.price - run.gold();
    assert_eq!(
        run.refusal(Action::Choose(0)),
        format!("You need {short} more gold.")
    );
    run.cheat("gold", "");
    let gold = run.gold();
    run.play(Action::Choose(0));
    assert_eq!(run.gold(), gold - ware.price);
    assert!(run.held(ware.relic.unwrap().badge.id).is_some());
    assert_eq!(run.refusal(Action::Choose(0)), "It is sold.");

    let soup = |relics| at("merchant", 1, &[("relics", relics)]).halt().choices[4].price;
    assert!(soup("scales") < soup("") && soup("") < soup("mirror"));
}

#[test]
fn a_vase_keeps_to_the_odds_that_it_shows() {
    let mut doubled = 0;
    for seed in 0..400 {
        let mut run = at("vases", seed, &[]);
        assert_eq!(
            run.halt().choices[0].text,
            "15%: -15 gold.\n20%: No change.\n65%: +15 gold."
        );
        run.play(Action::Choose(0));
        let fortune = run.events().iter().find_map(|event| match event {
            Event::Wagered(fortune) => Some(*fortune),
            _ => None,
        });
        let gold = match fortune.unwrap() {
            Fortune::Lost => 0,
            Fortune::Returned => 15,
            Fortune::Doubled => 30,
        };
        assert_eq!(run.gold(), gold);
        doubled += u32::from(gold == 30);
    }
    assert!((230..=290).contains(&doubled), "{doubled} of 400");
}

#[test]
fn a_tomb_heals_what_it_says() {
    let mut run = at("tomb", 1, &[]);
    run.cheat("health", "5");
    assert_eq!(run.halt().choices[0].text, "+19 health, -3 maximum health.");
    run.play(run.choice("Try it for size"));
    assert_eq!(run.health(), 24);

    // Healed to 32, of which the lower maximum takes 3.
    let mut run = at("tomb", 1, &[]);
    run.cheat("health", "20");
    assert_eq!(run.halt().choices[0].text, "+9 health, -3 maximum health.");
    run.play(run.choice("Try it for size"));
    assert_eq!(run.halt().lines[0].1, "+9 health");
    assert_eq!(run.health(), 29);
}

#[test]
fn healing_is_told_as_far_as_there_are_wounds() {
    let mut run = at("well", 1, &[]);
    assert_eq!(run.halt().choices[2].text, "No change.");
    run.cheat("health", "31");
    assert_eq!(run.halt().choices[2].text, "+1 health.");
}

#[test]
fn a_choice_that_would_kill_is_told_at_its_full_cost() {
    let mut run = at("cage", 1, &[]);
    run.cheat("health", "5");
    let bend = run.halt().choices.remove(0);
    assert_eq!(bend.text, "-7 health, a choice of 2 relics.");
    assert_eq!(bend.refusal.unwrap(), "It would kill you.");
}

#[test]
fn curses_that_have_run_out_are_not_promised() {
    let offer = |relics: &str| {
        at("tomb", 1, &[("relics", relics)]).halt().choices[1]
            .text
            .clone()
    };
    let five = "corpse_candle,millstone,hungry_knife,glove,mirror";
    assert_eq!(offer(five), "Gain a cursed relic.");
    assert_eq!(offer(&format!("{five},lead_crown")), "+30 gold.");
}

#[test]
fn a_blessing_is_sold_to_the_unhurt() {
    let mut run = at("ferry", 1, &[("hero", "gambler")]);
    run.play(run.choice("Pay the fare"));
    assert_eq!(run.gold(), 40);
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
        let mut run = start(1, &[("relics", relics)]);
        run.cheat("guardian", "");
        let promise = run.doors().remove(0).briefing.unwrap().reward.unwrap();
        assert_eq!(promise, format!("A choice of {count} relics, heal 20%."));
        run.play(Action::Enter(0));
        run.cheat("clear", "");
        run.play(Action::Onward);
        assert_eq!(run.halt().choices.len(), count);
    }
}

#[test]
fn no_halt_kills_or_traps_the_poorest_hero() {
    for (site, seed) in sites(1).iter().zip(0..) {
        let mut run = at(site, seed, &[("hero", "sexton")]);
        run.cheat("health", "1");
        assert_eq!(run.gold(), 0);
        let actions = run.game().actions();
        assert!(!actions.is_empty(), "{site}");
        assert_eq!(
            actions.contains(&Action::Onward),
            run.halt().kind != HaltKind::Event
        );
        for action in actions {
            let mut tried = run.clone();
            tried.play(action.clone());
            tried.pass();
            assert!(tried.health() > 0, "{site}: {action}");
        }
    }
}

#[test]
fn a_guardian_leaves_a_choice_of_relics_of_which_one_is_taken() {
    let mut run = start(1, &[]);
    run.cheat("guardian", "");
    run.play(Action::Enter(0));
    run.cheat("clear", "");
    run.play(Action::Onward);
    let spoils = run.halt();
    assert_eq!((spoils.kind, spoils.choices.len()), (HaltKind::Spoils, 3));
    run.play(Action::Choose(1));
    let relics = run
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
        run.events().last(),
        Some(Event::ActBegan { act: 1, .. })
    ));
}
