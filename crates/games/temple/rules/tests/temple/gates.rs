//! The two gates, and the gems behind them.

use engine::harness::{assert_redaction_keeps_the_view, watch_bot};
use engine::{Game, Options, Run, Seed};
use rush::Solver;
use temple::{Action, Event, Lava, Sign, Temple};

use crate::support::{
    FIRST, SECOND, at_gates, behind_gate, chamber, cheat, clear_at, climb, last_clear, play,
    refusal, slides_of,
};

fn signs(run: &Run<Temple>) -> Vec<Sign> {
    run.game().view().gates().unwrap().to_vec()
}

/// A hard chamber with a gem in it, and the solver's number for the gem's cell.
fn with_gem(seed: u64) -> Option<(Run<Temple>, u8)> {
    let run = behind_gate(seed, 5, "hard");
    let gem = chamber(run.game()).gem?;
    Some((run, gem.x * 6 + 5 - gem.y))
}

#[test]
fn a_cleared_chamber_opens_onto_two_and_the_lava_waits() {
    let mut run = climb(1);
    let gained = clear_at(&mut run, 4_000).gained;
    let lead = 60_000 - 4_000 + gained;
    assert_eq!(run.game().view().lava, Lava::Held { lead });
    let gates = [0, 1].map(|gate| Action::Enter { gate });
    assert_eq!((run.game().actions(), run.deadline()), (gates.into(), None));
    assert_eq!(
        refusal(&mut run, Action::Enter { gate: 2 }),
        "There is no such gate."
    );

    run.play(900_000, gates[1]).unwrap();
    assert_eq!(run.deadline(), Some(900_000 + lead));
    assert_eq!(
        refusal(&mut run, gates[0]),
        "That can only be done at the gates."
    );
}

#[test]
fn the_hard_gate_is_longer_and_pays_more() {
    for seed in 0..6 {
        for number in 2..=24 {
            let [quick, hard] = &signs(&at_gates(seed, number))[..] else {
                panic!("chamber {number} has no two gates")
            };
            assert!(hard.par > quick.par, "seed {seed}, chamber {number}");
            assert!(hard.reward.time >= quick.reward.time && hard.reward.mana > quick.reward.mana);
        }
    }
}

#[test]
fn what_a_sign_shows_is_what_lies_behind_it_and_what_is_paid() {
    let (mut clears, mut gems, mut with_tools) = (0, 0, 0);
    for (seed, bot) in (0..12).zip(["careful", "aimless", "casual", "random"].iter().cycle()) {
        let mut taken: Option<(Sign, u32)> = None;
        watch_bot(climb(seed), bot, 320, |before, action, events, after| {
            if let Action::Enter { gate } = *action {
                let signs = before.view().gates().unwrap().to_vec();
                let (sign, room) = (signs[usize::from(gate)].clone(), chamber(after));
                assert_eq!(Solver::new().fewest_moves(&room.board), Some(sign.par));
                assert_eq!(sign.stones.len(), room.board.specials().count());
                assert_eq!(usize::from(sign.pillars), room.pillars.len());
                assert_eq!(sign.gem, room.gem.map(|gem| gem.offer));
                taken = Some((sign, signs[0].reward.time));
            }
            for event in events {
                let (Event::Cleared(clear), Some((sign, quick_time))) = (event, &taken) else {
                    continue;
                };
                clears += 1;
                if clear.with_tool {
                    with_tools += 1;
                    assert_eq!(
                        (clear.gained, clear.mana, clear.tool),
                        (*quick_time, 0, None)
                    );
                    continue;
                }
                let gem = sign.gem.filter(|_| clear.gem).map_or(0, |gem| gem.mana);
                gems += u32::from(clear.gem);
                let bonus = clear.mana - sign.reward.mana - gem;
                assert!(bonus <= 2 * u32::from(clear.efficient));
                assert_eq!(
                    (clear.gained, clear.tool),
                    (sign.reward.time, sign.reward.tool)
                );
            }
        });
    }
    assert!(
        clears > 100 && gems > 0 && with_tools > 0,
        "{clears} {gems} {with_tools}"
    );
}

#[test]
fn a_redacted_run_looks_the_same_in_either_edition() {
    for edition in [FIRST, SECOND] {
        for bot in ["careful", "random"] {
            let run = Run::under(edition, Seed(5), &Options::default()).unwrap();
            watch_bot(run, bot, 150, |_, _, _, after| {
                assert_redaction_keeps_the_view(after)
            });
        }
    }
}

#[test]
fn a_redacted_run_does_not_tell_what_is_behind_a_gate() {
    let behind = |game: &Temple| {
        let mut game = game.clone();
        game.apply(0, Action::Enter { gate: 0 }, &mut Vec::new())
            .unwrap();
        chamber(&game).board
    };
    let (one, other) = (at_gates(1, 11), at_gates(2, 11));
    assert_ne!(behind(one.game()), behind(other.game()));
    assert_eq!(
        behind(&one.game().redacted()),
        behind(&other.game().redacted())
    );
}

#[test]
fn only_the_echo_of_the_chamber_that_was_played_is_called_one() {
    let mut echoes = 0;
    for seed in 0..8 {
        let mut run = behind_gate(seed, 8, "hard");
        let played = chamber(run.game()).board;
        cheat(&mut run, "clear", "");
        let signs = signs(&run);
        assert!(!signs[0].variation);
        if signs[1].variation {
            echoes += 1;
            play(&mut run, "hard");
            assert!(rush::Cluster::explore(&played).contains(&chamber(run.game()).board));
        }
    }
    assert!(echoes > 0);
}

#[test]
fn a_gem_takes_the_moves_that_it_shows_and_still_earns_a_star() {
    let chambers: Vec<_> = (0..12).filter_map(with_gem).collect();
    assert!(chambers.len() >= 4);
    for (mut run, cell) in chambers {
        let room = chamber(run.game());
        let (offer, reward) = (room.gem.unwrap().offer, room.reward.unwrap());
        assert!(!clear_at(&mut run.clone(), 0).gem);

        let plan = Solver::new().solve_uncovering(&room.board, cell).unwrap();
        for slide in slides_of(room.board, &plan) {
            run.play(0, slide).unwrap();
        }
        let clear = last_clear(&run);
        assert!(clear.gem && clear.perfect);
        assert_eq!(clear.moves, room.par + offer.extra_moves);
        assert_eq!(clear.mana, reward.mana + offer.mana + 1);
    }
}

#[test]
fn a_gem_is_not_had_for_nothing_by_an_undo_or_by_sliding_back() {
    let (mut run, cell) = (0..12).find_map(with_gem).unwrap();
    let board = chamber(run.game()).board;
    let plan = Solver::new().solve_uncovering(&board, cell).unwrap();
    for slide in slides_of(board, &plan) {
        run.play(0, slide).unwrap();
        if run.events().contains(&Event::FoundGem) {
            break;
        }
    }
    let (mut undone, moves) = (run.clone(), chamber(run.game()).moves);
    play(&mut undone, "u");
    assert!(!chamber(undone.game()).gem.unwrap().is_in_hand);

    let Event::Undid(back) = undone.events()[0] else {
        panic!("nothing was undone")
    };
    run.play(0, Action::Slide(back)).unwrap();
    let room = chamber(run.game());
    assert_eq!(
        (room.gem.unwrap().is_in_hand, room.moves),
        (true, moves + 1)
    );
}

#[test]
fn mana_beyond_24_drives_the_lava_back() {
    let mut run = behind_gate(1, 15, "hard");
    cheat(&mut run, "mana", "23");
    let before = run.game().view().lava.lead(0).unwrap();
    let clear = clear_at(&mut run, 0);
    let view = run.game().view();
    assert!(clear.mana > 1 && view.mana == 24);
    let spilt = 2_000 * (clear.mana - 1);
    assert_eq!(view.lava.lead(0), Some(before + clear.gained + spilt));
}

#[test]
fn a_run_is_won_and_timed_at_chamber_24() {
    let mut run = behind_gate(1, 18, "quick");
    clear_at(&mut run, 1_000);
    assert!(run.game().view().shop().is_some());
    assert_eq!(
        (run.game().resign().won, run.game().won_at()),
        (false, None)
    );

    assert!(refusal(&mut run, Action::WalkFree).contains("no way to the daylight"));

    cheat(&mut run, "jump", "24");
    play(&mut run, "quick");
    clear_at(&mut run, 7_000);
    assert!(run.events().contains(&Event::Won));
    let mut freed = run.clone();
    freed.play(9_000, Action::WalkFree).unwrap();
    assert_eq!(
        freed.outcome().unwrap().result(),
        run.game().resign().result()
    );

    run.play(60_000, Action::Leave).unwrap();
    play(&mut run, "quick");
    clear_at(&mut run, 70_000);
    assert_eq!(
        (run.game().resign().won, run.game().won_at()),
        (true, Some(7_000))
    );
}
