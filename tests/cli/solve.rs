//! `undercroft solve`

use std::io::{BufRead, BufReader, Write};

use crate::support::{command, finish, path_in, spawn, undercroft, undercroft_with_input, utf16};

const EASY: &str = "ooooooooooBoAAooBooooooooooooooooooo";
const HARDEST: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";
const WALLED_IN: &str = "ooooooooooooAAoxoooooooooooooooooooo";
const SOLVED: &str = "ooooooooooooooooAAoooooooooooooooooo";

fn grid(board: &str) -> String {
    (0..6)
        .map(|row| format!("{}\n", &board[row * 6..][..6]))
        .collect()
}

#[test]
fn each_board_gets_its_fewest_moves() {
    let input = format!("{HARDEST}\n{WALLED_IN}\n{SOLVED}\n{EASY}");
    let said = undercroft_with_input(&["solve"], input).ok();
    assert_eq!(
        said,
        format!("60 {HARDEST}\n-1 {WALLED_IN}\n0 {SOLVED}\n2 {EASY}\n")
    );
    assert_eq!(undercroft(&["solve"]).ok(), "");
}

#[test]
fn moves_adds_the_solution() {
    let said = undercroft_with_input(
        &["solve", "--moves"],
        format!("{EASY}\n{WALLED_IN}\n{SOLVED}"),
    )
    .ok();
    assert_eq!(
        said,
        format!("2 {EASY} B-1 A+4\n-1 {WALLED_IN}\n0 {SOLVED}\n")
    );
}

#[test]
fn special_stones_are_obeyed_and_a_bad_one_is_named() {
    let cells = "ooooooooBCooAABCoooooooooooooooooooo";
    let input = format!("{cells} yoke=CB\n{cells} ice=Z\n{cells} plate=0\n");
    let ran = undercroft_with_input(&["solve", "--moves"], input);
    ran.fails(1, "line 2: there is no stone Z");
    let said = format!("2 {cells} yoke=BC B-1 A+4\n-1 {cells} plate=0\n");
    assert_eq!(ran.stdout, said);
}

#[test]
fn every_way_of_writing_a_file_reads_the_same() {
    let clean = format!("{HARDEST}\n{EASY}\n");
    let forms = [
        format!("60 {HARDEST} 2332\n02 {EASY} 21\n").into_bytes(),
        format!("{}{}", grid(HARDEST), grid(EASY)).into_bytes(),
        format!(
            "\u{feff}# two boards\r\n\r\n{HARDEST} # hard\r\n{}",
            grid(EASY).replace('\n', "\r\n")
        )
        .into_bytes(),
        clean.replace('o', ".").into_bytes(),
        clean.replace('o', "_").replace('x', "#").into_bytes(),
        format!("Level 1\n{}\nLevel 2\n{}", grid(HARDEST), grid(EASY)).into_bytes(),
        clean.replace('A', "X").into_bytes(),
        clean.to_lowercase().into_bytes(),
        clean.to_uppercase().into_bytes(),
        utf16(&clean, u16::to_le_bytes),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = path_in(&folder, "boards.txt");
    for form in forms {
        std::fs::write(&file, &form).unwrap();
        let said = undercroft(&["solve", &file]).ok();
        assert_eq!(
            said,
            format!("60 {HARDEST}\n2 {EASY}\n"),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_are_solved() {
    let bad = [
        (EASY[1..].to_owned(), "wrong length"),
        (
            format!("CCooooCooooo{}", &WALLED_IN[12..]),
            "piece C is bent",
        ),
        (
            format!("CoCooooooooo{}", &WALLED_IN[12..]),
            "piece C is split",
        ),
        (format!("C{}", &EASY[1..]), "piece C has only one cell"),
        (EASY.replace('A', "C"), "the primary piece A is missing"),
        ("o".repeat(100_000), "the line is over"),
    ];
    let input: String = bad
        .iter()
        .map(|(line, _)| format!("{line}\n{EASY}\n"))
        .collect();
    let ran = undercroft_with_input(&["solve"], input);
    for (index, (_, cause)) in bad.iter().enumerate() {
        ran.fails(1, &format!("line {}: {cause}", 2 * index + 1));
    }
    assert_eq!(ran.stdout, format!("2 {EASY}\n").repeat(bad.len()));
}

#[test]
fn a_missing_file_and_no_threads_are_refused() {
    undercroft(&["solve", "no-such-boards.txt"]).fails(1, "no-such-boards.txt");
    undercroft(&["solve", "--threads", "0"]).fails(2, "--threads");
}

#[test]
fn any_number_of_threads_keeps_the_order_across_batches() {
    let listed = undercroft(&["boards", "list", "--limit", "20000"]).ok();
    let expected: String = listed
        .lines()
        .map(|line| format!("{}\n", line.rsplit_once(' ').unwrap().0))
        .collect();
    for threads in ["1", "3"] {
        assert!(undercroft_with_input(&["solve", "--threads", threads], &listed).ok() == expected);
    }
}

#[test]
fn a_board_is_answered_before_the_input_ends() {
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for text in [format!("{EASY}\n"), grid(EASY)] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("2 {EASY}"));
    }
    drop(input);
    finish(child).ok();
}

#[test]
fn a_closed_pipe_ends_it_quietly_though_input_is_still_open() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = command(&["solve"]).stdout(writer).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{EASY}").unwrap();
    let ran = finish(child);
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}
