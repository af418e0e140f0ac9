//! The solver behind two bare WebAssembly exports, for `e2e/bench/rush.bench.ts`.

#![expect(unsafe_code, reason = "an export needs an unmangled name")]

use std::cell::RefCell;

use rush::Solver;

thread_local! {
    static TEXT: RefCell<String> = RefCell::default();
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// Adds a character to the next board's line.
#[unsafe(no_mangle)]
pub extern "C" fn push_cell(cell: u8) {
    TEXT.with_borrow_mut(|text| text.push(cell.into()));
}

/// Finds a shortest solution of the board pushed, and gives its length, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn solve() -> i32 {
    let board = TEXT.take().parse().ok();
    let solution = board.and_then(|board| SOLVER.with_borrow_mut(|solver| solver.solve(&board)));
    solution.map_or(-1, |moves| moves.len() as i32)
}
