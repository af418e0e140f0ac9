//! How long a win takes to review and to seek in: `cargo bench -p undercroft-catalog`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::review::{Kind, Review};
use engine::{AnyGame, Options, Playback, Record, Seed};

const WINS: usize = 20;
const SEEKS: usize = 50;

fn main() {
    for game in catalog::GAMES.iter().flat_map(|game| game.editions()) {
        let (mut reviews, mut slowest_seek, mut mistakes) = (Vec::new(), Duration::ZERO, 0);
        for record in wins(game) {
            let began = Instant::now();
            let review = Review::of(game, &record, &mut |_| {}).expect("a bot's record is sound");
            reviews.push(began.elapsed());
            mistakes += review.of_kind(Kind::Mistake).count();
            slowest_seek = slowest_seek.max(seek_about(game, record));
        }
        reviews.sort();
        let (id, rules) = (game.about().id, game.rules());
        let (median, slowest) = (reviews[WINS / 2], reviews[WINS - 1]);
        let mistakes = mistakes as f64 / WINS as f64;
        println!(
            "{id} {rules}: review {median:.1?} median, {slowest:.1?} worst, {mistakes:.1} mistakes; seek {slowest_seek:.1?} worst"
        );
    }
}

fn wins(game: &dyn AnyGame) -> impl Iterator<Item = Record> {
    let win = move |seed| {
        let mut run = game.start(Seed(seed), &Options::default()).ok()?;
        let summary = run.play_out(game.reference_bot(), None).ok()?;
        summary.won.then(|| run.record())
    };
    (1..).filter_map(win).take(WINS)
}

fn seek_about(game: &dyn AnyGame, record: Record) -> Duration {
    let playback = Playback::new(game, record).expect("a bot's record is sound");
    let seek = |step| {
        let began = Instant::now();
        black_box(playback.run_at(step * playback.end() / SEEKS));
        began.elapsed()
    };
    (0..=SEEKS).map(seek).max().unwrap_or_default()
}
