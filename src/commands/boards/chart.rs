//! The library's spread as SVG: boards by length and walls, above boards by length and crowding.

use anyhow::Result;
use plotters::prelude::*;
use rush::{CELLS, Filter, Library};

use super::summary;
use crate::chart::{Area, LOUD, colour, lettering, sheet, style_mesh};

const SIZE: (u32, u32) = (960, 760);
const WALL_COLOURS: [(char, &str); 3] = [('y', "no wall"), ('c', "one wall"), ('v', "two walls")];
const HEAT: char = 'y';
const BAR_WIDTH: f64 = 0.84;

pub fn spread(library: &Library) -> Result<String> {
    let longest = library
        .get(library.len().saturating_sub(1))
        .map_or(1, |puzzle| puzzle.moves);
    sheet(SIZE, "The library of boards", &summary(library), |body| {
        let (upper, lower) = body.split_vertically(body.dim_in_pixel().1 / 2);
        draw_lengths(&upper, library, longest)?;
        draw_crowding(&lower, library, longest)
    })
}

fn draw_lengths(area: &Area, library: &Library, longest: u32) -> Result<()> {
    let count =
        |moves, walls| f64::from(library.count(&Filter::new().moves(moves..=moves).walls(..walls)));
    let tallest = (1..=longest)
        .map(|moves| count(moves, u8::MAX))
        .fold(1.0, f64::max);
    let mut bars = Vec::new();
    for (walls, (letter, name)) in (0..).zip(WALL_COLOURS) {
        let top = 30 + 41 * i32::from(walls);
        area.draw(&Rectangle::new(
            [(800, top), (814, top + 14)],
            colour(letter).filled(),
        ))?;
        area.draw_text(name, &lettering(18, LOUD), (824, top))?;
        for moves in 1..=longest {
            let (bottom, top) = (count(moves, walls), count(moves, walls + 1));
            bars.extend(
                (top > bottom).then(|| column(moves, bottom, top, colour(letter).filled())),
            );
        }
    }
    plot(area, longest, tallest * 1.05, "boards", bars)
}

fn draw_crowding(area: &Area, library: &Library, longest: u32) -> Result<()> {
    let mut tiles = Vec::new();
    for moves in 1..=longest {
        for filled in 0..=CELLS {
            let count = library.count(&Filter::new().moves(moves..=moves).filled(filled..=filled));
            if let Some(digits) = count.checked_ilog10() {
                let shade = colour(HEAT).mix(0.25 * f64::from(digits.min(3) + 1));
                let bottom = f64::from(filled) - 0.5;
                tiles.push(column(moves, bottom, bottom + 1.0, shade.filled()));
            }
        }
    }
    area.draw_text(
        "brighter: 1, 10, 100, 1,000 boards or more",
        &lettering(18, LOUD),
        (610, 230),
    )?;
    plot(area, longest, CELLS.into(), "cells filled", tiles)
}

fn column(moves: u32, bottom: f64, top: f64, style: ShapeStyle) -> Rectangle<(f64, f64)> {
    let left = f64::from(moves) - BAR_WIDTH / 2.0;
    Rectangle::new([(left, bottom), (left + BAR_WIDTH, top)], style)
}

fn plot(
    area: &Area,
    longest: u32,
    top: f64,
    measure: &str,
    shapes: Vec<Rectangle<(f64, f64)>>,
) -> Result<()> {
    let whole_number = |value: &f64| format!("{value:.0}");
    let mut chart = ChartBuilder::on(area)
        .margin(16)
        .x_label_area_size(52)
        .y_label_area_size(80)
        .build_cartesian_2d(0.0..f64::from(longest + 1), 0.0..top)?;
    style_mesh(&mut chart.configure_mesh())
        .x_desc("fewest moves")
        .x_labels(14)
        .x_label_formatter(&whole_number)
        .y_desc(measure)
        .y_labels(8)
        .y_label_formatter(&whole_number)
        .draw()?;
    chart.draw_series(shapes)?;
    Ok(())
}
