//! The picks of `aimless`: which cards to play with, and which way to explore.

use engine::Stream;
use grid::{Point, Rect, Route};

use crate::content::DECK_LIMIT;
use crate::rules::{Collection, Edit};
use crate::view::View;

/// A goal may lie this much further off than the nearest. Without a bound, a run is mostly walking.
const ROAMING: i32 = 6;
/// In percent.
const EVEN_ODDS: u32 = 50;

#[derive(Default)]
pub struct Whims {
    /// At a bonfire, the edits still to be made.
    edits: Option<std::vec::IntoIter<Edit>>,
    goal: Option<Point>,
}

impl Whims {
    /// `None` once it is done with this bonfire.
    pub fn next_edit(&mut self, camp: &Collection, stream: &mut Stream) -> Option<Edit> {
        let mut edits = match self.edits.take() {
            Some(edits) => edits,
            None => random_edits(camp.clone(), stream).into_iter(),
        };
        let edit = edits.next()?;
        self.edits = Some(edits);
        Some(edit)
    }

    /// The way to something unexplored, kept until it is reached, or else `nearest`.
    pub fn wander(&mut self, view: &View, nearest: Route, stream: &mut Stream) -> Route {
        if !self.goal.is_some_and(|goal| view.is_unexplored(goal)) {
            let around = Rect::around(view.hero.at, nearest.steps + ROAMING).points();
            let goals: Vec<Point> = around.filter(|at| view.is_unexplored(*at)).collect();
            self.goal = stream.pick(&goals).copied();
        }
        let way = self.goal.and_then(|goal| view.route(|at| at == goal));
        let way = way.unwrap_or(nearest);
        self.goal = Some(way.goal);
        way
    }
}

/// At even odds it makes each merge, and takes each spare card into the deck in place of any other.
fn random_edits(mut cards: Collection, stream: &mut Stream) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut attempt = |cards: &mut Collection, edit| {
        if cards.edit(edit).is_ok() {
            edits.push(edit);
        }
    };
    for set in cards.sets() {
        if stream.percent(EVEN_ODDS) {
            attempt(&mut cards, Edit::Merge(set.plain()));
        }
    }
    let mut spare = cards.spare().to_vec();
    stream.shuffle(&mut spare);
    for card in spare {
        if cards.deck().len() == DECK_LIMIT && stream.percent(EVEN_ODDS) {
            let displaced = cards.deck()[stream.index(DECK_LIMIT)];
            attempt(&mut cards, Edit::Remove(displaced.plain()));
        }
        attempt(&mut cards, Edit::Add(card.plain()));
    }
    edits
}
