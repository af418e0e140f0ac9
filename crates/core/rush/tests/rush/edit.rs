use rush::{Board, Solver};

use crate::{board, random};

fn sample() -> Board {
    board("QQooox ooCCoo AAoooD oooooD oooEoo oooEoo ice=E yoke=CQ plate=7")
}

#[test]
fn lifting_keeps_letters_and_frees_a_partner() {
    let lifted = board("QQooox oooooo AAoooD oooooD oooEoo oooEoo ice=E plate=7");
    assert_eq!(sample().lifted(1), Some(lifted));
    assert_eq!(sample().lifted(2).unwrap().words(), "ice=E yoke=CQ plate=7");
    assert_eq!([0, 5].map(|piece| sample().lifted(piece)), [None; 2]);
}

#[test]
fn a_turn_keeps_one_cell_and_the_kind_but_breaks_a_yoke() {
    let turned = sample().turns(3);
    let first = board("QQooox ooCCoo AAoooD oooooD ooEEoo oooooo ice=E yoke=CQ plate=7");
    assert_eq!((turned.len(), turned[0]), (4, first));
    assert_eq!(sample().turns(1)[0].words(), "ice=E plate=7");
    assert_eq!(sample().turns(0), []);
}

#[test]
fn only_a_wall_can_be_broken() {
    let broken = board(&sample().to_string().replace('x', "o"));
    assert_eq!(sample().without_wall(0, 5), Some(broken));
    assert_eq!(
        [(0, 0), (0, 4), (9, 9)].map(|(row, column)| sample().without_wall(row, column)),
        [None; 3]
    );
}

#[test]
fn every_edit_gives_a_valid_board_and_relabelling_changes_no_par() {
    let mut solver = Solver::new();
    for start in random::special_boards(8).take(200) {
        for piece in 0..start.block_count() {
            for edited in start.turns(piece).into_iter().chain(start.lifted(piece)) {
                assert_eq!(board(&edited.to_string()), edited);
            }
        }
        let pars = [start, start.relabelled()].map(|board| solver.fewest_moves_within(&board, 6));
        assert_eq!(pars[0], pars[1], "{start}");
    }
}
