//! Relics, creeds, finds and heroes.

use descent::{Action, Descent, Event, Kind, heroes};
use doors::Stat;
use engine::{AnyGame, Game, Options, Run, Seed};

use super::{in_stage, start};
use crate::support::{edition, game, relics, ruleset};

#[test]
fn the_tables_are_sound_and_as_large_as_promised() {
    assert_eq!(edition(1).check_content(), Ok(Vec::new()));
    let pages = |section| {
        Descent::codex(ruleset(1))
            .iter()
            .filter(|page| page.section == section)
            .count()
    };
    assert!(relics(1).len() >= 30 && pages("Cursed relics") >= 5);
    assert!(pages("Twists") >= 15);
    assert!(pages("Halts") >= 12 + 3);
    let unlockers: Vec<Kind> = heroes(ruleset(1))
        .iter()
        .flat_map(|hero| hero.unlocked_by)
        .copied()
        .collect();
    assert_eq!(unlockers, Kind::ALL);
}

#[test]
fn the_lantern_shines_in_each_game() {
    let with_and_without =
        |kind| ["lantern", ""].map(|relics| in_stage(kind, &[("relics", relics)]));
    let [lit, dark] = with_and_without(Kind::Cards).map(|run| game!(run, Cards).hero.sight);
    assert_eq!(lit, dark + 2);
    let [lit, dark] =
        with_and_without(Kind::Sweeper).map(|run| game!(run, Sweeper).sight.hidden.len());
    assert!(lit < dark);
    let [lit, dark] = with_and_without(Kind::Temple).map(|run| game!(run, Temple).oracle_cost);
    assert_eq!(lit + 1, dark);
    let [run, _] = with_and_without(Kind::Temple);
    assert_eq!(
        run.held("lantern").unwrap().here,
        "-1 mana on the oracle's price."
    );
}

#[test]
fn a_relic_bends_just_the_games_that_it_speaks_of() {
    for kind in Kind::ALL {
        let plain = in_stage(kind, &[]).stage().briefing.modifiers;
        for id in relics(1) {
            let run = in_stage(kind, &[("relics", id)]);
            let relic = run.held(id).unwrap();
            let speaks = relic.effects.iter().any(|(game, _)| *game == kind);
            assert_eq!(!relic.here.is_empty(), speaks, "{id} in {kind}");
            assert!(
                relic.active == speaks || !relic.when.is_empty(),
                "{id} in {kind}"
            );
            assert_eq!(
                run.stage().briefing.modifiers != plain,
                relic.active,
                "{id} in {kind}"
            );
        }
    }
}

#[test]
fn a_condition_is_judged_at_the_door() {
    let acts_at = |health| {
        let mut run = start(1, &[("relics", "thread")]);
        run.cheat("health", health);
        run.enter_stage(Kind::Cards);
        (
            run.held("thread").unwrap().active,
            game!(run, Cards).hero.might > 0,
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
        let mut run = start(1, &[]);
        run.cheat("relic", weapon);
        // A lesser weapon does not replace it.
        run.cheat("relic", "dirk");
        run.enter_stage(kind);
        run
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
    let mut run = start(1, &[("relics", "rivets,pot_lid")]);
    assert!(run.held("iron").is_none());
    let most = run.view().hero.max_health;
    run.cheat("relic", "shackle");
    assert!(run.held("iron").is_some() && run.view().hero.max_health > most);
    assert!(run.game().report().achievements.contains(&"creed"));

    run.cheat("halt", "saint");
    run.play(run.choice("Give her a relic"));
    assert!(run.held("iron").is_none() && run.held("shackle").is_none());
    assert_eq!(run.view().hero.max_health, most);
}

#[test]
fn the_last_match_turns_death_aside_once() {
    let mut run = in_stage(Kind::Crypt, &[("relics", "last_match")]);
    run.cheat("fail", "");
    assert!(
        run.events()
            .iter()
            .any(|event| matches!(event, Event::Revived(_)))
    );
    assert!(run.health() > 0 && run.held("last_match").is_none());
    run.play(Action::Onward);
    run.enter_stage(Kind::Cards);
    run.cheat("fail", "");
    assert!(run.outcome().is_some());
}

#[test]
fn an_omen_lasts_for_one_stage() {
    let mut run = start(1, &[]);
    run.cheat("relic", "blessing");
    run.enter_stage(Kind::Cards);
    assert!(game!(run, Cards).hero.shield > 0);
    run.pass();
    assert!(run.held("blessing").is_none());
}

#[test]
fn each_hero_starts_as_their_card_says() {
    for hero in heroes(ruleset(1)) {
        let view = start(1, &[("hero", hero.badge.id)]).view();
        assert_eq!(view.hero.badge, hero.badge);
        let numbers = format!("{} health, {} gold", view.hero.health, view.hero.gold);
        assert!(hero.start.starts_with(&numbers));
    }
}

#[test]
fn starting_relics_are_read_leniently_and_unknown_ones_are_named() {
    let run = start(1, &[("relics", " Lantern, ,lantern,FANG")]);
    assert_eq!(run.view().relics.len(), 3);
    let error = Run::under(
        edition(1),
        Seed(1),
        &Options::default().with("relics", "hammer"),
    )
    .err();
    assert!(
        error
            .unwrap()
            .to_string()
            .starts_with("unknown relic `hammer`; choose from: lantern")
    );
}

#[test]
fn the_build_is_the_relics_gained_and_still_held() {
    let mut run = start(1, &[("relics", "rivets")]);
    assert_eq!(run.game().report().build, [""; 0]);
    for id in ["mace", "blessing", "millstone", "pot_lid", "lantern"] {
        run.cheat("relic", id);
    }
    run.cheat("halt", "saint");
    run.play(run.choice("Give her a relic"));
    assert!(run.held("iron").is_some());
    let report = run.game().report();
    assert_eq!(report.build, ["relic.millstone", "relic.pot_lid"]);
    assert!(report.met.iter().any(|id| id == "relic.lantern"));
}

#[test]
fn the_codex_tells_each_kind_of_entry_apart() {
    let codex = Descent::codex(ruleset(1));
    let kinds = [
        ("hero.pilgrim", "hero"),
        ("relic.lantern", "relic"),
        ("relic.millstone", "relic"),
        ("relic.dirk", "find"),
        ("relic.iron", "creed"),
        ("twist.siesta", "twist"),
        ("act.cellars", "act"),
        ("boss.whelp", "boss"),
        ("halt.camp", "halt"),
        ("halt.well", "event"),
    ];
    for (id, kind) in kinds {
        let page = codex.iter().find(|page| page.id == id);
        assert_eq!(page.map(|page| page.kind), Some(kind), "{id}");
    }
}

#[test]
fn relics_are_counted_alike_in_play_and_at_the_end() {
    let mut run = start(1, &[("hero", "sexton")]);
    for (relic, count) in [("heartstone", 0), ("lantern", 1), ("mirror", 2)] {
        run.cheat("relic", relic);
        let mut stats = run.game().report().stats.into_iter();
        let stat = stats.find(|stat| stat.id == "relics").unwrap();
        assert_eq!((run.view().relic_count, stat.value), (count, count.into()));
        assert!(run.view().share.contains(&format!("Relics: {count}.")));
    }
}
