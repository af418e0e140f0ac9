//! Ways to slide a stone into the Warden. Each search is bounded by a number of slides.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::action::Action;
use super::arena::{Arena, Position, Twists};
use crate::content::finale::Ruleset;

/// A board that needs more slides than this is set back as it was dealt.
pub(super) const MOST_SLIDES: u8 = 4;

/// Moves that end with a hit.
pub struct Line {
    pub moves: Vec<Action>,
    /// The blows that fall on the hero meanwhile.
    pub blows: u32,
}

/// The fewest slides that hit the Warden, whatever his blows do, if it is at most [`MOST_SLIDES`].
pub(super) fn fewest_slides(arena: &Arena, start: &Position) -> Option<u8> {
    let arena = Arena {
        twists: Twists::default(),
        ..*arena
    };
    let mut seen = BTreeSet::new();
    let mut reached = vec![*start];
    for slides in 1..=MOST_SLIDES {
        let mut after_a_slide = Vec::new();
        while let Some(Position { stones, hero, .. }) = reached.pop() {
            let position = Position::new(stones, hero);
            if !seen.insert(position.key()) {
                continue;
            }
            for action in Action::ALL {
                match arena.play(&position, action) {
                    Ok(turn) if turn.wins() => return Some(slides),
                    Ok(turn) if turn.slide.is_some() => after_a_slide.push(turn.after),
                    Ok(turn) => reached.push(turn.after),
                    Err(_) => {}
                }
            }
        }
        reached = after_a_slide;
    }
    None
}

/// The line with the fewest blows, and then the fewest turns. `slides` is the fewest that win; one more is
/// spent only if that saves a blow.
pub fn best_line(arena: &Arena, start: &Position, slides: u8) -> Option<Line> {
    let thrifty = line_within(arena, start, slides)?;
    if thrifty.blows == 0 || slides >= MOST_SLIDES {
        return Some(thrifty);
    }
    let freer = line_within(arena, start, slides + 1)?;
    let saves_a_blow = freer.blows < thrifty.blows;
    Some(if saves_a_blow { freer } else { thrifty })
}

/// The boards that cannot be won unharmed under every twist, or not in just the slides that their round says.
pub fn unproved_boards(ruleset: &'static Ruleset) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, round) in (1..).zip(&ruleset.rounds) {
        for (place, &board) in (1..).zip(&round.boards) {
            let arena = Arena {
                ruleset,
                board,
                twists: Twists::ALL,
            };
            let start = arena.start();
            let is_proved = fewest_slides(&arena, &start) == Some(round.slides)
                && line_within(&arena, &start, round.slides).is_some_and(|line| line.blows == 0);
            if !is_proved {
                faults.push(format!(
                    "board {place} of the finale's round {number} is not proved"
                ));
            }
        }
    }
    faults
}

struct Node {
    position: Position,
    slides: u8,
    wins: bool,
    /// The node before, and the move from it.
    origin: Option<(usize, Action)>,
}

/// Dijkstra's search, by blows and then turns.
fn line_within(arena: &Arena, start: &Position, most_slides: u8) -> Option<Line> {
    let mut nodes = vec![Node {
        position: *start,
        slides: 0,
        wins: false,
        origin: None,
    }];
    let mut queue = BinaryHeap::from([Reverse((0, 0_u32, 0))]);
    let mut seen = BTreeSet::new();
    while let Some(Reverse((blows, turns, index))) = queue.pop() {
        let node: &Node = &nodes[index];
        let (position, slides) = (node.position, node.slides);
        if node.wins {
            let moves = moves_to(&nodes, index);
            return Some(Line { moves, blows });
        }
        if !seen.insert(position.key() | u64::from(slides) << 58) {
            continue;
        }
        for action in Action::ALL {
            let Ok(turn) = arena.play(&position, action) else {
                continue;
            };
            let slides = slides + u8::from(turn.slide.is_some());
            if turn.wins() || slides < most_slides {
                let blows = blows + u32::from(turn.is_struck);
                queue.push(Reverse((blows, turns + 1, nodes.len())));
                nodes.push(Node {
                    position: turn.after,
                    slides,
                    wins: turn.wins(),
                    origin: Some((index, action)),
                });
            }
        }
    }
    None
}

fn moves_to(nodes: &[Node], mut index: usize) -> Vec<Action> {
    let mut moves = Vec::new();
    while let Some((before, action)) = nodes[index].origin {
        moves.push(action);
        index = before;
    }
    moves.reverse();
    moves
}
