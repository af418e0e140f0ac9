use rush::{Axis, Board, BoardError, IllegalMove, Move, Piece};

use crate::{board, plain, random};

const SAMPLE: &str = "
    QQQo.x
    oooCoo
    oAACoo
    oooooo
    oooooo
    ooooDD";

#[test]
fn a_board_knows_its_parts() {
    let sample = board(SAMPLE);
    assert_eq!(sample.to_string(), "QQQooxoooCoooAACooooooooooooooooooDD");
    assert_eq!(format!("{sample:#}").lines().nth(2), Some("oAACoo"));
    assert_eq!(sample.pieces()[1], Piece::new(1, 3, 2, Axis::Vertical));
    assert_eq!((sample.label(3), sample.label(4)), (Some('Q'), None));
    assert_eq!((sample.block_count(), sample.filled_cells()), (4, 10));
    assert_eq!(sample.walls().collect::<Vec<_>>(), [(0, 5)]);
    assert_eq!(
        [(2, 3), (0, 5), (1, 9)].map(|(row, column)| sample.piece_at(row, column)),
        [Some(1), None, None]
    );
    assert_eq!(
        [0, 1, 3, 9].map(|piece| sample.reach(piece)),
        [-1..=0, -1..=3, 0..=2, 0..=0]
    );
    assert_eq!(
        sample.relabelled().to_string(),
        "BBBooxoooCoooAACooooooooooooooooooDD"
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut sample = board(SAMPLE);
    for (piece, steps, why) in [
        (4, 1, IllegalMove::NoSuchPiece),
        (1, 0, IllegalMove::NoDistance),
        (0, 3, IllegalMove::Blocked),
        (3, 3, IllegalMove::Blocked),
        (2, i8::MIN, IllegalMove::Blocked),
    ] {
        assert_eq!(sample.apply(Move { piece, steps }), Err(why));
        assert_eq!(sample, board(SAMPLE));
    }
}

#[test]
fn the_exit_move_is_there_only_while_the_way_is_clear() {
    let mut sample = board(SAMPLE);
    assert_eq!(sample.exit_move(), None);
    sample.apply(Move { piece: 1, steps: 2 }).unwrap();
    sample.apply(sample.exit_move().unwrap()).unwrap();
    assert!(sample.is_solved());
    assert_eq!(sample.exit_move(), None);
}

#[test]
fn moves_are_those_of_the_plain_solver_and_can_be_undone() {
    for start in random::boards(1).take(500) {
        let mut expected: Vec<_> = plain::moves(&plain::grid(&start))
            .into_iter()
            .map(|(.., grid)| grid)
            .collect();
        let mut found = Vec::new();
        for slide in start.moves() {
            let mut moved = start;
            moved.apply(slide).unwrap();
            assert_eq!(board(&moved.to_string()), moved);
            found.push(plain::grid(&moved));
            moved.apply(slide.reversed()).unwrap();
            assert_eq!(moved, start);
        }
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "{start}");
    }
}

#[test]
fn each_fault_is_named() {
    for (top_rows, fault) in [
        ("", BoardError::WrongLength(18)),
        ("oooooo oooooo AAooooo", BoardError::WrongLength(37)),
        ("ooooo? oooooo AAoooo", BoardError::UnknownCharacter('?')),
        ("oooooé oooooo AAoooo", BoardError::UnknownCharacter('é')),
        ("Booooo oooooo AAoooo", BoardError::OneCellPiece('B')),
        ("BBBBoo oooooo AAoooo", BoardError::LongPiece('B')),
        ("BBoooo Booooo AAoooo", BoardError::BentPiece('B')),
        ("BBBBBB BBBBBB AABBBB", BoardError::BentPiece('B')),
        ("BBoBoo oooooo AAoooo", BoardError::SplitPiece('B')),
        ("oooooB Booooo AAoooo", BoardError::SplitPiece('B')),
        ("oooooo oooooo BBoooo", BoardError::MissingPrimary),
        ("oooooo AAoooo oooooo", BoardError::MisplacedPrimary),
        ("oooooo oooooo AAAooo", BoardError::MisplacedPrimary),
        ("oooooo ooAooo ooAooo", BoardError::MisplacedPrimary),
    ] {
        assert_eq!(
            format!("{top_rows} oooooo oooooo oooooo").parse::<Board>(),
            Err(fault)
        );
    }
}

#[test]
fn letter_case_does_not_matter_and_a_piece_may_be_called_o() {
    let text = board(SAMPLE).to_string();
    assert_eq!(board(&text.to_lowercase()), board(SAMPLE));
    assert_eq!(board(&text.to_uppercase()), board(SAMPLE));
    assert_eq!(
        board("BBCCDD EEFFGG AAHHII JJKKLL MMNNOO PPQQRR").block_count(),
        18
    );
}
