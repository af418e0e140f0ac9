//! The look that all SVG charts share, in the games' own colours.

use anyhow::Result;
use art::{Paint, Palette};
use plotters::chart::MeshStyle;
use plotters::coord::Shift;
use plotters::prelude::*;

const HEADING_HEIGHT: u32 = 96;

// Letters of the palette.
const GROUND: char = 'k';
const GRID: char = '2';
pub const QUIET: char = '5';
pub const LOUD: char = 'w';

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// A whole picture: a heading, and below it whatever `draw` puts there.
pub fn sheet(
    size: (u32, u32),
    title: &str,
    subtitle: &str,
    draw: impl FnOnce(&Area) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let whole = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        whole.fill(&colour(GROUND))?;
        whole.draw_text(title, &lettering(32, LOUD), (32, 28))?;
        whole.draw_text(subtitle, &lettering(18, QUIET), (32, 66))?;
        draw(&whole.split_vertically(HEADING_HEIGHT).1)?;
        whole.present()?;
    }
    Ok(svg)
}

/// Quiet labels, and level lines only.
pub fn style_mesh<'mesh, 'a, 'b, X: Ranged, Y: Ranged, B: DrawingBackend>(
    mesh: &'mesh mut MeshStyle<'a, 'b, X, Y, B>,
) -> &'mesh mut MeshStyle<'a, 'b, X, Y, B> {
    mesh.disable_x_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(colour(GRID))
        .axis_style(colour(GRID))
        .label_style(lettering(17, QUIET))
}

pub fn colour(letter: char) -> RGBColor {
    let paint = Paint::from_letter(letter).unwrap_or(Paint::INK);
    let [_, red, green, blue] = Palette::default().rgb(paint).to_be_bytes();
    RGBColor(red, green, blue)
}

pub fn lettering(size: u32, letter: char) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour(letter))
}
