//! Many boards at once, on the current `rayon` pool. This module is absent on WebAssembly.

use std::cell::RefCell;

use rayon::prelude::*;

use crate::Solver;

/// Boards differ a thousandfold in cost, so a task is only a few of them.
const BOARDS_PER_TASK: usize = 16;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// Runs `work` on each item with the thread's own solver, and gives the results in order. `work` must not start
/// another batch.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&mut Solver, &T) -> R + Sync) -> Vec<R> {
    let tasks = items.par_iter().with_max_len(BOARDS_PER_TASK);
    tasks
        .map(|item| SOLVER.with_borrow_mut(|solver| work(solver, item)))
        .collect()
}
