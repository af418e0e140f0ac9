//! Holding relics, and using them by hand.

use std::collections::BTreeSet;

use descent::{Action, Descent, Event, HaltKind, Kind, heroes};
use engine::{AnyGame, Game, Options, Ranks, Run, Seed};

use crate::support::{DebugRun, NEWEST, edition, game, relics, ruleset};

/// With the Pilgrim's Powder Keg, six.
const FIVE_MORE: &str = "leech,rivets,magpie,ember,slippers";

fn held_ids(run: &DebugRun) -> Vec<&'static str> {
    let relics = run.view().relics.into_iter();
    relics.map(|relic| relic.badge.id).collect()
}

/// Buys the merchant's first relic of one sort, and leaves.
fn having_bought(outfit: &str, by_hand: bool) -> (DebugRun, &'static str) {
    for seed in 0.. {
        let mut run = DebugRun::at_halt("merchant", seed, &[("relics", outfit)]);
        run.cheat("gold", "");
        let ware = run.halt().choices.remove(0);
        let relic = ware.relic.unwrap();
        if relic.by_hand == by_hand {
            assert!(ware.text.ends_with("leave a relic behind."));
            run.play(Action::Choose(0));
            run.play(Action::Onward);
            return (run, relic.badge.id);
        }
    }
    unreachable!()
}

#[test]
fn the_tables_are_sound_and_as_large_as_promised() {
    assert_eq!(edition(NEWEST).check_content(), Ok(Vec::new()));
    let codex = Descent::codex(ruleset(NEWEST));
    let count = |kind| codex.iter().filter(|page| page.kind == kind).count();
    assert!(count("relic") >= 40 && count("twist") >= 12 && count("event") >= 36);
    let kinds: BTreeSet<_> = codex.iter().map(|page| page.kind).collect();
    assert_eq!(
        kinds,
        [
            "hero",
            "relic",
            "twist",
            "event",
            "boss",
            "lock",
            "challenge"
        ]
        .into()
    );
}

#[test]
fn every_relic_is_one_sentence_that_holds_in_three_games_or_more() {
    for id in relics(NEWEST) {
        let relic = DebugRun::new(1, &[("relics", id)]).held(id).unwrap();
        assert_eq!(relic.rule.find('.'), Some(relic.rule.len() - 1), "{id}");
        assert!(relic.games.len() >= 3, "{id}");
    }
}

#[test]
fn a_word_that_relics_share_is_explained_on_offer_and_in_each_games_own_terms() {
    let words = ["round", "flawless", "feat", "ward", "stall"];
    let has = |text: &str, word: &str| {
        text.to_lowercase()
            .split(' ')
            .any(|one| one.starts_with(word))
    };
    for game in Kind::ALL {
        let run = DebugRun::in_stage(game, &[]);
        for id in relics(NEWEST) {
            let mut run = run.clone();
            run.cheat("relic", id);
            let relic = run.held(id).unwrap();
            // A curse's catch names what other relics cannot do.
            let deed = relic.rule.split(", but no relic").next().unwrap();
            for word in words.into_iter().filter(|word| has(deed, word)) {
                assert!(has(&relic.gloss, word), "{id}: {word}");
                let is_told = has(relic.here, word) || !relic.games.contains(&game);
                assert!(is_told, "{id}: {word} in {game}");
            }
        }
    }
}

#[test]
fn a_seventh_relic_means_leaving_one_which_may_be_the_new_one() {
    let (run, new) = having_bought(FIVE_MORE, false);
    let (old, halt) = (held_ids(&run), run.halt());
    assert_eq!((halt.kind, halt.choices.len()), (HaltKind::Overload, 7));
    assert_eq!(run.clone().refusal(Action::Onward), "Choose first.");

    let [swapped, unchanged] = [1, 6].map(|index| {
        let mut run = run.clone();
        run.play(Action::Choose(index));
        assert_eq!(run.view().relic_count, 6);
        held_ids(&run)
    });
    assert!(swapped.contains(&new) && !swapped.contains(&old[1]));
    assert_eq!(unchanged, old);
}

#[test]
fn a_third_relic_for_the_hands_means_leaving_one_of_those() {
    let (mut run, new) = having_bought("leech,lantern", true);
    let choices = run.halt().choices.into_iter();
    let offered: Vec<_> = choices
        .map(|choice| choice.relic.unwrap().badge.id)
        .collect();
    assert_eq!(offered, ["powder_keg", "lantern", new]);
    run.play(Action::Choose(0));
    assert_eq!((run.hand("lantern").slot, run.hand(new).slot), (0, 1));
}

#[test]
fn the_powder_keg_and_the_lantern_work_once_in_each_stage_of_each_game() {
    for kind in Kind::ALL {
        let mut run = DebugRun::new(2, &[("relics", "lantern")]);
        for _ in 0..2 {
            run.enter_stage(kind);
            for (id, name) in [("lantern", "Lantern"), ("powder_keg", "Powder Keg")] {
                run.ready(id);
                let before = serde_json::json!(run.stage().game);
                run.play(run.use_of(id));
                assert_ne!(
                    serde_json::json!(run.stage().game),
                    before,
                    "{id} in {kind}"
                );
                let refusal = run.refusal(run.use_of(id));
                assert_eq!(refusal, format!("{name} has no use left in this stage."));
            }
            run.pass();
        }
    }
}

#[test]
fn a_relic_that_cannot_act_is_refused_unspent_with_the_reason() {
    let cases = [
        ("watch", Kind::Doors, "Slow Watch can do nothing in Doors."),
        ("flask", Kind::Crypt, "You are at full health."),
        ("obol", Kind::Cards, "You need 10 more gold."),
        ("pot_lid", Kind::Temple, "Pot Lid is not ready yet."),
    ];
    for (id, kind, reason) in cases {
        let mut run = DebugRun::in_stage(kind, &[("relics", id)]);
        assert_eq!(run.hand(id).refusal.as_deref(), Some(reason));
        assert_eq!(run.refusal(run.use_of(id)), reason);
    }

    let mut run = DebugRun::new(1, &[]);
    let [keg, nothing] = [0, 1].map(|slot| Action::Use { slot, target: 9999 });
    assert_eq!(
        run.refusal(keg.clone()),
        "Powder Keg can be used only in a stage."
    );
    run.enter_stage(Kind::Crypt);
    assert_eq!(run.refusal(keg), "Powder Keg cannot act on that.");
    assert_eq!(
        run.refusal(nothing),
        "You have no relic to use in that hand."
    );
    assert_eq!(run.hand("powder_keg").uses, 1);
}

#[test]
fn no_relic_destroys_a_boss() {
    let mut runs = (0..).map(|seed| {
        let mut run = DebugRun::new(seed, &[("relics", "hungry_knife")]);
        run.cheat("guardian", "");
        run.play(Action::Enter(0));
        run
    });
    let mut run = runs.find(|run| run.stage().kind == Kind::Crypt).unwrap();
    let mut bot = run.bot("careful");
    let mut saw_the_boss = false;
    while !run.has_just_ended_a_stage() {
        let enemies = game!(run, Crypt).enemies;
        for boss in enemies.iter().filter(|enemy| enemy.kind.is_boss()) {
            saw_the_boss = true;
            let mut tried = run.clone();
            tried.cheat("relic", "seal");
            tried.cheat("gold", "");
            assert!(
                tried
                    .hand("seal")
                    .targets
                    .iter()
                    .all(|target| target.id != boss.id)
            );
        }
        run.step(&mut *bot);
    }
    assert!(saw_the_boss);
}

#[test]
fn three_relics_make_a_creed_and_losing_one_breaks_it() {
    let mut run = DebugRun::new(1, &[("relics", "rivets,pot_lid")]);
    assert!(run.held("iron").is_none());
    run.cheat("relic", "kettle");
    assert!(run.held("iron").is_some() && run.view().relic_count == 4);
    assert_eq!(run.game().report().build, ["relic.kettle"]);

    run.cheat("halt", "saint");
    run.play(run.choice("Give her a relic"));
    assert!(run.held("iron").is_none() && run.held("kettle").is_none());
    assert_eq!(run.game().report().build, [""; 0]);
}

#[test]
fn the_last_match_turns_death_aside_once() {
    let mut run = DebugRun::in_stage(Kind::Crypt, &[("relics", "last_match")]);
    run.cheat("fail", "");
    assert!(
        run.events()
            .iter()
            .any(|event| matches!(event, Event::Revived(_)))
    );
    assert_eq!(run.health(), run.view().hero.max_health.div_ceil(4));
    run.enter_stage(Kind::Cards);
    run.cheat("fail", "");
    assert!(run.outcome().is_some());
}

#[test]
fn each_hero_starts_as_their_card_says_and_they_rank_together() {
    for hero in heroes(ruleset(NEWEST)) {
        let view = DebugRun::new(1, &[("hero", hero.badge.id)]).view();
        assert_eq!(view.hero.badge, hero.badge);
        let numbers = format!("{} health, {} gold", view.hero.health, view.hero.gold);
        assert!(hero.start.starts_with(&numbers));
    }
    let option = edition(NEWEST).spec().hero_option().unwrap();
    assert!(matches!(option.ranks, Ranks::Together));
}

#[test]
fn a_start_with_more_relics_than_can_be_held_is_an_error() {
    for ids in ["lantern,flask,watch", &format!("{FIVE_MORE},crow,drum")] {
        let options = Options::default().with("relics", ids);
        let error = Run::<Descent>::new(Seed(1), &options).err().unwrap();
        assert!(
            error
                .to_string()
                .contains("holds 6 relics, and uses at most 2 by hand")
        );
    }
}
