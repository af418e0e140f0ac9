//! Giving each room of an itinerary a template and a place, wall to wall with the room that leads to it.

use engine::Stream;
use engine::content::Handle;
use grid::{Dir, Grid, Point, Rect};

use super::itinerary::Stop;
use super::layout::{Layout, Plan, Room};
use crate::content::{Glyph, Ruleset, Template, Tile, thresholds};
use crate::rules::map::Cell;

/// How often a room's place is drawn before the whole floor is begun again.
const TRIES: u32 = 12;
/// From a room's threshold to the next room's: a doorway in each one's wall lies between.
const STRIDE: i32 = 3;

pub struct Plot {
    template: Handle<Template>,
    /// The template, turned and mirrored.
    map: Grid<char>,
    pub area: Rect,
    /// The tile on which the hero comes in, and the way that the hero is then going.
    pub entry: Option<(Point, Dir)>,
}

/// `None` if a room found no place. The floor's top left corner is at (0, 0).
pub fn arrange(ruleset: &Ruleset, stops: &[Stop], stream: &mut Stream) -> Option<Vec<Plot>> {
    let mut plots: Vec<Plot> = Vec::with_capacity(stops.len());
    for stop in stops {
        let weight = |template: &Handle<Template>| {
            let is_fresh = plots.iter().all(|plot| plot.template != *template);
            u32::from(template.purpose == stop.purpose) * if is_fresh { 100 } else { 1 }
        };
        let template = *stream.pick_weighted(ruleset.templates.as_slice(), weight)?;
        let map = template.oriented(stream.below(Template::ORIENTATIONS));
        let mut plot = Plot {
            template,
            area: map.bounds(),
            map,
            entry: None,
        };
        if let Some(host) = plots.get(stop.host) {
            let is_clear =
                |(area, _): &(Rect, _)| plots.iter().all(|other| !touch(other.area, *area));
            let mut sites = (0..TRIES).filter_map(|_| site_beside(host, &plot.map, stream));
            let (area, entry) = sites.find(is_clear)?;
            (plot.area, plot.entry) = (area, Some(entry));
        }
        plots.push(plot);
    }
    let left = plots.iter().map(|plot| plot.area.min.x).min()?;
    let top = plots.iter().map(|plot| plot.area.min.y).min()?;
    let shift = Point::new(1 - left, 1 - top);
    for plot in &mut plots {
        plot.area = Rect::spanning(plot.area.min + shift, plot.area.max + shift);
        plot.entry = plot.entry.map(|(at, dir)| (at + shift, dir));
    }
    Some(plots)
}

/// Whether two rooms would share any of their walls.
fn touch(one: Rect, other: Rect) -> bool {
    let near = one.grown(2);
    near.min.x <= other.max.x
        && other.min.x <= near.max.x
        && near.min.y <= other.max.y
        && other.min.y <= near.max.y
}

/// An area for `map` on some side of the host, and the way into it.
fn site_beside(host: &Plot, map: &Grid<char>, stream: &mut Stream) -> Option<(Rect, (Point, Dir))> {
    let dir = *stream.pick(&Dir::ALL)?;
    let exit = host.area.min + threshold(&host.map, dir, stream)?;
    let entry = exit.stride(dir, STRIDE);
    let corner = entry - threshold(map, dir.opposite(), stream)?;
    Some((Rect::new(corner, map.width(), map.height()), (entry, dir)))
}

fn threshold(map: &Grid<char>, side: Dir, stream: &mut Stream) -> Option<Point> {
    let bare: Vec<Point> = thresholds(map.bounds(), side)
        .filter(|at| map[*at] == Glyph::FLOOR)
        .collect();
    stream.pick(&bare).copied()
}

/// The rooms with their ground and doors, and nothing in them yet.
pub fn build(
    ruleset: &Ruleset,
    plan: Plan,
    stops: &[Stop],
    plots: &[Plot],
    stream: &mut Stream,
) -> Layout {
    let width = plots
        .iter()
        .map(|plot| plot.area.max.x + 2)
        .max()
        .unwrap_or(0);
    let height = plots
        .iter()
        .map(|plot| plot.area.max.y + 2)
        .max()
        .unwrap_or(0);
    let mut cells = Grid::new(width, height, Cell::bare(Tile::Wall));
    let mut rooms = Vec::with_capacity(stops.len());
    for (stop, plot) in stops.iter().zip(plots) {
        let furniture: Vec<_> = stop
            .kind
            .props
            .iter()
            .filter(|prop| prop.tile == Tile::Obstacle)
            .collect();
        for (offset, glyph) in plot.map.iter() {
            let mut cell = Cell::floor_of(stop.kind);
            match Glyph::read(*glyph, &plan.theme, &ruleset.terrains) {
                Some(Glyph::Floor) => {}
                Some(Glyph::Ground(terrain)) => cell.set_terrain(Some(terrain)),
                Some(Glyph::Prop) => {
                    if let Some(prop) = stream.pick(&furniture) {
                        cell.put(**prop);
                    }
                }
                Some(Glyph::Wall) | None => continue,
            }
            cells[plot.area.min + offset] = cell;
        }
        if let Some((entry, dir)) = plot.entry {
            cells[entry.stride(dir, -2)] = Cell::bare(stop.doors[0]);
            cells[entry.stride(dir, -1)] = Cell::bare(stop.doors[1]);
        }
        rooms.push(Room {
            seals: stop.seals,
            ..Room::new(stop.kind, plot.area)
        });
    }
    let middle = plots[0].area.centre();
    let is_bare = |at: &Point| cells[*at].tile == Tile::Floor && !cells[*at].has_terrain();
    let start = plots[0]
        .area
        .points()
        .filter(is_bare)
        .min_by_key(|at| at.steps_to(middle))
        .unwrap_or(middle);
    Layout {
        cells,
        rooms,
        start,
        goal: start,
        spawns: Vec::new(),
        pickups: Vec::new(),
    }
}
