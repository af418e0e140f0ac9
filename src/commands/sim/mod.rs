//! `undercroft sim`

mod args;
mod bars;
mod chart;
mod entrants;
mod json;
mod signs;
mod simulation;
mod study;
mod table;

use std::io::Write;

use anyhow::Result;
use engine::sim::Summary;

pub use self::args::Args;
use self::simulation::{Results, Simulation};
use crate::files;

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let simulation = Simulation::prepare(&args)?;
    let mut results = Vec::new();
    for bot in &simulation.bots {
        let on_batch = |batch: &[Summary]| write_each(&simulation, bot, batch, out);
        results.push(simulation.play_all(bot, on_batch)?);
    }
    let signs = signs::measure(&simulation, &results)?;
    let findings = simulation.play_study()?;
    simulation.bar.finish_and_clear();

    let (game, setting) = (simulation.game, simulation.setting());
    let judged = simulation.judged_bot();
    if let Some(path) = &args.chart {
        let chart = chart::draw(game, &setting, &results, findings.as_ref())?;
        files::write(path, chart)?;
    }
    if args.json {
        for Results { bot, tally } in &results {
            let is_judged = *bot == judged;
            let line = json::report(
                label(&simulation, bot),
                tally,
                &game.sim_figures(tally),
                signs.as_ref().filter(|_| is_judged),
                findings
                    .as_ref()
                    .filter(|_| is_judged || results.len() == 1),
            )?;
            writeln!(out, "{line}")?;
        }
    } else {
        let gap = if args.each { "\n" } else { "" };
        writeln!(out, "{gap}{}: {setting}\n", game.about().name)?;
        table::write_report(game, &results, out)?;
        if let Some(signs) = &signs {
            signs::write(signs, judged, out)?;
        }
        if let Some(findings) = &findings {
            table::write_findings(findings, judged, out)?;
        }
    }
    Ok(())
}

fn write_each(
    simulation: &Simulation<'_>,
    bot: &str,
    batch: &[Summary],
    out: &mut dyn Write,
) -> Result<()> {
    if !simulation.args.each {
        return Ok(());
    }
    let bot = label(simulation, bot);
    simulation.bar.suspend(|| {
        for summary in batch {
            let line = if simulation.args.json {
                json::run(bot, summary)?
            } else {
                table::run_line(simulation.game.about(), bot, summary)
            };
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    })
}

/// Lines name their bot only when there are several.
fn label<'a>(simulation: &Simulation<'_>, bot: &'a str) -> Option<&'a str> {
    (simulation.bots.len() > 1).then_some(bot)
}
