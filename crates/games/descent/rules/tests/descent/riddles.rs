//! Each event's puzzle is solved here from what it shows, and only that answer is taken.

use std::collections::{BTreeSet, VecDeque};

use descent::{Action, Kind, PuzzleView};
use grid::Point;

use crate::support::{DebugRun, NEWEST, sites};

type Figure = Vec<Vec<char>>;

fn glyph(figure: &Figure, at: Point) -> Option<char> {
    let row = figure.get(usize::try_from(at.y).ok()?)?;
    row.get(usize::try_from(at.x).ok()?).copied()
}

fn cells_of(figure: &Figure, wanted: char) -> Vec<Point> {
    let all = (0..8).flat_map(|y| (0..8).map(move |x| Point::new(x, y)));
    all.filter(|at| glyph(figure, *at) == Some(wanted))
        .collect()
}

/// The strengths under three slabs, from the three numbers below them.
fn strengths(figure: &Figure) -> [u32; 3] {
    let [left, all, right] = [0, 1, 2].map(|x| figure[1][x].to_digit(10).unwrap());
    [all - right, left + right - all, all - left]
}

fn hit_chance(question: &str) -> String {
    let numbers: Vec<u32> = question.chars().filter_map(|c| c.to_digit(10)).collect();
    let rolls = (0..=numbers[1]).flat_map(|mine| (0..=numbers[3]).map(move |its| mine >= its));
    let rolls: Vec<bool> = rolls.collect();
    let hits = rolls.iter().filter(|hits| **hits).count();
    format!("{hits} in {}", rolls.len())
}

fn bonuses(suits: &[char]) -> usize {
    let chains = suits.chunk_by(|one, next| one == next);
    chains
        .flat_map(|chain| (0..chain.len()).map(|place| place % 3))
        .sum()
}

fn deadly_shoves(figure: &Figure) -> Vec<String> {
    let hero = cells_of(figure, '@')[0];
    let ways = [
        ("North", 0, -1),
        ("East", 1, 0),
        ("South", 0, 1),
        ("West", -1, 0),
    ];
    let deadly = ways.into_iter().filter(|(_, dx, dy)| {
        let ahead = [1, 2, 3].map(|n| glyph(figure, Point::new(hero.x + n * dx, hero.y + n * dy)));
        matches!(
            ahead,
            [Some('&'), Some('*'), _] | [Some('&'), Some('.'), Some('*')]
        )
    });
    deadly.map(|(name, ..)| name.to_owned()).collect()
}

/// The figure with one stone moved a tile, if there is room.
fn nudged(figure: &Figure, stone: char, sign: i32) -> Option<Figure> {
    let cells = cells_of(figure, stone);
    let (dx, dy) = (cells[1].x - cells[0].x, cells[1].y - cells[0].y);
    let mut moved = figure.clone();
    for cell in &cells {
        moved[cell.y as usize][cell.x as usize] = '.';
    }
    for cell in &cells {
        let to = Point::new(cell.x + sign * dx, cell.y + sign * dy);
        glyph(&moved, to).filter(|glyph| *glyph == '.')?;
        moved[to.y as usize][to.x as usize] = stone;
    }
    Some(moved)
}

fn fewest_moves(start: &Figure) -> u32 {
    let stones: BTreeSet<char> = start.concat().into_iter().filter(|c| *c != '.').collect();
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), 0)]), BTreeSet::new());
    loop {
        let (figure, moves) = queue.pop_front().unwrap();
        if figure[0].contains(&'A') {
            return moves;
        }
        for (stone, sign) in stones.iter().flat_map(|stone| [(*stone, 1), (*stone, -1)]) {
            let mut slid = figure.clone();
            while let Some(further) = nudged(&slid, stone, sign) {
                slid = further;
                if seen.insert(slid.clone()) {
                    queue.push_back((slid.clone(), moves + 1));
                }
            }
        }
    }
}

fn solve(puzzle: &PuzzleView) -> Vec<String> {
    let rows = puzzle.figure.iter();
    let figure: Figure = rows
        .map(|row| row.iter().map(|cell| cell.glyph).collect())
        .collect();
    match puzzle.game {
        Kind::Sweeper if puzzle.question.ends_with("empty?") => {
            let slabs = ["A", "B", "C"].into_iter().zip(strengths(&figure));
            let empty = slabs.filter(|(_, strength)| *strength == 0);
            empty.map(|(slab, _)| slab.to_owned()).collect()
        }
        Kind::Sweeper => vec![strengths(&figure)[1].to_string()],
        Kind::Doors => vec![hit_chance(puzzle.question)],
        Kind::Cards => vec![bonuses(&figure[0]).to_string()],
        Kind::Crypt => deadly_shoves(&figure),
        Kind::Temple | Kind::Finale => vec![fewest_moves(&figure).to_string()],
    }
}

#[test]
fn the_one_answer_that_costs_nothing_is_the_right_one() {
    let (mut asked, mut games, mut places) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for site in sites(NEWEST) {
        for seed in 0..30 {
            let run = DebugRun::at_halt(&site, seed, &[]);
            let halt = run.halt();
            let Some(puzzle) = &halt.puzzle else { break };
            asked.insert(format!("{puzzle:?}"));
            games.insert(puzzle.game);
            let mut taken = Vec::new();
            for (index, answer) in (0..3).zip(&halt.choices) {
                assert_eq!(answer.text, halt.choices[0].text);
                let mut tried = run.clone();
                tried.play(Action::Choose(index));
                if tried.health() == run.health() {
                    taken.push(answer.label);
                    places.insert(index);
                }
            }
            assert_eq!(taken, solve(puzzle), "{puzzle:?}");
        }
    }
    assert_eq!((asked.len(), games.len(), places.len()), (25, 5, 3));
}
