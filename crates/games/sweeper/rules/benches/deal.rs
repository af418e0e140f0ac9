//! How long placing, proving and hinting take: `cargo bench -p undercroft-sweeper [-- SEEDS]`.
//!
//! Times are the thread's CPU time. Every proved board is also put through the tests' checker.

#[path = "../tests/sweeper/checker.rs"]
mod checker;

use std::sync::Arc;

use cpu_time::ThreadTime;
use engine::{Difficulty, Edition, Seed};
use sweeper::proof::{Terms, deal};
use sweeper::{Action, Hint, Plan, Sweeper, placer};

const HINTED_GAMES: u64 = 50;

#[derive(Default)]
struct Timings(Vec<f64>);

impl Timings {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    fn report(&self, what: &str, remark: &str) {
        let mean = self.0.iter().sum::<f64>() / self.0.len() as f64;
        let worst = self.0.iter().copied().fold(0.0, f64::max);
        println!("{what:<20} mean {mean:7.3} ms   worst {worst:7.3} ms   {remark}");
    }
}

fn great_hall() -> &'static Arc<Plan> {
    &Edition::<Sweeper>::newest().ruleset().great_hall
}

fn main() {
    let seeds = std::env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(10_000);
    placing(seeds);
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        proving(seeds, difficulty);
    }
    hinting();
}

fn placing(seeds: u64) {
    let plan = great_hall();
    let mut timings = Timings::default();
    let mut failed = 0;
    for seed in (0..seeds).map(Seed) {
        let placed = timings.measure(|| placer::place(plan, &mut seed.stream("bench", 0), |_| {}));
        failed += u32::from(placed.is_err());
    }
    timings.report("placing", &format!("{failed} of {seeds} searches given up"));
}

fn proving(seeds: u64, difficulty: Difficulty) {
    let terms = Terms::of(difficulty);
    let mut timings = Timings::default();
    let (mut boards, mut spare, mut broken) = (0, 0, 0);
    for seed in (0..seeds).map(Seed) {
        let deal = timings
            .measure(|| deal(great_hall(), &terms, seed))
            .expect("every seed is dealt");
        boards += deal.boards;
        spare += deal.spare;
        broken += checker::broken_rules(deal.hall.layout()).len();
    }
    let [boards, spare] = [boards, spare].map(|sum| f64::from(sum) / seeds as f64);
    let remark =
        format!("{boards:.1} boards tried, {spare:.0} hearts to spare, {broken} rules broken");
    timings.report(&format!("proved, {difficulty:?}"), &remark);
}

fn hinting() {
    let terms = Terms::of(Difficulty::Hard);
    let mut timings = Timings::default();
    for seed in (0..HINTED_GAMES).map(Seed) {
        let mut hall = deal(great_hall(), &terms, seed)
            .expect("every seed is dealt")
            .hall;
        while hall.ending().is_none() {
            let taken = match timings
                .measure(|| Hint::new(hall.sight(), terms.depth))
                .action
            {
                Some(Action::Press(tile)) => hall.press(tile, &mut Vec::new()),
                _ => hall.level_up(&mut Vec::new()),
            };
            taken.expect("hints lead to the end");
        }
    }
    timings.report(
        "hint",
        &format!("at every step of {HINTED_GAMES} hard games"),
    );
}
