//! The placer keeps its rules, and gives up on those that cannot be kept.

use std::collections::BTreeSet;
use std::sync::Arc;

use engine::harness::next_edition;
use engine::{Difficulty, Seed};
use sweeper::placer::{MAX_REWINDS, place};
use sweeper::proof::{Terms, deal};
use sweeper::{Blueprint, DealError, DealStep, Layout, Plan, Sweeper};

use crate::checker::broken_rules;
use crate::support::{blueprint, great_hall, kind, ruleset};

fn layout(seed: u64) -> Layout {
    place(great_hall(), &mut Seed(seed).stream("test", 0), |_| {}).expect("the rules can be kept")
}

/// The great hall under other laws.
fn plan_with(laws: &str) -> Result<Plan, DealError> {
    let rule = format!(r#"(id: "test", about: "imp", text: "", laws: [{laws}]), (id: "lair""#);
    // Every hall of the table waives the new rule, so that the edition loads.
    let small_hall = ("halls.ron", r#"["heals"]"#, r#"["heals", "test"]"#);
    let edition = next_edition::<Sweeper>(&[
        ("rules.ron", r#"(id: "lair""#, &rule),
        ("halls.ron", "width: 10,", r#"waives: ["test"], width: 10,"#),
        small_hall,
        small_hall,
        small_hall,
    ]);
    let ruleset = edition.ruleset();
    ruleset.plan(Blueprint {
        waives: ruleset
            .rules
            .iter()
            .filter(|rule| rule.id != "test")
            .collect(),
        ..ruleset.great_hall.blueprint.clone()
    })
}

#[test]
fn every_layout_keeps_every_rule() {
    for seed in 0..500 {
        assert_eq!(broken_rules(&layout(seed)), [""; 0], "seed {seed}");
    }
}

#[test]
fn the_checker_notices_each_rule_being_waived() {
    for rule in &ruleset().rules {
        let mut blueprint = blueprint("great");
        blueprint.waives.push(rule);
        // With chests kept apart, the rule about trolls' backs implies this one.
        if rule.id == "hoards" {
            blueprint.waives.extend(ruleset().rules.named("backs"));
        }
        let plan = ruleset().plan(blueprint).unwrap();
        let layouts =
            (0..60).filter_map(|seed| place(&plan, &mut Seed(seed).stream("test", 0), |_| {}).ok());
        let broken: BTreeSet<&str> = layouts.flat_map(|layout| broken_rules(&layout)).collect();
        assert!(
            broken.contains(rule.id.as_str()),
            "without `{}`, only {broken:?} broke",
            rule.id
        );
    }
}

#[test]
fn pieces_use_all_the_room_that_their_rules_leave() {
    let layouts: Vec<Layout> = (0..400).map(layout).collect();
    let places = |id| {
        let holds = |tile| layouts.iter().any(|layout| layout[tile] == kind(id));
        great_hall().shape.tiles.filter(holds).len()
    };
    assert_eq!(places("lich"), 4);
    assert_eq!(places("egg"), 8);
    assert_eq!(places("mine"), 129);
    assert!(places("slime_mage") >= 36);
}

#[test]
fn the_steps_of_a_deal_rebuild_its_board() {
    let empty = kind("empty");
    let mut rewinds = 0;
    for seed in (0..40).map(Seed) {
        let deal = deal(great_hall(), &Terms::of(Difficulty::Easy), seed).unwrap();
        let mut rebuilt = Layout::filled(empty);
        for step in deal.steps(seed) {
            match step {
                DealStep::Put {
                    kind,
                    tile,
                    choices,
                } => {
                    assert!(choices.contains(tile) && rebuilt[tile] == empty);
                    rebuilt[tile] = kind;
                }
                DealStep::Rewind { kind, tile, .. } => {
                    assert_eq!(std::mem::replace(&mut rebuilt[tile], empty), kind);
                    rewinds += 1;
                }
            }
        }
        assert_eq!(&rebuilt, deal.hall.layout());
    }
    assert!(rewinds > 0);
}

#[test]
fn rules_that_cannot_be_met_end_in_an_error_that_names_the_piece() {
    let cases = [
        (r#"Stands("troll", Corner)"#, "troll"),
        (r#"Stands("lich", Corner), Stands("lich", Centre)"#, "lich"),
        (
            r#"Stands("dragon", Centre), Has("dragon", 9, 9, "mine", Beside)"#,
            "mine",
        ),
        (
            r#"Stands("spider", Inner), Avoids("spider", ["spider"], Far)"#,
            "spider",
        ),
        (r#"Has("orb", 2, 2, "lich", Beside)"#, "orb"),
        (r#"OneAQuarter("ooze")"#, "ooze"),
    ];
    for (laws, piece) in cases {
        let dealt = plan_with(laws)
            .and_then(|plan| deal(&Arc::new(plan), &Terms::of(Difficulty::Easy), Seed(1)));
        let message = dealt.err().map(|error| error.to_string());
        assert_eq!(
            message,
            Some(format!("the placement rules leave no room for the {piece}")),
            "{laws}"
        );
    }
}

#[test]
fn a_hopeless_search_is_bounded() {
    let plan =
        plan_with(r#"Stands("dragon", Centre), Has("dragon", 9, 9, "mine", Beside)"#).unwrap();
    let mut rewinds = 0;
    let count = |step| rewinds += u32::from(matches!(step, DealStep::Rewind { .. }));
    assert!(place(&plan, &mut Seed(1).stream("test", 0), count).is_err());
    assert_eq!(rewinds, MAX_REWINDS);
}

#[test]
fn a_board_must_hold_its_roster() {
    let sized = |width, height| {
        let blueprint = Blueprint {
            width,
            height,
            ..blueprint("great")
        };
        ruleset().plan(blueprint).err()
    };
    assert_eq!(sized(10, 10), Some(DealError::NoRoom(kind("imp"))));
    assert_eq!(
        sized(0, 13),
        Some(DealError::Size {
            width: 0,
            height: 13
        })
    );
    assert_eq!(
        sized(13, 13),
        Some(DealError::Size {
            width: 13,
            height: 13
        })
    );
}
