//! Which presses are safe in a small position, found by trying every layout that fits what is showing.

use sweeper::{Face, Hall, Kind, Sight, Tile, TileMap};

use super::{Board, gap, laws, point};

/// The tiles on which no layout that fits puts more than the hero can pay.
pub fn safe_presses(hall: &Hall) -> Vec<Tile> {
    let sight = hall.sight();
    let hidden: Vec<Tile> = sight.hidden.iter().collect();
    // The book gives what is left, so only the order of these is secret.
    let mut left: Vec<Kind> = hidden.iter().map(|tile| hall.layout()[*tile]).collect();
    left.sort();
    let mut board = Board::of(hall);
    let mut living = TileMap::filled(None);
    for (tile, kind) in sight.standing() {
        living[tile] = Some(kind);
    }
    let mut safe: Vec<Tile> = (sight.hidden | sight.occupied).iter().collect();
    loop {
        for (tile, kind) in hidden.iter().zip(&left) {
            living[*tile] = Some(*kind);
            board.put(point(*tile), &kind.get().id);
        }
        let is_lawful = || {
            sight
                .plan
                .families
                .iter()
                .all(|family| laws::keeps(&board, &family.id))
        };
        if fits_numbers(sight, &living) && is_lawful() && fits_poses(sight, &board) {
            safe.retain(|tile| {
                living[*tile].is_some_and(|kind| kind.strength <= sight.hero.hearts)
            });
        }
        if !next_permutation(&mut left) {
            return safe;
        }
    }
}

fn fits_numbers(sight: &Sight, living: &TileMap<Option<Kind>>) -> bool {
    let pieces = sight.hidden | sight.occupied;
    (sight.shape().tiles - pieces).iter().all(|tile| {
        let (mut sum, mut is_inked) = (0, false);
        for (other, kind) in pieces
            .iter()
            .filter_map(|other| Some((other, living[other]?)))
        {
            let (across, down) = gap(point(tile), point(other));
            if across <= 1 && down <= 1 {
                sum += u16::from(kind.counts.unwrap_or(kind.strength));
                is_inked |= across + down == 1 && kind.id == "squid";
            }
        }
        sight.face(tile)
            == if is_inked {
                Face::Fog
            } else {
                Face::Number(sum)
            }
    })
}

fn fits_poses(sight: &Sight, board: &Board) -> bool {
    sight.shape().tiles.iter().all(|tile| {
        let Some(bearing) = sight.tiles[tile].bearing else {
            return true;
        };
        let (x, y) = point(tile);
        let ahead = |steps: i32| {
            board.at((
                x + steps * i32::from(bearing.x),
                y + steps * i32::from(bearing.y),
            ))
        };
        match board.at((x, y)) {
            "kobold" => ahead(1) == "mine",
            _ => (1..16).any(|steps| ahead(steps) == "idol"),
        }
    })
}

/// Steps to the next order, and says whether there was one.
fn next_permutation(kinds: &mut [Kind]) -> bool {
    let Some(pivot) = kinds.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let larger = kinds.iter().rposition(|kind| *kind > kinds[pivot]);
    kinds.swap(pivot, larger.unwrap_or(pivot));
    kinds[pivot + 1..].reverse();
    true
}
