//! Relics, creeds, finds and heroes.

use descent::{Action, Descent, Event, Kind, heroes};
use doors::Stat;
use engine::{Game, Options, Run, Seed};

use crate::support::{Trip, game, relics};

#[test]
fn the_tables_are_sound_and_as_large_as_promised() {
    assert_eq!(Descent::check_content(), [""; 0]);
    let pages = |section| {
        Descent::codex()
            .iter()
            .filter(|page| page.section == section)
            .count()
    };
    assert!(relics().len() >= 30 && pages("Cursed relics") >= 5);
    assert!(pages("Twists") >= 15);
    assert!(pages("Halts") >= 12 + 3);
    let unlockers: Vec<Kind> = heroes()
        .iter()
        .flat_map(|hero| hero.unlocked_by)
        .copied()
        .collect();
    assert_eq!(unlockers, Kind::ALL);
}

#[test]
fn the_lantern_shines_in_each_game() {
    let with_and_without =
        |kind| ["lantern", ""].map(|relics| Trip::in_stage(kind, &[("relics", relics)]));
    let [lit, dark] = with_and_without(Kind::Cards).map(|trip| game!(trip, Cards).hero.sight);
    assert_eq!(lit, dark + 2);
    let [lit, dark] =
        with_and_without(Kind::Sweeper).map(|trip| game!(trip, Sweeper).sight.hidden.len());
    assert!(lit < dark);
    let [lit, dark] = with_and_without(Kind::Temple).map(|trip| game!(trip, Temple).oracle_cost);
    assert_eq!(lit + 1, dark);
    let [trip, _] = with_and_without(Kind::Temple);
    assert_eq!(
        trip.held("lantern").unwrap().here,
        "-1 mana on the oracle's price."
    );
}

#[test]
fn a_relic_bends_just_the_games_that_it_speaks_of() {
    for kind in Kind::ALL {
        let plain = Trip::in_stage(kind, &[]).stage().briefing.modifiers;
        for id in relics() {
            let trip = Trip::in_stage(kind, &[("relics", id)]);
            let relic = trip.held(id).unwrap();
            let speaks = relic.effects.iter().any(|(game, _)| *game == kind);
            assert_eq!(!relic.here.is_empty(), speaks, "{id} in {kind}");
            assert!(
                relic.active == speaks || !relic.when.is_empty(),
                "{id} in {kind}"
            );
            assert_eq!(
                trip.stage().briefing.modifiers != plain,
                relic.active,
                "{id} in {kind}"
            );
        }
    }
}

#[test]
fn a_condition_is_judged_at_the_door() {
    let acts_at = |health| {
        let mut trip = Trip::new(1, &[("relics", "thread")]);
        trip.cheat("health", health);
        trip.enter_stage(Kind::Cards);
        (
            trip.held("thread").unwrap().active,
            game!(trip, Cards).hero.might > 0,
        )
    };
    assert_eq!(
        [acts_at("30"), acts_at("10")],
        [(false, false), (true, true)]
    );
}

#[test]
fn a_weapon_is_also_a_card_and_a_bonus_to_the_dice() {
    let armed_in = |kind, weapon| {
        let mut trip = Trip::new(1, &[]);
        trip.cheat("relic", weapon);
        // A lesser weapon does not replace it.
        trip.cheat("relic", "dirk");
        trip.enter_stage(kind);
        trip
    };
    let [dirk, mace] =
        ["dirk", "mace"].map(|weapon| game!(armed_in(Kind::Cards, weapon), Cards).draw.len());
    assert_eq!(mace, dirk + 1);
    let [dirk, mace] =
        ["dirk", "mace"].map(|weapon| game!(armed_in(Kind::Doors, weapon), Doors).hero.stats());
    assert_eq!(mace[Stat::Attack], dirk[Stat::Attack] + 2);
    assert!(armed_in(Kind::Crypt, "mace").held("dirk").is_none());
}

#[test]
fn three_relics_make_a_creed_and_losing_one_breaks_it() {
    let mut trip = Trip::new(1, &[("relics", "rivets,pot_lid")]);
    assert!(trip.held("iron").is_none());
    let most = trip.view().hero.max_health;
    trip.cheat("relic", "shackle");
    assert!(trip.held("iron").is_some() && trip.view().hero.max_health > most);
    assert!(trip.0.game().report().achievements.contains(&"creed"));

    trip.cheat("halt", "saint");
    trip.play(trip.choice("Give her a relic"));
    assert!(trip.held("iron").is_none() && trip.held("shackle").is_none());
    assert_eq!(trip.view().hero.max_health, most);
}

#[test]
fn the_last_match_turns_death_aside_once() {
    let mut trip = Trip::in_stage(Kind::Crypt, &[("relics", "last_match")]);
    trip.cheat("fail", "");
    assert!(
        trip.0
            .events()
            .iter()
            .any(|event| matches!(event, Event::Revived(_)))
    );
    assert!(trip.health() > 0 && trip.held("last_match").is_none());
    trip.play(Action::Onward);
    trip.enter_stage(Kind::Cards);
    trip.cheat("fail", "");
    assert!(trip.0.outcome().is_some());
}

#[test]
fn an_omen_lasts_for_one_stage() {
    let mut trip = Trip::new(1, &[]);
    trip.cheat("relic", "blessing");
    trip.enter_stage(Kind::Cards);
    assert!(game!(trip, Cards).hero.shield > 0);
    trip.pass();
    assert!(trip.held("blessing").is_none());
}

#[test]
fn each_hero_starts_as_their_card_says() {
    for hero in heroes() {
        let view = Trip::new(1, &[("hero", hero.badge.id)]).view();
        assert_eq!(view.hero.badge, hero.badge);
        let numbers = format!("{} health, {} gold", view.hero.health, view.hero.gold);
        assert!(hero.start.starts_with(&numbers));
    }
}

#[test]
fn starting_relics_are_read_leniently_and_unknown_ones_are_named() {
    let trip = Trip::new(1, &[("relics", " Lantern, ,lantern,FANG")]);
    assert_eq!(trip.view().relics.len(), 3);
    let error = Run::<Descent>::new(Seed(1), &Options::default().with("relics", "hammer")).err();
    assert!(
        error
            .unwrap()
            .to_string()
            .starts_with("unknown relic `hammer`; choose from: lantern")
    );
}
