//! The simulator's output for people: one table, with a column for each bot.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use engine::sim::{Figure, Summary, Tally};
use engine::{About, AnyGame, Millis, text};

use super::simulation::Results;
use super::study::{Effect, Findings};

/// The bars of all the bots share this many characters.
const BARS_WIDTH: usize = 32;
const MOST_SURVIVAL_ROWS: u32 = 24;
/// Room for "100.0%".
const NUMBER_WIDTH: usize = 6;

pub fn run_line(about: &About, bot: Option<&str>, run: &Summary) -> String {
    let bot = bot.map(|bot| format!("{bot}, ")).unwrap_or_default();
    let mut line = format!(
        "{bot}seed {}: {}; {} {}",
        run.seed, run.ending, about.depth_name, run.depth
    );
    line += &format!(", score {}, actions {}", run.score, run.actions);
    for stat in &run.stats {
        line += &format!(", {} {}", stat.label.to_lowercase(), stat.value);
    }
    line
}

pub fn write_report(
    game: &dyn AnyGame,
    results: &[Results],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = Table::new(results);
    table.add_wins();
    table.add_endings();
    table.add_means();
    table.add_figures(game);
    table.add_survival(game.about().depth_name);
    table.write(out)
}

pub fn write_findings(findings: &Findings, bot: &str, out: &mut dyn Write) -> io::Result<()> {
    let Findings {
        option,
        runs,
        effects,
    } = findings;
    writeln!(out, "\nPoints of {bot}'s win rate for each of the {option}")?;
    writeln!(
        out,
        "  over {runs} seeds, with the 95% margin; --study N plays more"
    )?;
    let width = effects
        .iter()
        .map(|effect| effect.value.len())
        .max()
        .unwrap_or(0);
    for Effect {
        value,
        points,
        margin,
    } in effects
    {
        let bar = bar(points.max(0.0) / 100.0, 2 * BARS_WIDTH);
        let line = format!("  {value:<width$}  {points:>+6.1} ± {margin:<4.1} {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

struct Table<'a> {
    results: &'a [Results],
    /// Each is a label, and then a cell for each bot unless it is a heading.
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    fn new(results: &'a [Results]) -> Self {
        let bots = results
            .iter()
            .map(|one| format!("{:>NUMBER_WIDTH$}", one.bot));
        let rows = vec![["Bot".to_owned()].into_iter().chain(bots).collect()];
        Self { results, rows }
    }

    fn tallies(&self) -> impl Iterator<Item = &'a Tally> + use<'a> {
        self.results.iter().map(|one| &one.tally)
    }

    fn add_wins(&mut self) {
        self.share_row("win rate", Tally::win_rate);
        self.row("95% interval", |tally| {
            let (low, high) = tally.win_interval();
            format!("{:>NUMBER_WIDTH$} to {}", percent(low), percent(high))
        });
        self.row("wins", |tally| tally.wins.to_string());
        self.row("stuck", |tally| tally.stuck.to_string());
    }

    fn add_endings(&mut self) {
        let mut totals: BTreeMap<&str, u64> = BTreeMap::new();
        for (ending, count) in self.tallies().flat_map(|tally| &tally.endings) {
            *totals.entry(ending).or_default() += count;
        }
        let mut endings: Vec<_> = totals.into_iter().collect();
        endings.sort_by_key(|(_, total)| Reverse(*total));
        self.heading("Endings");
        for (ending, _) in endings {
            self.share_row(ending, |tally| {
                tally.per_run(tally.endings.get(ending).copied().unwrap_or(0) as f64)
            });
        }
    }

    fn add_means(&mut self) {
        self.heading("Mean of a run");
        self.row("score", |tally| number(tally.per_run(tally.score as f64)));
        self.row("actions", |tally| {
            number(tally.per_run(tally.actions as f64))
        });
        self.row("play time", |tally| {
            text::clock(tally.per_run(tally.millis as f64) as Millis)
        });
        let stats = self.tallies().flat_map(|tally| tally.stats.values());
        let ids: BTreeMap<&str, &str> = stats.map(|stat| (stat.label, stat.id)).collect();
        for (label, id) in ids {
            // A statistic may be one bot's own.
            self.row(&label.to_lowercase(), |tally| {
                number_or_dash(tally.stats.contains_key(id).then(|| tally.mean(id)))
            });
        }
    }

    fn add_figures(&mut self, game: &dyn AnyGame) {
        let mut listed: Vec<Figure> = Vec::new();
        for figure in self.tallies().flat_map(|tally| game.sim_figures(tally)) {
            if listed.iter().all(|other| other.key != figure.key) {
                listed.push(figure);
            }
        }
        if !listed.is_empty() {
            self.heading("Figures");
        }
        for Figure { key, label, .. } in listed {
            self.row(label, |tally| {
                let figure = game
                    .sim_figures(tally)
                    .into_iter()
                    .find(|figure| figure.key == key);
                number_or_dash(figure.map(|figure| figure.value))
            });
        }
    }

    fn add_survival(&mut self, depth_name: &str) {
        let depths = self
            .tallies()
            .flat_map(|tally| tally.depths.keys().copied());
        let deepest = depths.max().unwrap_or(0);
        let step = deepest.div_ceil(MOST_SURVIVAL_ROWS);
        self.heading("Survival: runs that reached");
        for depth in
            (1..=deepest).filter(|depth| *depth == 1 || *depth == deepest || depth % step == 0)
        {
            self.share_row(&format!("{depth_name} {depth}"), |tally| {
                let reached = tally.depths.range(depth..).map(|(_, runs)| runs);
                tally.per_run(reached.sum::<u64>() as f64)
            });
        }
    }

    fn heading(&mut self, text: &str) {
        self.rows.push(vec![format!("\n{text}")]);
    }

    fn row(&mut self, label: &str, cell: impl Fn(&Tally) -> String) {
        let cells = self
            .tallies()
            .map(|tally| format!("{:>NUMBER_WIDTH$}", cell(tally)));
        self.rows
            .push([format!("  {label}")].into_iter().chain(cells).collect());
    }

    fn share_row(&mut self, label: &str, share: impl Fn(&Tally) -> f64) {
        let width = (BARS_WIDTH / self.results.len()).max(8);
        self.row(label, |tally| {
            let share = share(tally);
            format!("{:>NUMBER_WIDTH$} {}", percent(share), bar(share, width))
        });
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let width = |column: usize| {
            let full_rows = self.rows.iter().filter(|row| row.len() > 1);
            full_rows
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<usize> = (0..=self.results.len()).map(width).collect();
        for row in &self.rows {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell:<width$}  "));
            writeln!(out, "{}", padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

/// Smaller numbers get more decimals.
fn number(value: f64) -> String {
    let decimals = match value.abs() {
        0.0 => 0,
        ..1.0 => 3,
        ..1000.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

fn number_or_dash(value: Option<f64>) -> String {
    value.map_or_else(|| "-".to_owned(), number)
}

/// In eighths of a character, rounded up so that any share above zero shows.
fn bar(share: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * (width * 8) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
