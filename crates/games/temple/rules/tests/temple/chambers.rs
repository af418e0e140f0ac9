//! Sliding, undoing and the oracle.

use engine::Game;
use rush::Solver;
use temple::{Action, Clear, Event, Slide, Way};

use crate::support::{chamber, cheat, custom, endless, last_clear, play, refusal, typed};

/// Par 4: `C` and the pillar hold `B` in the lane.
const HALL: &str = "
    . . . . C .
    x B B B C .
    . . . . . .
    . . D D . .
    . . A . . .
    . . A . . .";

#[test]
fn a_chamber_is_shown_with_its_gate_to_the_north() {
    let run = custom(HALL);
    let drawn = "\
Chamber 1 of 1   Score 0
+---- ^ ------+
| . . . . C . |
| x B B B C . |
| . . . . . . |
| . . D D . . |
| . . A . . . |
| . . A . . . |
+-------------+
Moves 0, par 4";
    assert_eq!(run.game().view().to_string(), drawn);
    let upright = *chamber(run.game()).stone('C').unwrap();
    assert_eq!((upright.x, upright.y, upright.upright), (4, 0, true));
    assert_eq!((upright.room_before, upright.room_after), (0, 4));
}

#[test]
fn the_sarcophagus_leaves_by_itself_and_that_counts_as_a_move() {
    let mut run = custom(HALL);
    play(&mut run, "dw2 cs2 be2");
    let clear = Clear {
        moves: 4,
        par: 4,
        efficient: true,
        perfect: true,
        gem: false,
        hard: false,
        with_tool: false,
        mana: 0,
        points: 230,
        gained: 0,
        tool: None,
    };
    let slide = Slide {
        stone: 'B',
        way: Way::East,
        cells: 2,
    };
    assert_eq!(
        run.events(),
        [Event::Slid(slide), Event::Cleared(clear), Event::Escaped]
    );
    assert!(run.outcome().unwrap().won);
}

#[test]
fn an_impossible_move_says_why_and_changes_nothing() {
    let mut run = custom(HALL);
    for (action, why) in [
        ("be1", "Something is in the way."),
        ("bw1", "Something is in the way."),
        ("cs9", "Something is in the way."),
        ("bn1", "A stone slides only along its length."),
        ("de0", "A slide is at least one cell long."),
        ("ze1", "There is no stone Z here."),
        ("u", "Nothing has been moved yet."),
        ("r", "Nothing has been moved yet."),
    ] {
        let action = typed(&run, action);
        assert_eq!(refusal(&mut run, action), why);
    }
    assert_eq!(
        refusal(&mut run, Action::Leave),
        "That can only be done in the shop."
    );
}

#[test]
fn slides_of_one_stone_in_a_row_are_one_move() {
    let mut run = custom(HALL);
    play(&mut run, "cs1 cs1 cs1");
    assert_eq!(chamber(run.game()).moves, 1);
    play(&mut run, "cn3");
    assert_eq!(chamber(run.game()), chamber(custom(HALL).game()));
}

#[test]
fn undo_and_restart_give_moves_back() {
    let mut run = custom(HALL);
    play(&mut run, "dw1");
    let after_one = chamber(run.game());
    play(&mut run, "cs1 cs2 u");
    assert_eq!(chamber(run.game()), after_one);
    play(&mut run, "cs1 r dw2 cs2 be2");
    assert!(last_clear(&run).perfect);
}

#[test]
fn a_quarter_over_par_is_efficient_and_more_is_not() {
    let mut near = custom(HALL);
    play(&mut near, "cs1 dw2 cs1 be2");
    let clear = last_clear(&near);
    assert_eq!(
        (clear.moves, clear.efficient, clear.perfect, clear.points),
        (5, true, false, 214)
    );

    let mut far = custom(HALL);
    play(&mut far, "cs1 dw1 cs1 dw1 be2");
    let clear = last_clear(&far);
    assert_eq!(
        (clear.moves, clear.efficient, clear.points),
        (6, false, 153)
    );
}

#[test]
fn the_oracle_gives_its_reason_and_a_restart_does_not_hide_it() {
    let mut run = custom(HALL);
    play(&mut run, "o");
    let told =
        "The oracle says: slide stone C south by 2, to make room for stone B. 4 moves to go.";
    assert_eq!(run.events()[0].to_string(), told);
    assert_eq!(
        refusal(&mut run, Action::Oracle),
        "The oracle has already spoken."
    );

    play(&mut run, "cs1");
    assert_eq!(chamber(run.game()).hint.unwrap().slide.cells, 1);
    play(&mut run, "r dw2 cs2 be2");
    assert!(!last_clear(&run).efficient);
    assert!(run.game().report().assisted);
}

#[test]
fn the_oracle_is_right_from_wherever_the_player_has_wandered() {
    let mut solver = Solver::new();
    for seed in 0..12 {
        let mut run = endless(seed);
        cheat(&mut run, "jump", "22");
        let mut stream = run.seed().stream("wander", 0);
        for _ in 0..8 {
            let slides: Vec<_> = run
                .game()
                .actions()
                .into_iter()
                .filter(|action| matches!(action, Action::Slide(_)))
                .collect();
            run.play(0, *stream.pick(&slides).unwrap()).unwrap();
        }
        let board = chamber(run.game()).board;
        let (mut led, mut answers) = (custom(&board.to_string()), 0);
        while led.outcome().is_none() {
            play(&mut led, "o");
            let hint = chamber(led.game()).hint.unwrap();
            led.play(0, Action::Slide(hint.slide)).unwrap();
            answers += 1;
        }
        assert_eq!(Some(answers + 1), solver.fewest_moves(&board));
    }
}
