//! The signs of depth: playing the runs that they compare, and telling them to people.

use std::io::{self, Write};

use anyhow::Result;
use engine::sim::{AIMLESS, Contrast, Signs};
use rayon::prelude::*;

use super::simulation::{Results, Simulation};
use super::table::percent;

/// Two win rates over this many seeds give their difference to about 4 points.
const SEEDS_FOR_A_FEW_POINTS: u64 = 1000;

/// `None` unless the judged bot is among those who played.
pub fn measure(simulation: &Simulation<'_>, results: &[Results]) -> Result<Option<Signs>> {
    let bot = simulation.judged_bot();
    let Some(judged) = results.iter().find(|one| one.bot == bot) else {
        return Ok(None);
    };
    let runs = simulation.comparison_runs();
    simulation.bar.set_message("signs of depth");
    simulation.bar.inc_length(runs);
    let play = |offset| {
        let seed = simulation.args.seed.plus(offset);
        let contrast = Contrast::play(simulation.game, bot, seed, &simulation.options);
        simulation.bar.inc(1);
        contrast
    };
    let played = (0..runs).into_par_iter().map(play);
    let sum = || played.try_reduce(Contrast::default, |one, other| Ok(one.plus(other)));
    let contrast = simulation.pool.install(sum)?;
    let codex = simulation.game.codex();
    Ok(Some(Signs::new(&judged.tally.winners, &codex, &contrast)))
}

pub fn write(signs: &Signs, bot: &str, out: &mut dyn Write) -> io::Result<()> {
    let seeds = signs.contrast_runs;
    let mut rows = Vec::new();
    if let Some(overlap) = signs.overlap {
        let text = "of two wins' rewards are in both".to_owned();
        rows.push(("overlap", format!("{overlap:.2}"), text));
    }
    if let Some(staple) = &signs.staple {
        let text = format!("of wins hold {}", staple.id);
        rows.push(("staple", percent(staple.share), text));
    }
    if let Some(seen) = signs.seen {
        let text = "of the enemies and bosses are met in one win".to_owned();
        rows.push(("seen", percent(seen), text));
    }
    if let Some(points) = signs.picks_matter {
        let text = format!("points more than {AIMLESS} wins, over {seeds} seeds");
        rows.push(("picks matter", format!("{points:.1}"), text));
    }
    if let Some(heroes) = &signs.heroes {
        let rates = heroes.win_rates.iter();
        let rates: Vec<_> = rates
            .map(|(hero, rate)| format!("{hero} {rate:.1}%"))
            .collect();
        let text = format!("points apart, over {seeds} seeds: {}", rates.join(", "));
        rows.push(("heroes", format!("{:.1}", heroes.spread), text));
    }
    if !rows.is_empty() {
        writeln!(out, "\nSigns of depth, for {bot}")?;
    }
    for (sign, value, text) in rows {
        writeln!(out, "  {sign:<12}  {value:>6} {text}")?;
    }
    if (1..SEEDS_FOR_A_FEW_POINTS).contains(&seeds) {
        writeln!(
            out,
            "  Points over so few seeds are rough; --study N plays more"
        )?;
    }
    Ok(())
}
