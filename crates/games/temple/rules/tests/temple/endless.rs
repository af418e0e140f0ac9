//! The lava, mana and the shop of the first edition.

use engine::record::Log;
use engine::{AnyGame, Game, Move, RecordError, Refused};
use temple::{Action, Event, Fortune, Lava, Room};

use crate::support::{FIRST, chamber, cheat, clear_at, endless, in_shop, play, refusal, solution};

#[test]
fn the_lava_ends_the_run_exactly_when_it_arrives() {
    let mut run = endless(1);
    assert_eq!(run.deadline(), Some(50_000));
    assert!(!run.pass_time(49_999));
    assert!(run.pass_time(50_000));
    assert_eq!(run.events(), [Event::Caught]);
    let outcome = run.outcome().unwrap();
    assert_eq!(
        (outcome.won, outcome.cause.as_str()),
        (false, "caught by the lava")
    );
}

#[test]
fn undo_and_restart_cost_no_mana_and_win_no_time() {
    let mut run = endless(1);
    cheat(&mut run, "jump", "13");
    let first = solution(run.game())[0];
    for (at, action) in [
        (0, first),
        (9_000, Action::Undo),
        (10_000, first),
        (20_000, Action::Restart),
    ] {
        run.play(at, action).unwrap();
    }
    assert_eq!((run.deadline(), run.game().view().mana), (Some(50_000), 3));
}

#[test]
fn every_clear_gains_ground_but_less_with_a_long_lead() {
    let mut run = endless(2);
    for _ in 0..23 {
        let before = run.deadline().unwrap();
        let clear = clear_at(&mut run, 0);
        assert!(clear.gained >= 2_000);
        assert_eq!(run.deadline(), Some(before + clear.gained));
    }
    let gained_with = |lead| {
        let mut run = endless(2);
        cheat(&mut run, "lead", lead);
        clear_at(&mut run, 0).gained
    };
    assert_eq!(gained_with("120"), gained_with("30") / 2);
}

#[test]
fn a_move_after_the_lava_or_before_the_last_is_refused() {
    let mut run = endless(1);
    let slide = solution(run.game())[0];
    assert_eq!(
        run.play(50_000, slide),
        Err(Refused::Late { deadline: 50_000 })
    );
    run.play(5_000, Action::Oracle).unwrap();
    assert_eq!(
        run.play(4_999, slide),
        Err(Refused::Backwards { now: 5_000 })
    );

    for time in [4_999, 50_001] {
        let mut log = Log::default();
        log.push(5_000, &Move::Play(Action::Oracle).encode());
        log.push(time, &Move::Play(slide).encode());
        let forged = engine::Record {
            log,
            ..run.record()
        };
        let resumed = FIRST.resume(&forged);
        assert!(matches!(
            resumed,
            Err(RecordError::Illegal { number: 2, .. })
        ));
    }
}

#[test]
fn mana_is_paid_by_par_and_stops_at_24() {
    let mut run = endless(3);
    assert_eq!(run.game().view().mana, 3);
    for (number, paid) in [("2", 2), ("8", 3), ("24", 4)] {
        cheat(&mut run, "jump", number);
        assert_eq!(clear_at(&mut run, 0).mana, paid);
    }
    run.play(0, Action::Leave).unwrap();
    for (held, after) in [("23", 24), ("40", 40)] {
        cheat(&mut run, "mana", held);
        clear_at(&mut run, 0);
        assert_eq!(run.game().view().mana, after);
    }
}

#[test]
fn the_oracle_costs_three_and_the_bonus() {
    let mut run = endless(1);
    play(&mut run, "o");
    assert_eq!(run.game().view().mana, 0);
    assert_eq!(clear_at(&mut run, 0).mana, 1);
    assert_eq!(
        refusal(&mut run, Action::Oracle),
        "The oracle asks 3 mana, and you have 1."
    );
    assert!(!run.game().report().assisted);
}

#[test]
fn the_shop_holds_the_lava_and_wins_the_run() {
    let mut run = endless(4);
    for _ in 0..24 {
        assert!(!run.game().resign().won);
        clear_at(&mut run, 1_000);
    }
    let Lava::Held { lead } = run.game().view().lava else {
        panic!("the lava is not held")
    };
    assert_eq!(run.deadline(), None);
    assert_eq!(run.game().view().wing.id, "sand");
    assert!(run.game().report().achievements.contains(&"window_shopper"));

    run.play(3_600_000, Action::Leave).unwrap();
    assert_eq!(run.deadline(), Some(3_600_000 + lead));
    assert_eq!(run.game().view().wing.id, "jade");
    assert!(chamber(run.game()).board.filled_cells() < 18);
    run.pass_time(u32::MAX);
    assert!(run.outcome().unwrap().won);
    assert_eq!(run.game().won_at(), Some(1_000));
}

#[test]
fn there_is_one_bet_to_a_shop_and_it_needs_a_stake() {
    assert_eq!(
        refusal(&mut in_shop(1, 0), Action::Bet { vase: 0 }),
        "You have no mana to bet."
    );
    let mut run = in_shop(1, 10);
    assert_eq!(
        refusal(&mut run, Action::Bet { vase: 3 }),
        "There is no such vase."
    );
    assert_eq!(
        refusal(&mut run, Action::Oracle),
        "That can only be done in a chamber."
    );
    run.play(0, Action::Bet { vase: 0 }).unwrap();
    assert_eq!(
        refusal(&mut run, Action::Bet { vase: 1 }),
        "It is one vase to a customer."
    );
}

#[test]
fn vases_pay_as_their_odds_say() {
    const SHOPS: u32 = 400;
    let shops: Vec<_> = (0..SHOPS).map(|seed| in_shop(seed.into(), 20)).collect();
    let Room::Shop(shop) = shops[0].game().view().room else {
        panic!("this is not the shop")
    };
    for (index, vase) in (0..).zip(shop.vases) {
        let mut counts = [0; 3];
        for mut run in shops.iter().cloned() {
            run.play(0, Action::Bet { vase: index }).unwrap();
            let [Event::Smashed(wager)] = run.events() else {
                panic!("no vase was smashed")
            };
            let times = [Fortune::Lost, Fortune::Returned, Fortune::Doubled]
                .iter()
                .position(|it| *it == wager.fortune);
            assert_eq!(run.game().view().mana as usize, 20 * times.unwrap());
            counts[times.unwrap()] += 1;
        }
        for (count, shown) in counts
            .into_iter()
            .zip([vase.loses, vase.returns, vase.doubles])
        {
            assert!(
                (count * 100 / SHOPS).abs_diff(shown) <= 7,
                "{}: {counts:?}",
                vase.id
            );
        }
    }
}

#[test]
fn a_revived_run_plays_on_from_any_later_time() {
    let mut run = endless(1);
    run.pass_time(60_000);
    cheat(&mut run, "revive", "");
    assert!(run.outcome().is_none());
    run.play(500_000, Action::Oracle).unwrap();
    assert_eq!(run.deadline(), Some(550_000));
}
