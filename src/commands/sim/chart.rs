//! The simulator's chart, as SVG.

use anyhow::Result;
use engine::AnyGame;
use plotters::prelude::*;

use super::bars::{Bar, Panel};
use super::simulation::Results;
use super::study::Findings;
use super::table::percent;
use crate::chart::{Area, LOUD, QUIET, colour, lettering, sheet, style_mesh};

const SIZE: (u32, u32) = (960, 540);
const LEGEND_WIDTH: u32 = 210;
/// Longer curves get no dots, which would run together.
const MOST_DOTS: usize = 40;

/// The keys of figures that are shares of the deaths start with this.
const DEATHS: &str = "deaths_";

/// Letters of the palette.
const CURVES: [char; 8] = ['y', 'c', 'R', 'v', 'G', 'U', 'O', 'b'];

/// A game with a study gets its shares of deaths and the study's findings under the survival curves.
pub fn draw(
    game: &dyn AnyGame,
    setting: &str,
    results: &[Results],
    findings: Option<&Findings>,
) -> Result<String> {
    let about = game.about();
    let title = format!("{}: runs that reach each {}", about.name, about.depth_name);
    let panels = [deaths(game, &results[0]), findings.map(effects)];
    let panels: Vec<Panel> = panels.into_iter().flatten().collect();
    let below = panels.iter().map(Panel::height).sum::<u32>();
    sheet((SIZE.0, SIZE.1 + below), &title, setting, |body| {
        let (top, mut rest) = body.split_vertically(body.dim_in_pixel().1 - below);
        let (plot, legend) = top.split_horizontally(SIZE.0 - LEGEND_WIDTH);
        draw_curves(&plot, about.depth_name, results)?;
        for panel in &panels {
            panel.draw(&rest)?;
            rest = rest.split_vertically(panel.height()).1;
        }
        draw_legend(&legend, results)
    })
}

fn deaths(game: &dyn AnyGame, Results { bot, tally }: &Results) -> Option<Panel> {
    let figures = game.sim_figures(tally).into_iter();
    let bars = figures.filter_map(|figure| {
        Some(Bar {
            label: figure.key.strip_prefix(DEATHS)?,
            value: figure.value,
            margin: 0.0,
        })
    });
    let bars: Vec<Bar> = bars.collect();
    (!bars.is_empty()).then(|| Panel {
        title: format!("Percent of {bot}'s deaths, by kind of stage"),
        ink: 'R',
        bars,
    })
}

fn effects(findings: &Findings) -> Panel {
    let Findings {
        option,
        runs,
        effects,
    } = findings;
    let bars = effects.iter().map(|effect| Bar {
        label: effect.value,
        value: effect.points,
        margin: effect.margin,
    });
    Panel {
        title: format!(
            "Points of win rate for each of the {option}, over {runs} seeds, with 95% intervals"
        ),
        ink: 'y',
        bars: bars.collect(),
    }
}

fn draw_curves(area: &Area, depth_name: &str, results: &[Results]) -> Result<()> {
    let curves: Vec<Vec<(u32, f64)>> = results.iter().map(|one| one.tally.survival()).collect();
    let deepest = curves.iter().map(Vec::len).max().unwrap_or(0).max(2) as u32;
    let mut chart = ChartBuilder::on(area)
        .margin(16)
        .x_label_area_size(52)
        .y_label_area_size(64)
        .build_cartesian_2d(1..deepest, 0.0..1.0)?;
    style_mesh(&mut chart.configure_mesh())
        .x_labels(16)
        .x_desc(depth_name)
        .y_labels(6)
        .y_label_formatter(&|share| format!("{:.0}%", share * 100.0))
        .draw()?;

    for (mut curve, letter) in curves.into_iter().zip(CURVES.into_iter().cycle()) {
        // A bot that never got as deep as the others comes down to zero.
        let beyond = curve.len() as u32 + 1;
        curve.extend((beyond <= deepest).then_some((beyond, 0.0)));
        let ink = colour(letter);
        chart.draw_series(AreaSeries::new(curve.clone(), 0.0, ink.mix(0.08)))?;
        let dot = if deepest as usize <= MOST_DOTS { 4 } else { 0 };
        chart.draw_series(LineSeries::new(curve, ink.filled().stroke_width(3)).point_size(dot))?;
    }
    Ok(())
}

fn draw_legend(area: &Area, results: &[Results]) -> Result<()> {
    let tops = (16..).step_by(52);
    for ((one, letter), top) in results.iter().zip(CURVES.into_iter().cycle()).zip(tops) {
        area.draw(&Rectangle::new(
            [(12, top), (26, top + 14)],
            colour(letter).filled(),
        ))?;
        area.draw_text(one.bot, &lettering(21, LOUD), (36, top))?;
        let wins = format!("wins {}", percent(one.tally.win_rate()));
        area.draw_text(&wins, &lettering(17, QUIET), (36, top + 22))?;
    }
    Ok(())
}
