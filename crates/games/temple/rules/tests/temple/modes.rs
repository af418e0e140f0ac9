//! Calm's stars, and custom boards.

use engine::{Game, Options, Progress, Run, Seed, harness};
use temple::controls::sketch::{Misfit, Part, Sketch};
use temple::custom::{self, Fault};
use temple::{Mark, Stars, Temple};

use crate::support::{GAME, chamber, clear_at, play, ruleset};

const BOARD: &str = "ooBoooooBCooAABCooooDDDooooooooooooo";
/// The same, as Temple shows it.
const NORTH_UP: &str = "
    . . . . . .
    . . . D . .
    . C C D . .
    B B B D . .
    . . A . . .
    . . A . . .";

fn calm(length: u32) -> Options {
    Options::default()
        .with("mode", "calm")
        .with("length", &length.to_string())
}

fn fault(options: &Options) -> String {
    Run::<Temple>::new(Seed(0), options)
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn other_modes_keep_the_engine_s_promises() {
    harness::assert_keeps_promises(GAME, &calm(3));
    harness::assert_keeps_promises(
        GAME,
        &Options::default()
            .with("mode", "custom")
            .with("board", BOARD),
    );
}

#[test]
fn calm_offers_every_length_of_the_library_without_lava() {
    let boards: u32 = ruleset().shelves().iter().map(|shelf| shelf.boards).sum();
    assert_eq!(boards, rush::Library::embedded().len());
    for shelf in ruleset().shelves() {
        let run = Run::<Temple>::new(Seed(0), &calm(shelf.length)).unwrap();
        assert_eq!(
            (chamber(run.game()).par, run.deadline()),
            (shelf.length, None)
        );
    }
}

#[test]
fn each_number_on_a_shelf_is_another_board() {
    let shelf = ruleset().shelves()[1];
    let board = |number: u32| {
        let run = Run::<Temple>::new(
            Seed(0),
            &calm(shelf.length).with("number", &number.to_string()),
        )
        .unwrap();
        chamber(run.game()).board
    };
    let distinct: std::collections::BTreeSet<_> = (1..=shelf.boards).map(board).collect();
    assert_eq!(distinct.len() as u32, shelf.boards);
}

#[test]
fn stars_are_kept_and_the_next_run_goes_on_from_them() {
    let mut stars = Stars::default();
    let walk = |stars: &mut Stars, mut options: Options, actions: [&str; 2]| {
        stars.begin(ruleset(), &mut options);
        let mut run = Run::<Temple>::new(Seed(0), &options).unwrap();
        for asked in actions {
            play(&mut run, asked);
            clear_at(&mut run, 0);
        }
        stars.settle(run.game(), &run.game().resign());
    };
    let marks = |stars: &Stars| [1, 2, 3, 4].map(|number| stars.mark(5, number));
    let (star, cleared) = (Some(Mark::Star), Some(Mark::Cleared));

    walk(&mut stars, calm(5), ["", "o"]);
    assert_eq!(marks(&stars), [star, cleared, None, None]);
    walk(&mut stars, calm(5), ["o", ""]);
    assert_eq!(marks(&stars), [star, cleared, cleared, star]);
    walk(&mut stars, calm(5).with("number", "1"), ["o", ""]);
    assert_eq!(marks(&stars), [star, star, cleared, star]);
    assert_eq!((stars.total(), stars.at_length(6)), (3, 0));
}

#[test]
fn a_bad_length_or_number_names_the_choices() {
    assert!(fault(&calm(99)).starts_with("unknown length `99`; choose from: 2, 3, 4"));
    assert!(fault(&calm(4).with("number", "0")).contains("boards of length 4 are numbered 1 to"));
}

#[test]
fn a_board_reads_the_same_however_it_is_pasted() {
    let clean = custom::judge(BOARD).unwrap();
    assert_eq!(clean.par, 4);
    for text in [
        format!("\u{feff}  {BOARD}\r\n\r\n"),
        format!("04 {BOARD} 123"),
        format!("# mine\n{}\n{}", &BOARD[..20], &BOARD[20..]),
        BOARD.replace('o', "."),
        BOARD.to_lowercase(),
        BOARD.to_uppercase(),
        format!("{:#}", clean.board).replace('\n', "\r\n"),
        format!("\u{200e}{}\u{200b}{}\u{1a}", &BOARD[..9], &BOARD[9..]),
        NORTH_UP.to_owned(),
    ] {
        assert_eq!(custom::judge(&text), Ok(clean), "{text:?}");
    }
}

#[test]
fn an_invalid_board_says_what_is_wrong() {
    for (board, why) in [
        ("", "there is no board"),
        (&BOARD[1..], "36 cells, not 35"),
        (&BOARD.replace('A', "o"), "A is missing"),
        (&BOARD.replacen('C', "o", 1), "piece C has only one cell"),
        (&BOARD.replace('D', "C"), "piece C is bent"),
        (&BOARD.replacen('o', "?", 1), "unknown character '?'"),
        (
            "ooooooooooooAAoooooooooooooooooooooo",
            "nothing stands between",
        ),
        ("ooooooooooooAAoxoooooooooooooooooooo", "no moves can free"),
    ] {
        let told = fault(
            &Options::default()
                .with("mode", "custom")
                .with("board", board),
        );
        assert!(told.contains(why), "{told}");
    }
    assert_eq!(custom::judge(&"o".repeat(1_000_000)), Err(Fault::TooLong));
}

#[test]
fn the_builder_fits_parts_in_and_never_breaks_the_board() {
    let beam = Part::Stone {
        length: 3,
        upright: false,
    };
    let mut sketch = Sketch::default();
    sketch.tap(beam, 5, 0).unwrap();
    sketch.tap(Part::Pillar, 0, 0).unwrap();
    assert_eq!(sketch.tap(beam, 1, 0), Err(Misfit::NoRoom));
    assert_eq!(sketch.tap(Part::Sarcophagus, 3, 3), Err(Misfit::OffTheLane));
    sketch.tap(Part::Sarcophagus, 2, 3).unwrap();
    sketch.tap(beam, 1, 1).unwrap();
    sketch.tap(beam, 4, 0).unwrap();
    assert_eq!(sketch.tap(Part::Pillar, 2, 3), Err(Misfit::NoRoom));
    let drawn = "x . . . . .\n. C C C . .\n. . . . . .\n. . A . . .\n. . A . . .\n. . . . . .\n";
    assert_eq!(sketch, Sketch::from(&custom::read(drawn).unwrap()));
    assert_eq!(custom::judge(drawn).unwrap().par, 2);
}
