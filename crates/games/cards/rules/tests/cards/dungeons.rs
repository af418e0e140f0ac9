//! What holds of every generated dungeon.

use engine::{Options, Seed, TerminalGame};
use grid::{BitGrid, Grid, Point, reachable};

use crate::FIRST;

const DIFFICULTIES: [&str; 4] = ["easy", "normal", "hard", "brutal"];

fn dungeon(seed: u64, difficulty: &str, size: &str) -> String {
    let options = Options::default()
        .with("difficulty", difficulty)
        .with("size", size);
    FIRST.show(Seed(seed), &options).unwrap().text
}

fn dungeons() -> impl Iterator<Item = (u64, Grid<char>)> {
    (0..400).map(|seed| {
        let size = if seed < 4 {
            "vast"
        } else {
            ["usual", "small"][seed as usize / 4 % 2]
        };
        let text = dungeon(seed, DIFFICULTIES[seed as usize % 4], size);
        (seed, Grid::parse(&text).unwrap())
    })
}

#[test]
fn every_tile_can_be_reached_without_moving_any_object() {
    for (seed, map) in dungeons() {
        let mut reached = BitGrid::new(map.width(), map.height());
        let start = map.find(|glyph| *glyph == '@').unwrap();
        reachable(start, |at| !"#$*%&<".contains(map[at]), &mut reached);
        let is_within_reach =
            |at: Point| at.neighbours().iter().any(|next| reached.contains(*next));
        for (at, _) in map.iter().filter(|(_, glyph)| **glyph != '#') {
            assert!(is_within_reach(at), "seed {seed}, {at:?}");
        }
        for wanted in ['B', '<', '&', '+'] {
            assert!(
                map.find(|glyph| *glyph == wanted).is_some(),
                "seed {seed} lacks {wanted}"
            );
        }
    }
}

#[test]
fn there_are_no_dead_ends() {
    for (seed, map) in dungeons() {
        for (at, _) in map.iter().filter(|(_, glyph)| **glyph != '#') {
            let exits = at.neighbours().into_iter().filter(|next| map[*next] != '#');
            assert!(exits.count() >= 2, "seed {seed}, {at:?}");
        }
    }
}

#[test]
fn harder_dungeons_are_more_crowded() {
    let crowd = |difficulty| {
        let maps: String = (0..20)
            .map(|seed| dungeon(seed, difficulty, "usual"))
            .collect();
        maps.chars().filter(char::is_ascii_lowercase).count()
    };
    assert!(
        DIFFICULTIES
            .map(crowd)
            .is_sorted_by(|easier, harder| easier < harder)
    );
}

#[test]
fn seed_catalogue() {
    let page = |(difficulty, seed)| {
        format!(
            "Seed {seed}, {difficulty}\n{}\n\n",
            dungeon(seed, difficulty, "usual")
        )
    };
    insta::assert_snapshot!(
        DIFFICULTIES
            .into_iter()
            .zip(1..)
            .map(page)
            .collect::<String>()
    );
}
