//! A board again, with the sarcophagus where it was and the other stones slid.

use engine::Stream;
use rush::{Board, Move, Solver};

use super::deal::Deal;

const ATTEMPTS: u32 = 24;
/// Solving is what takes time, and a chamber is dealt within a frame.
const MOST_SOLVES: usize = 5;
const SLIDES: u32 = 14;
const LEAST_PAR: u32 = 3;
const LEAST_STONES_MOVED: usize = 2;

/// Shuffles the stones a few times, and takes the most changed position that is still a puzzle of about that length,
/// and in which any special stones still matter.
///
/// Only the length of a shortest solution is asked of the solver, so its choice among them cannot matter.
pub(crate) fn vary(source: &Deal, least_par: u32, stream: &mut Stream) -> Option<Deal> {
    let mut shuffles = Vec::new();
    for _ in 0..ATTEMPTS {
        let board = shuffle(source.board, stream);
        if stones_moved(&source.board, &board) >= LEAST_STONES_MOVED && board.exit_move().is_none()
        {
            shuffles.push(board);
        }
    }
    shuffles.sort_by_cached_key(|board| {
        (
            std::cmp::Reverse(stones_moved(&source.board, board)),
            board.to_string(),
        )
    });
    shuffles.dedup();

    let mut solver = Solver::new();
    let least = (source.par * 2 / 3).max(LEAST_PAR).max(least_par);
    let stride = shuffles.len().div_ceil(MOST_SOLVES).max(1);
    for board in shuffles.into_iter().step_by(stride) {
        if let Some(par) = solver.fewest_moves(&board)
            && par >= least
            && (board.is_plain() || solver.fewest_moves(&board.plain()) != Some(par))
        {
            return Some(Deal {
                variation: true,
                ..Deal::plain(board, par)
            });
        }
    }
    None
}

fn shuffle(mut board: Board, stream: &mut Stream) -> Board {
    for _ in 0..SLIDES {
        let mut moves: Vec<Move> = board.moves().filter(|step| step.piece != 0).collect();
        moves.sort_unstable_by_key(|step| (step.piece, step.steps));
        if let Some(&step) = stream.pick(&moves) {
            board.apply(step).expect("the move is listed");
        }
    }
    board
}

fn stones_moved(from: &Board, to: &Board) -> usize {
    from.pieces()
        .iter()
        .zip(to.pieces())
        .filter(|(before, after)| before != after)
        .count()
}
