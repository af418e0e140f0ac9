//! A run as a graph, in a box of [`WIDTH`] by [`HEIGHT`].

use std::fmt::Write;

use engine::Waypoint;
use engine::text::capitalised;

pub const WIDTH: usize = 400;
pub const HEIGHT: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// What the graph follows.
    pub label: String,
    /// An SVG path round the area under the graph.
    pub area: String,
    /// One of upright lines, where the depth changes.
    pub depths: String,
    /// Where each boss is first met, in percent of the way.
    pub bosses: Vec<f64>,
    pub highest: u32,
    end: usize,
}

impl Timeline {
    /// `course` has a waypoint for each position.
    pub fn of(course: &[Waypoint]) -> Self {
        let end = course.len().saturating_sub(1);
        let highest = course
            .iter()
            .map(|point| point.vitals.value)
            .max()
            .unwrap_or(0);
        let mut timeline = Self {
            label: course
                .first()
                .map(|point| capitalised(point.vitals.label))
                .unwrap_or_default(),
            area: area(course, highest),
            depths: String::new(),
            bosses: Vec::new(),
            highest,
            end,
        };
        let mut marked_depth = None;
        for (position, pair) in (1..).zip(course.windows(2)) {
            let (before, here) = (pair[0], pair[1]);
            if here.depth != before.depth {
                let _ = write!(timeline.depths, "M{} 0V{HEIGHT}", position * WIDTH / end);
            }
            if here.vitals.faces_boss
                && !before.vitals.faces_boss
                && marked_depth != Some(here.depth)
            {
                marked_depth = Some(here.depth);
                timeline.bosses.push(timeline.percent(position));
            }
        }
        timeline
    }

    pub fn percent(&self, position: usize) -> f64 {
        100.0 * position as f64 / self.end.max(1) as f64
    }
}

/// Where many moves share a column it shows their least, so that no close call is lost.
fn area(course: &[Waypoint], highest: u32) -> String {
    let mut path = format!("M0 {HEIGHT}");
    let mut last_height = None;
    for column in 0..WIDTH {
        let first = column * course.len() / WIDTH;
        let last = ((column + 1) * course.len() / WIDTH).max(first + 1);
        let values = course.get(first..last).unwrap_or_default().iter();
        let least = values.map(|point| point.vitals.value).min().unwrap_or(0);
        let height = u64::from(least) * u64::from(HEIGHT) / u64::from(highest.max(1));
        if last_height != Some(height) {
            let _ = write!(path, "H{column}V{}", u64::from(HEIGHT) - height);
            last_height = Some(height);
        }
    }
    format!("{path}H{WIDTH}V{HEIGHT}Z")
}
