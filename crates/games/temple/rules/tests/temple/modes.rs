//! Calm's stars, and custom boards.

use engine::{Game, Options, Progress, Run, Seed, harness};
use temple::controls::sketch::{Misfit, Part, Sketch};
use temple::custom::{self, Fault, Playable};
use temple::{Mark, Stars, Temple};

use crate::support::{FIRST, SECOND, chamber, clear_at, play, ruleset, with_board};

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

fn judge(text: &str) -> Result<Playable, Fault> {
    custom::judge(ruleset(), text)
}

fn fault(options: &Options) -> String {
    Run::under(FIRST, Seed(0), options)
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn other_modes_keep_the_engine_s_promises() {
    harness::assert_keeps_promises(FIRST, &calm(3));
    harness::assert_keeps_promises(
        SECOND,
        &with_board("ooooooooooBoAAooBooooCCooooooooooooo ratchet=B+,C-"),
    );
}

#[test]
fn the_path_teaches_each_stone_alone_before_it_mixes_them() {
    let mut stars = Stars::default();
    let (mut taught, mut boards, mut mixed) = (Vec::new(), 0, 0);
    while boards < 60 {
        let mut options = Options::default().with("mode", "calm");
        stars.begin(SECOND.ruleset(), &mut options);
        let mut run = Run::under(SECOND, Seed(0), &options).unwrap();
        while run.outcome().is_none() {
            let room = chamber(run.game());
            let specials: Vec<_> = room.board.specials().collect();
            if let Some(new) = specials.iter().find(|special| !taught.contains(*special)) {
                assert!(specials.len() == 1 && room.par <= 3, "{}", room.board);
                taught.push(*new);
            }
            mixed += u32::from(specials.len() > 1);
            boards += 1;
            assert_eq!(run.game().view().shelf_number, Some(boards));
            clear_at(&mut run, 0);
            stars.keep_earnings(run.game());
            assert_eq!(stars.total(), boards as usize);
        }
        assert_eq!(
            run.game().report().achievements.contains(&"path_s_end"),
            boards == 60
        );
    }
    assert!(taught.len() == 4 && mixed >= 12);
}

#[test]
fn a_custom_board_is_practice_however_it_is_asked_for() {
    let is_practice =
        |options: Options| Temple::is_practice(&options.resolve(SECOND.spec()).unwrap());
    assert!(is_practice(Options::default().with("board", BOARD)));
    assert!(is_practice(with_board(BOARD)) && is_practice(calm(3)));
    assert!(!is_practice(Options::default()));
}

#[test]
fn a_board_that_reads_two_ways_is_refused_but_in_the_first_edition_s_records() {
    // `XX` lies where the solver has its red car, and `A` stands where Temple has the sarcophagus.
    let doubtful = "......\n.BB...\nXX.C..\n...C..\n..A...\n..A...";
    assert_eq!(judge(&doubtful.replace("XX", "DD")).unwrap().par, 2);
    assert!(judge(doubtful).is_ok());
    assert!(custom::judge(SECOND.ruleset(), doubtful).is_err());
    let walled = NORTH_UP.replacen('.', "#", 1);
    let board = custom::judge(SECOND.ruleset(), &walled).unwrap().board;
    assert_eq!(board.wall_count(), 1);
}

#[test]
fn calm_offers_every_length_of_the_library_without_lava() {
    let boards: u32 = ruleset().shelves().iter().map(|shelf| shelf.boards).sum();
    assert_eq!(boards, rush::Library::embedded().len());
    for shelf in ruleset().shelves() {
        let run = Run::under(FIRST, Seed(0), &calm(shelf.length)).unwrap();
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
        let run = Run::under(
            FIRST,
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
        let mut run = Run::under(FIRST, Seed(0), &options).unwrap();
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
    let clean = judge(BOARD).unwrap();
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
        assert_eq!(judge(&text), Ok(clean), "{text:?}");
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
    assert_eq!(judge(&"o".repeat(1_000_000)), Err(Fault::TooLong));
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
    assert_eq!(sketch.board, judge(drawn).unwrap().board);
}

#[test]
fn the_builder_gives_stones_their_kinds_and_keeps_them_through_other_changes() {
    let [ice, plate, ratchet, yoke] =
        [0, 1, 2, 3].map(|index| Part::of(&SECOND.ruleset().special_stones()[index]));
    let mut sketch = Sketch::from(judge(BOARD).unwrap().board);
    assert_eq!(sketch.tap(ice, 2, 4), Err(Misfit::NoStone));
    sketch.tap(yoke, 0, 3).unwrap();
    assert_eq!(sketch.tap(yoke, 3, 1), Err(Misfit::BadYoke));
    for (part, x, y) in [
        (yoke, 0, 3),
        (yoke, 1, 2),
        (ratchet, 3, 1),
        (ratchet, 3, 2),
        (plate, 5, 0),
    ] {
        sketch.tap(part, x, y).unwrap();
    }
    sketch.tap(Part::Pillar, 0, 0).unwrap();
    assert_eq!(sketch.board.words(), "ratchet=D- yoke=BC plate=35");
    sketch.tap(Part::Pillar, 0, 3).unwrap();
    assert_eq!(sketch.board.words(), "ratchet=D- plate=35");
}
