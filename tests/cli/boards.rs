//! `undercroft boards`

use std::fs;

use rush::{Board, Library, Puzzle};

use crate::support::{Ran, command, finish, path_in, undercroft, undercroft_with_input};

fn boards(arguments: &str) -> Ran {
    undercroft(&format!("boards {arguments}").split(' ').collect::<Vec<_>>())
}

#[test]
fn count_prints_the_total_and_then_each_length() {
    assert_eq!(
        boards("count --size 4").ok(),
        "32\n1 1\n2 2\n3 7\n4 8\n5 5\n6 6\n7 3\n"
    );
    boards("count --size 7").fails(2, "--size");
}

#[test]
fn list_prints_every_board_unless_limited() {
    assert_eq!(
        boards("list").ok().lines().count(),
        Library::embedded().len() as usize
    );
    assert_eq!(boards("list --limit 3").ok().lines().count(), 3);
    assert_eq!(boards("list --moves 1000..").ok(), "");
}

#[test]
fn list_keeps_exactly_the_boards_that_pass_every_filter() {
    let passes = |line: &&str| {
        let [moves, board, tags] = line.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let board: Board = board.parse().unwrap();
        (9..=10).contains(&moves.parse().unwrap())
            && board.wall_count() == 1
            && board.block_count() <= 8
            && board.filled_cells() >= 18
            && ["back-up", "chain-3"]
                .iter()
                .all(|wanted| tags.split(',').any(|tag| tag == *wanted))
    };
    let all = boards("list --moves ..11").ok();
    let expected: Vec<&str> = all.lines().filter(passes).collect();
    let said = boards(
        "list --moves 9..10 --walls 1 --blocks ..8 --filled 18.. --tag back-up --tag Chain-3",
    )
    .ok();
    assert!(!expected.is_empty());
    assert_eq!(said.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_special_tag_lists_special_boards_that_solve_reads() {
    for rule in ["ice", "ratchet", "yoke", "plate"] {
        let listed = boards(&format!("list --tag {rule} --moves 6..6")).ok();
        let as_solved = |line: &str| {
            let [moves, board, tags, words] =
                line.splitn(4, ' ').collect::<Vec<_>>().try_into().unwrap();
            assert!(tags.split(',').any(|tag| tag == rule), "{line}");
            assert!(words.contains(&format!("{rule}=")), "{line}");
            format!("{moves} {board} {words}\n")
        };
        let expected: String = listed.lines().map(as_solved).collect();
        assert!(!expected.is_empty());
        assert_eq!(undercroft_with_input(&["solve"], &listed).ok(), expected);
    }
}

#[test]
fn build_writes_special_boards_that_pass_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let (file, work) = (path_in(&folder, "special.bin"), path_in(&folder, "shards"));
    let build = [
        "boards",
        "build",
        "--special",
        "--boards",
        "6",
        "--out",
        &file,
        "--work",
        &work,
    ];
    assert!(undercroft(&build).ok().contains("30 boards"));
    undercroft(&["boards", "check", "--clusters", "--library", &file]).ok();
    boards("build --special --rounds 2").fails(2, "--rounds");
}

#[test]
fn list_explains_a_bad_filter() {
    boards("list --tag pretty").fails(2, "two-blockers");
    boards("list --moves ten").fails(2, "10..15");
    boards("list --moves 9..3").fails(2, "backwards");
}

#[test]
fn list_ends_quietly_on_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = finish(command(&["boards", "list"]).stdout(writer).spawn().unwrap());
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
fn check_passes_the_embedded_library() {
    let said = boards("check").ok();
    assert!(
        said.starts_with(&format!("ok  {} boards", Library::embedded().len())),
        "{said}"
    );
}

#[test]
fn check_names_a_mislabelled_board_and_refuses_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = path_in(&folder, "library.bin");
    let check = || undercroft(&["boards", "check", "--library", &file]);
    let right = Library::embedded().get(0).unwrap();
    let bytes = Library::pack(&[Puzzle { moves: 9, ..right }]).unwrap();

    fs::write(&file, &bytes).unwrap();
    let ran = check();
    ran.fails(1, "1 of 1 boards are wrong");
    assert!(
        ran.stdout
            .starts_with(&format!("{}: it needs 2 moves", right.board))
    );

    fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
    check().fails(1, "damaged");
}

#[test]
fn build_writes_a_sound_library_and_resumes_from_its_shards() {
    let folder = tempfile::tempdir().unwrap();
    let (file, work) = (path_in(&folder, "library.bin"), path_in(&folder, "shards"));
    let plan = ["--shards", "1", "--rounds", "0", "--boards", "50"];
    let build = || {
        undercroft(
            &[
                &["boards", "build", "--out", &file, "--work", &work],
                &plan[..],
            ]
            .concat(),
        )
    };
    assert!(build().ok().contains("50 boards"));
    undercroft(&["boards", "check", "--clusters", "--library", &file]).ok();

    let first = fs::read(&file).unwrap();
    build().ok();
    assert_eq!(fs::read(&file).unwrap(), first);

    let shard = fs::read_dir(&work).unwrap().next().unwrap().unwrap().path();
    fs::write(&shard, "1 1 1 1\n").unwrap();
    build().fails(1, shard.to_str().unwrap());
    assert_eq!(fs::read(&file).unwrap(), first);
}

#[test]
fn chart_draws_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let file = path_in(&folder, "library.svg");
    undercroft(&["boards", "chart", &file]).ok();
    let svg = fs::read_to_string(file).unwrap();
    assert!(svg.contains(&format!("{} boards", Library::embedded().len())));
    assert!(svg.matches("<rect").count() > 500);
}
