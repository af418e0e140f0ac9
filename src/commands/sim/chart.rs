//! The survival chart as SVG, in the games' own colours.

use anyhow::Result;
use art::{Paint, Palette};
use engine::About;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::Results;
use super::table::percent;

const SIZE: (u32, u32) = (960, 540);
const HEADING_HEIGHT: u32 = 96;
const LEGEND_WIDTH: u32 = 210;
/// Longer curves get no dots, which would run together.
const MOST_DOTS: usize = 40;

// Letters of the palette.
const GROUND: char = 'k';
const GRID: char = '2';
const QUIET: char = '5';
const LOUD: char = 'w';
const CURVES: [char; 8] = ['y', 'c', 'R', 'v', 'G', 'U', 'O', 'b'];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn survival(about: &About, setting: &str, results: &[Results]) -> Result<String> {
    let mut svg = String::new();
    {
        let whole = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        whole.fill(&colour(GROUND))?;
        let title = format!("{}: runs that reach each {}", about.name, about.depth_name);
        whole.draw_text(&title, &lettering(32, LOUD), (32, 28))?;
        whole.draw_text(setting, &lettering(18, QUIET), (32, 66))?;
        let (_, body) = whole.split_vertically(HEADING_HEIGHT);
        let (plot, legend) = body.split_horizontally(SIZE.0 - LEGEND_WIDTH);
        draw_curves(&plot, about.depth_name, results)?;
        draw_legend(&legend, results)?;
        whole.present()?;
    }
    Ok(svg)
}

fn draw_curves(area: &Area, depth_name: &str, results: &[Results]) -> Result<()> {
    let curves: Vec<Vec<(u32, f64)>> = results.iter().map(|one| one.tally.survival()).collect();
    let deepest = curves.iter().map(Vec::len).max().unwrap_or(0).max(2) as u32;
    let mut chart = ChartBuilder::on(area)
        .margin(16)
        .x_label_area_size(52)
        .y_label_area_size(64)
        .build_cartesian_2d(1..deepest, 0.0..1.0)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(colour(GRID))
        .axis_style(colour(GRID))
        .label_style(lettering(17, QUIET))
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

fn colour(letter: char) -> RGBColor {
    let paint = Paint::from_letter(letter).unwrap_or(Paint::INK);
    let [_, red, green, blue] = Palette::default().rgb(paint).to_be_bytes();
    RGBColor(red, green, blue)
}

fn lettering(size: u32, letter: char) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour(letter))
}
