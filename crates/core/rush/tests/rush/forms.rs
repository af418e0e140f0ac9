//! Boards as people write them, through both ways into the reader.

use rush::{Board, BoardError, Doubt, Filter, Library, ReadError, Reader, read_one};

use crate::{board, random};

const GRID: &str = "x.BB.C\n...D.C\nAA.D.C\nEE.x..\n......\nFFF.GG\n";
/// The same, with the exit at the top.
const UPRIGHT: &str = "CCC..G\n.....G\nBDDx..\nB....F\n..AE.F\nx.AE.F\n";

fn rows(grid: &str, dress: impl Fn(&str) -> String) -> String {
    grid.lines().map(|row| dress(row) + "\n").collect()
}

fn spaced(grid: &str, between: &str) -> String {
    rows(grid, |row| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(between)
    })
}

fn framed(grid: &str, rule: &str, side: char) -> String {
    let right = |row: &str| if row.contains('A') { ' ' } else { side };
    format!(
        "{rule}\n{}{rule}\n",
        rows(grid, |row| format!("{side}{row}{}", right(row)))
    )
}

fn forms(grid: &str) -> Vec<String> {
    let line = grid.replace('\n', "");
    let mut forms = vec![
        spaced(grid, ","),
        spaced(grid, ";"),
        spaced(grid, ",").replace('.', ""),
        spaced(grid, " ").replace('.', "0"),
        spaced(grid, " ").replace('x', "#"),
        framed(grid, "@@@@@@@@", '@'),
        framed(grid, "+------+", '|'),
        framed(grid, "########", '#'),
        framed(grid, "┌──────┐", '│'),
        rows(grid, |row| format!("{} # a note", row.replace('x', "#"))),
        format!("######\n{grid}------\n"),
        format!("{}######\n#notes\n{}", &grid[..35], &grid[35..]),
        format!("# {line}\n#{line}\n{line}#{line}"),
        format!("moves,board,positions\n7,{line},21"),
        format!("7 {} two-blockers,chain-2", line.replace('x', "#")),
        grid.to_uppercase().replace('X', "x"),
    ];
    for plain in [grid, &line] {
        forms.extend(["_", "-", "0"].map(|gap| plain.replace('.', gap)));
        forms.push(plain.replace('x', "#"));
        for title in [
            "Level 12",
            "Level 1",
            "Puzzle",
            "Card 3: beginner",
            "My best board",
            "=== Room 10 ===",
            "1.",
        ] {
            forms.push(format!("{title}\n{plain}"));
        }
    }
    forms
}

fn assert_reads(text: &str, expected: Board) {
    assert_eq!(read_one(text, Doubt::Refuse), Ok(expected), "{text}");
    assert_eq!(
        Reader::read_all(&format!("{text}\n{text}")),
        [Ok(expected); 2],
        "{text}"
    );
}

#[test]
fn every_form_gives_the_same_board() {
    let listed = Library::embedded().matching(&Filter::new()).step_by(500);
    let grids = listed.map(|puzzle| format!("{:#}\n", puzzle.board).replace('o', "."));
    for grid in grids.chain([GRID.to_owned()]) {
        for form in forms(&grid) {
            assert_reads(&form, board(&grid));
        }
    }
    assert_reads(&GRID.to_uppercase(), board(GRID));
}

#[test]
fn a_red_car_exchanges_letters_with_a_in_the_words_too() {
    for red in ["X", "R", "r"] {
        let written = GRID.replace('A', red).replace('D', "A");
        let expected = GRID.replace('D', &red.to_uppercase());
        assert_reads(&written, board(&expected));
        let words = format!("{} ice=A", written.trim_end());
        assert_reads(&words, board(&format!("{expected} ice={red}")));
        let error = read_one(&format!("{written} ice={red}"), Doubt::Refuse).unwrap_err();
        assert!(
            error
                .to_string()
                .contains(&format!("stone {} is the primary", red.to_uppercase()))
        );
    }
}

#[test]
fn a_board_that_reads_two_ways_is_refused() {
    let two_ways = BoardError::TwoPrimaries('A', 'X');
    let both_on_the_row = "...... ...... AA.XX. ...... ...... ......";
    assert_eq!(
        read_one(both_on_the_row, Doubt::Refuse),
        Err(two_ways.into())
    );
    assert_eq!(
        Reader::read_all(both_on_the_row)[0].unwrap_err().fault,
        two_ways.into()
    );

    let a_upright = "...... ...... XXA... ..A... ...... ......";
    let flat = board("...... ...... AAX... ..X... ...... ......");
    let turned = board("...X.. ...X.. ..AA.. ...... ...... ......");
    assert_eq!(Reader::read_all(a_upright), [Ok(flat)]);
    assert_eq!(read_one(a_upright, Doubt::Refuse), Err(two_ways.into()));
    assert_eq!(read_one(a_upright, Doubt::TrustA), Ok(turned));
}

#[test]
fn a_lone_board_may_be_upright_or_wrapped_and_its_words_may_stand_apart() {
    let line = GRID.replace('\n', "");
    let expected = board(&format!("{GRID} ice=B plate=20"));
    for cells in [
        UPRIGHT.to_owned(),
        framed(&UPRIGHT.replace('A', "a"), "+------+", '|'),
        format!("12 {}\u{200b}\r{} 345 # wrapped", &line[..7], &line[7..]),
    ] {
        let text = format!("{cells}\nice=B\nplate=20");
        assert_eq!(read_one(&text, Doubt::Refuse), Ok(expected), "{text}");
    }
    assert_eq!(
        read_one("# nothing\n", Doubt::Refuse),
        Err(ReadError::Missing)
    );
    assert_eq!(
        read_one(&GRID.repeat(2), Doubt::Refuse),
        Err(ReadError::Several(2))
    );
    let two_lines = format!("{line} ice=B\n{line} ice=B");
    assert_eq!(
        read_one(&two_lines, Doubt::Refuse),
        Err(ReadError::Several(2))
    );
}

#[test]
fn trusting_a_reads_all_that_the_strict_notation_does() {
    for start in random::special_boards(9).take(500) {
        let line = start.to_string();
        for text in [line.replace('B', "X"), line.replace('B', "R"), line] {
            if let Ok(strict) = text.parse::<Board>() {
                assert_eq!(read_one(&text, Doubt::TrustA), Ok(strict), "{text}");
            }
        }
    }
}

#[test]
fn special_boards_read_from_lists_and_solutions() {
    let line = GRID.replace('\n', "");
    let words = "ratchet=D+,E- plate=14,20";
    for text in [
        format!("{line} {words} # a note"),
        format!("9 {line} ratchet,plate,chain-2 {words}"),
        format!("9 {line} {words} B-1 A+4"),
        format!("9,\"{line} {words}\""),
        format!("{} {words}", GRID.trim_end()),
    ] {
        assert_reads(&text, board(&format!("{line} {words}")));
    }
}

#[test]
fn nothing_that_was_meant_for_a_board_is_dropped_in_silence() {
    let hashed = GRID.replace('x', "#");
    let line = hashed.replace('\n', "");
    for (text, told) in [
        (
            line[..35].to_owned(),
            "line 1: wrong length: a board has 36 cells, not 35",
        ),
        (
            line.replacen('B', ".", 1),
            "line 1: piece B has only one cell",
        ),
        (
            hashed.replacen('B', ".", 1),
            "line 1: piece B has only one cell",
        ),
        (
            format!("Level 1\n{}", &GRID[..35]),
            "line 2: wrong length: a grid has 6 rows, not 5",
        ),
        (
            format!("{GRID}ice=B"),
            "line 7: these special stones belong to no board",
        ),
        (
            format!("9 {line} ice,chain-2"),
            "line 1: ice is given nothing",
        ),
        (format!("not a board\n{line}"), "line 1: wrong length"),
        (
            format!("{}\n{} ice=Z", &GRID[..21], GRID[21..].trim_end()),
            "line 1: there is no stone Z",
        ),
        ("Only a title".to_owned(), "line 1: wrong length"),
    ] {
        let results = Reader::read_all(&text).into_iter();
        let errors: Vec<String> = results
            .filter_map(|result| Some(result.err()?.to_string()))
            .collect();
        assert!(
            errors.len() == 1 && errors[0].starts_with(told),
            "{text}: {errors:?}"
        );
    }
}
