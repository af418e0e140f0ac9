use rush::Reader;

const EASY: &str = "ooooooooooBoAAooBooooooooooooooooooo";
const GRID: &str = "oooooo\nooooBo\nAAooBo\noooooo\noooooo\noooooo\n";

/// `ok` for each copy of the easy board, and the text of each error.
fn read(text: &str) -> Vec<String> {
    let tell = |result| match result {
        Ok(board) if board == crate::board(EASY) => "ok".to_owned(),
        Ok(board) => format!("{board}"),
        Err(error) => format!("{error}"),
    };
    Reader::read_all(text).into_iter().map(tell).collect()
}

#[test]
fn rows_of_tables_and_grids_read_alike() {
    for text in [
        format!("02 {EASY} 21"),
        format!("-1\t{EASY}"),
        format!("2,\"{EASY}\",21"),
        format!("2 {EASY} B-1 A+4"),
        format!("2 {EASY} blocked-blocker,chain-2"),
        format!("\u{feff}  {EASY}  # a comment\r\n\r\n"),
        GRID.replace('\n', " "),
        GRID.replace('\n', "\n\n# between rows\n"),
        GRID.chars().flat_map(|cell| [cell, ' ']).collect(),
    ] {
        assert_eq!(read(&text), ["ok"], "{text}");
    }
}

#[test]
fn a_wrong_length_is_that_of_the_board_alone() {
    let wrong = |length| {
        [format!(
            "line 1: wrong length: a board has 36 cells, not {length}"
        )]
    };
    assert_eq!(read(&format!("02 {} 21", &EASY[1..])), wrong(35));
    assert_eq!(read(&format!("{EASY} {EASY}")), wrong(72));
}

#[test]
fn a_bad_grid_gives_one_error_and_spares_its_neighbours() {
    let primary_too_low = format!("oooooo\n{}", &GRID[..35]);
    for (bad, error) in [
        (
            GRID.replacen("AAooBo", "AAooB", 1),
            "line 9: wrong length: a board has 36 cells and a row",
        ),
        (
            GRID.replacen('o', "C", 1),
            "line 7: piece C has only one cell",
        ),
        (primary_too_low, "line 7: the primary piece A must"),
        (
            GRID[7..].to_owned(),
            "line 7: wrong length: a grid has 6 rows, not 5",
        ),
        (
            GRID[..7].to_owned(),
            "line 7: wrong length: a grid has 6 rows, not 1",
        ),
        ("oops\n".to_owned(), "line 7: wrong length"),
    ] {
        for next in [GRID.to_owned(), format!("\n{GRID}"), format!("{EASY}\n")] {
            let said = read(&format!("{GRID}{bad}{next}{GRID}"));
            assert!(said[1].starts_with(error), "{said:?}");
            assert_eq!([&said[..1], &said[2..]].concat(), ["ok"; 3]);
        }
    }
}

#[test]
fn bad_grids_in_a_row_are_each_reported() {
    let said = read(&format!(
        "{}\n{}\n{GRID}",
        &GRID[..21],
        GRID.replace('A', "C")
    ));
    let expected = [
        "line 1: wrong length: a grid has 6 rows, not 3",
        "line 5: the primary piece A is missing",
        "ok",
    ];
    assert_eq!(said, expected);
    assert_eq!(read(&"junk\n".repeat(30)).len(), 30);
}
