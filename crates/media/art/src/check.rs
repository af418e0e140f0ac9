//! The look rules that a program can judge.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Bitmap, Paint, Palette, Role, Sprite};

const MOST_SHARING_A_SILHOUETTE: usize = 3;
const LEAST_TONES: usize = 3;
/// An outline is no brighter than this in greyscale.
const DARK: u32 = 64;
/// Floors stay below this on average, and part of every actor is above it.
const FLOOR_BRIGHTNESS: u32 = 96;

/// One line for each look rule that a sprite breaks. It starts with the sprite's id.
pub fn problems(sprites: &[Sprite]) -> Vec<String> {
    let palette = Palette::default();
    let mut problems = Vec::new();
    let mut silhouettes: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for sprite in sprites {
        if sprite.bitmap(0).painted().next().is_none() {
            problems.push(format!("{} is blank", sprite.id));
        } else if sprite.role == Role::Actor {
            problems.extend(
                actor_faults(sprite, &palette).map(|fault| format!("{} {fault}", sprite.id)),
            );
            silhouettes
                .entry(silhouette(sprite.bitmap(0)))
                .or_default()
                .push(&sprite.id);
        }
    }
    for ids in silhouettes
        .values()
        .filter(|ids| ids.len() > MOST_SHARING_A_SILHOUETTE)
    {
        problems.push(format!(
            "{} share a silhouette; at most {MOST_SHARING_A_SILHOUETTE} may",
            ids.join(", ")
        ));
    }
    problems
}

fn actor_faults(sprite: &Sprite, palette: &Palette) -> impl Iterator<Item = &'static str> {
    let bitmap = sprite.bitmap(0);
    let tones: BTreeSet<Paint> = bitmap.painted().map(|(_, _, paint)| paint).collect();
    let rules = [
        (
            fills_its_tile(bitmap),
            "fills under three quarters of its tile",
        ),
        (bitmap != sprite.bitmap(1), "has no idle frame"),
        (has_dark_outline(bitmap, palette), "has no dark outline"),
        (
            tones.len() > LEAST_TONES,
            "has under three tones inside its outline",
        ),
        (
            stands_out(bitmap, palette),
            "is too dark to stand out from a floor in greyscale",
        ),
    ];
    rules
        .into_iter()
        .filter(|(kept, _)| !kept)
        .map(|(_, fault)| fault)
}

fn fills_its_tile(bitmap: &Bitmap) -> bool {
    let columns: BTreeSet<usize> = bitmap.painted().map(|(x, _, _)| x).collect();
    let rows: BTreeSet<usize> = bitmap.painted().map(|(_, y, _)| y).collect();
    columns.len() * 4 >= bitmap.width() * 3 || rows.len() * 4 >= bitmap.height() * 3
}

/// Two thirds of the edge is enough: flames, sparks and blades may go without.
fn has_dark_outline(bitmap: &Bitmap, palette: &Palette) -> bool {
    let on_edge = |x: usize, y: usize| {
        let beside = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        beside.into_iter().any(|(x, y)| bitmap.get(x, y).is_none())
    };
    let edge: Vec<_> = bitmap
        .painted()
        .filter(|&(x, y, _)| on_edge(x, y))
        .collect();
    let dark = edge
        .iter()
        .filter(|(_, _, paint)| palette.luma(*paint) <= DARK)
        .count();
    dark * 3 >= edge.len() * 2
}

fn stands_out(bitmap: &Bitmap, palette: &Palette) -> bool {
    let bright = bitmap
        .painted()
        .filter(|(_, _, paint)| palette.luma(*paint) > FLOOR_BRIGHTNESS);
    bright.count() * 16 >= bitmap.painted().count()
}

/// The same for a shape and its mirror image.
fn silhouette(bitmap: &Bitmap) -> Vec<(usize, usize)> {
    let shape = |bitmap: &Bitmap| bitmap.painted().map(|(x, y, _)| (x, y)).collect::<Vec<_>>();
    shape(bitmap).min(shape(&bitmap.mirrored()))
}
