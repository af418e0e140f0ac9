//! How long placing, proving, hinting and foreseeing take: `cargo bench -p undercroft-sweeper [-- SEEDS]`.
//!
//! Times are the thread's CPU time. Every proved board is also put through the tests' plain checkers:
//! a great hall and three of a delve's for each seed and difficulty.

#[path = "../tests/sweeper/checker.rs"]
mod checker;
#[expect(dead_code, reason = "its search of small positions is for puzzles")]
#[path = "../tests/sweeper/plain/mod.rs"]
mod plain;

use std::collections::BTreeSet;
use std::sync::Arc;

use cpu_time::ThreadTime;
use engine::harness::watch_bot;
use engine::{Difficulty, Edition, Game, Options, Run, Seed};
use sweeper::controls::Question;
use sweeper::proof::{Terms, deal};
use sweeper::{Action, DelveTables, Hint, Plan, Sweeper, placer, route};

const HINTED_GAMES: u64 = 50;
const CUSTOM_HALLS: u64 = 100;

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
        println!("{what:<24} mean {mean:7.3} ms   worst {worst:7.3} ms   {remark}");
    }
}

fn great_hall() -> &'static Arc<Plan> {
    &Edition::<Sweeper>::newest().ruleset().great_hall
}

fn tables() -> &'static DelveTables {
    let tables = Edition::<Sweeper>::newest().ruleset().delve.as_ref();
    tables.expect("the edition has delves")
}

fn main() {
    let seeds = std::env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(10_000);
    placing(seeds);
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        proving(seeds, difficulty);
        for hall in 0..tables().tuning.halls.len() {
            proving_in_a_delve(seeds, difficulty, hall);
        }
    }
    variety();
    refusing();
    hinting("great");
    hinting("delve");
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
    timings.report(&format!("great, {difficulty:?}"), &remark);
}

/// Seeds take turns at the two doors.
fn proving_in_a_delve(seeds: u64, difficulty: Difficulty, hall: usize) {
    let mut timings = Timings::default();
    let (mut boards, mut most_boards, mut spare, mut broken) = (0, 0, 0, 0);
    for seed in (0..seeds).map(Seed) {
        let doors = route::doors(tables(), seed).swap_remove(hall);
        let position = (seed.0 % doors.len() as u64) as u8;
        let door = &doors[usize::from(position)];
        let (own_seed, terms) = (
            route::seed_of(seed, hall, position),
            route::terms(tables(), door, difficulty),
        );
        let dealt = timings.measure(|| route::deal(tables(), door, own_seed, difficulty, terms));
        let dealt = dealt.unwrap_or_else(|error| panic!("seed {seed}, {door:?}: {error}"));
        boards += dealt.deal.boards;
        most_boards = most_boards.max(dealt.deal.boards);
        spare += dealt.deal.spare;
        broken += plain::halls::faults(door, &dealt).len();
    }
    let [boards, spare] = [boards, spare].map(|sum| f64::from(sum) / seeds as f64);
    let remark = format!(
        "{boards:.1} boards tried, {most_boards} at most, {spare:.0} hearts to spare, {broken} laws broken"
    );
    timings.report(&format!("delve hall {}, {difficulty:?}", hall + 1), &remark);
}

fn variety() {
    let last_set = |seed| {
        let last = route::doors(tables(), Seed(seed))
            .pop()
            .expect("a delve has halls");
        BTreeSet::from_iter(last[0].families.iter().map(|family| family.index()))
    };
    let sets: BTreeSet<_> = (0..100).map(last_set).collect();
    println!(
        "100 seeds give {} sets of families for the last hall",
        sets.len()
    );
}

/// Custom halls with as many families as there is room for, which are the slowest to deal or refuse.
fn refusing() {
    let mut timings = Timings::default();
    let mut refused = 0;
    for seed in (0..CUSTOM_HALLS).map(Seed) {
        let mut stream = seed.stream("bench", 0);
        let size = stream
            .pick(&tables().tuning.halls)
            .expect("there are sizes");
        let mut families = tables().families.as_slice().to_vec();
        stream.shuffle(&mut families);
        let outside = size.crowded_out(&families);
        families.retain(|family| !outside.contains(family));
        let ids: Vec<&str> = families.iter().map(|family| family.id.as_str()).collect();
        let options = Options::from_iter([
            ("hall", "custom"),
            ("size", &size.id),
            ("families", &ids.join(",")),
        ]);
        refused += u32::from(
            timings
                .measure(|| Run::<Sweeper>::new(seed, &options))
                .is_err(),
        );
    }
    timings.report(
        "fullest custom hall",
        &format!("{refused} of {CUSTOM_HALLS} refused"),
    );
}

fn hinting(hall: &str) {
    let options = Options::from_iter([("hall", hall), ("difficulty", "hard")]);
    let (mut hints, mut previews) = (Timings::default(), Timings::default());
    for seed in (0..HINTED_GAMES).map(Seed) {
        let run = Run::<Sweeper>::new(seed, &options).expect("every seed is dealt");
        watch_bot(run, "careful", usize::MAX, |game, action, _, _| {
            let view = game.view();
            if let Action::Press(_) = action {
                hints.measure(|| Hint::new(&view.sight, view.depth));
                // The dearest preview is that of a deadly press, and the master's usually is.
                previews.measure(|| Question::about(&view, view.sight.shape().centre()));
            }
        });
    }
    let remark = format!("at every press of {HINTED_GAMES} hard games");
    hints.report(&format!("hint, {hall}"), &remark);
    previews.report(&format!("preview, {hall}"), &remark);
}
