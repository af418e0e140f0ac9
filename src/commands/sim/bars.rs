//! A panel of level bars, for the simulator's chart.

use anyhow::Result;
use plotters::prelude::*;

use crate::chart::{Area, LOUD, QUIET, colour, lettering};

const MARGIN: i32 = 32;
const HEADING_HEIGHT: i32 = 56;
const ROW_HEIGHT: i32 = 22;
const BAR_HEIGHT: i32 = 14;
/// Where the numbers start, and the bars.
const NUMBERS: i32 = 170;
const BARS: i32 = 240;

pub struct Panel {
    pub title: String,
    /// A letter of the palette.
    pub ink: char,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub label: &'static str,
    pub value: f64,
    /// Drawn as a whisker to either side.
    pub margin: f64,
}

impl Panel {
    pub fn height(&self) -> u32 {
        (HEADING_HEIGHT + ROW_HEIGHT * (self.bars.len() as i32 + 1)).unsigned_abs()
    }

    pub fn draw(&self, area: &Area) -> Result<()> {
        let least = self
            .bars
            .iter()
            .map(|bar| bar.value - bar.margin)
            .fold(0.0, f64::min);
        let most = self
            .bars
            .iter()
            .map(|bar| bar.value + bar.margin)
            .fold(1.0, f64::max);
        let width = f64::from(area.dim_in_pixel().0) - f64::from(BARS + MARGIN);
        let x = |value: f64| BARS + ((value - least) / (most - least) * width) as i32;
        area.draw_text(&self.title, &lettering(21, LOUD), (MARGIN, 16))?;
        let tops = (HEADING_HEIGHT..).step_by(ROW_HEIGHT as usize);
        for (
            Bar {
                label,
                value,
                margin,
            },
            top,
        ) in self.bars.iter().zip(tops)
        {
            area.draw_text(label, &lettering(17, QUIET), (MARGIN, top))?;
            area.draw_text(&format!("{value:.1}"), &lettering(17, LOUD), (NUMBERS, top))?;
            let corners = [(x(0.0), top), (x(*value), top + BAR_HEIGHT)];
            area.draw(&Rectangle::new(corners, colour(self.ink).filled()))?;
            let whisker =
                [value - margin, value + margin].map(|end| (x(end), top + BAR_HEIGHT / 2));
            area.draw(&PathElement::new(whisker, colour(LOUD)))?;
        }
        Ok(())
    }
}
