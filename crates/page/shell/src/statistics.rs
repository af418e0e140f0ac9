//! A career in labelled figures. Counts span all editions, and bests are those of the edition `game`.

use engine::text::{capitalised, clock};
use engine::{AnyGame, Options, Seed};
use profile::{Bests, Career, Category};

/// Of the runs that are of no variant.
pub fn best_score(game: &dyn AnyGame, career: &Career) -> u32 {
    let bests = career.bests(&Category::usual(game.rules()));
    bests.map_or(0, |bests| bests.score)
}

/// For the start screen.
pub fn record_line(game: &dyn AnyGame, career: &Career) -> String {
    match (career.runs, career.wins, best_score(game, career)) {
        (0, ..) => "Your first run awaits".to_owned(),
        (runs, wins, best) => format!("Won {wins} of {runs} · best {best}"),
    }
}

pub fn totals(game: &dyn AnyGame, career: &Career, variant: Option<&str>) -> Vec<(String, String)> {
    let bests = bests(game, career, variant);
    let furthest = format!("Furthest {}", game.about().depth_name);
    let fastest_win = bests.fastest_win.map_or("None yet".to_owned(), clock);
    let time_played = clock(career.seconds_played.saturating_mul(1000));
    let figures = [
        ("Runs", career.runs.to_string()),
        ("Wins", career.wins.to_string()),
        ("Best streak", career.best_streak.to_string()),
        ("Best score", bests.score.to_string()),
        (furthest.as_str(), bests.depth.to_string()),
        ("Fastest win", fastest_win),
        ("Time played", time_played),
        ("Dailies", career.dailies_tried().to_string()),
    ];
    Vec::from(figures.map(|(label, value)| (label.to_owned(), value)))
}

/// The most of each statistic in one run, in the order of their labels. One that the game no longer has goes by its id.
pub fn most_in_one_run(
    game: &dyn AnyGame,
    career: &Career,
    variant: Option<&str>,
) -> Vec<(String, String)> {
    let most = bests(game, career, variant).stats;
    if most.is_empty() {
        return Vec::new();
    }
    // Any run reports every statistic, with its label.
    let run = game.start(Seed(0), &Options::default());
    let stats = run.map(|run| run.report().stats).unwrap_or_default();
    let figure = |(id, value): (&String, &i64)| {
        let stat = stats.iter().find(|stat| stat.id == id);
        let label = stat.map_or(id.as_str(), |stat| stat.label);
        (capitalised(label), value.to_string())
    };
    let mut figures: Vec<_> = most.iter().map(figure).collect();
    figures.sort();
    figures
}

fn bests(game: &dyn AnyGame, career: &Career, variant: Option<&str>) -> Bests {
    let category = Category {
        rules: game.rules(),
        variant: variant.map(str::to_owned),
        pack: game.pack_hash().map(str::to_owned),
    };
    career.bests(&category).cloned().unwrap_or_default()
}
