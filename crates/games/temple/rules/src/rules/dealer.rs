//! Choosing each chamber's board. It depends on the seed alone, never on how the last was played.

use std::collections::BTreeSet;

use engine::{Seed, Stream};
use rush::{Board, Filter, Library, Tag};
use serde::Deserialize;

use crate::Page;
use crate::content::{self, CYCLE, RULES, cycle_length};
use crate::variation;

/// Later cycles stop growing here, where the library thins out.
const MOST_EXTRA_PAR: u32 = 24;
/// The content checks ask that each chamber of the first cycle can be dealt in this many ways.
const LEAST_CHOICE: u32 = 3;

/// One place in the cycle.
#[derive(Deserialize)]
pub(crate) enum Step {
    Fresh(Recipe),
    /// The board before it with its stones slid; failing that, another from the same recipe.
    Variation {
        #[serde(default)]
        idea: Option<String>,
    },
}

#[derive(Deserialize)]
pub(crate) struct Recipe {
    par: (u32, u32),
    filled: (u8, u8),
    blocks: (u8, u8),
    walls: (u8, u8),
    #[serde(default)]
    with: Vec<String>,
    #[serde(default)]
    without: Vec<String>,
    #[serde(default)]
    idea: Option<String>,
}

impl Step {
    pub fn idea(&self) -> Option<&str> {
        match self {
            Self::Fresh(Recipe { idea, .. }) | Self::Variation { idea } => idea.as_deref(),
        }
    }
}

impl Recipe {
    /// The last recipe at or before a place in the cycle.
    fn at(place: usize) -> &'static Self {
        let recipe = CYCLE[..=place].iter().rev().find_map(|step| match step {
            Step::Fresh(recipe) => Some(recipe),
            Step::Variation { .. } => None,
        });
        recipe.expect("a cycle starts with a fresh board")
    }

    /// The boards that fit in a cycle. Each notch of `slack` lets more in, until all of them are.
    fn filter(&self, cycle: u32, slack: u8) -> Filter {
        let extra = (cycle * RULES.par_per_cycle).min(MOST_EXTRA_PAR);
        let (least, most) = (self.par.0 + extra, self.par.1 + extra);
        let filter = Filter::new()
            .moves(least.saturating_sub(slack.into())..=most + u32::from(slack))
            .filled(self.filled.0.saturating_sub(slack)..=self.filled.1.saturating_add(slack));
        if cycle > 0 || slack > 0 {
            return filter;
        }
        let filter = filter
            .blocks(self.blocks.0..=self.blocks.1)
            .walls(self.walls.0..=self.walls.1);
        let filter = tags(&self.with).fold(filter, Filter::with);
        tags(&self.without).fold(filter, Filter::without)
    }
}

fn tags(names: &[String]) -> impl Iterator<Item = Tag> {
    names.iter().filter_map(|name| name.parse().ok())
}

/// A board as it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub board: Board,
    pub par: u32,
    pub variation: bool,
    pub idea: Option<&'static Page>,
}

impl Deal {
    pub fn plain(board: Board, par: u32) -> Self {
        Self {
            board,
            par,
            variation: false,
            idea: None,
        }
    }
}

/// Deals the cycle's chambers in order, and none twice.
#[derive(Clone)]
pub(crate) struct Dealer {
    seed: Seed,
    /// The place of the next chamber, counted from 0 through all cycles.
    next: u32,
    last: Option<Deal>,
    dealt: BTreeSet<Board>,
}

impl Dealer {
    pub fn new(seed: Seed, first_place: u32) -> Self {
        Self {
            seed,
            next: first_place,
            last: None,
            dealt: BTreeSet::new(),
        }
    }

    pub fn deal(&mut self) -> Deal {
        let (cycle, place) = (
            self.next / cycle_length(),
            (self.next % cycle_length()) as usize,
        );
        let mut stream = self.seed.stream("chamber", self.next);
        let varied = match (&CYCLE[place], &self.last) {
            (Step::Variation { .. }, Some(last)) => variation::vary(last, &mut stream),
            _ => None,
        };
        let varied = varied.filter(|deal| !self.dealt.contains(&deal.board.relabelled()));
        let mut deal = varied.unwrap_or_else(|| self.fresh(Recipe::at(place), cycle, &mut stream));
        let as_planned = deal.variation == matches!(CYCLE[place], Step::Variation { .. });
        if cycle == 0 && as_planned {
            deal.idea = CYCLE[place].idea().and_then(content::idea);
        }
        self.dealt.insert(deal.board.relabelled());
        self.last = Some(deal);
        self.next += 1;
        deal
    }

    /// Another board for the place that was just dealt.
    pub fn deal_again(&mut self) -> Deal {
        self.next -= 1;
        self.deal()
    }

    fn fresh(&self, recipe: &Recipe, cycle: u32, stream: &mut Stream) -> Deal {
        let library = Library::embedded();
        let unseen = (0..=u8::MAX).find_map(|slack| {
            let filter = recipe.filter(cycle, slack);
            let count = library.count(&filter);
            let first = stream.below(count.max(1));
            (0..count)
                .filter_map(|offset| library.nth(&filter, (first + offset) % count))
                .find(|puzzle| !self.dealt.contains(&puzzle.board.relabelled()))
        });
        let puzzle = unseen.expect("the library outlasts the longest record");
        Deal::plain(puzzle.board, puzzle.moves)
    }
}

pub(crate) fn check() -> Vec<String> {
    let mut faults = Vec::new();
    for (number, step) in (1..).zip(CYCLE.iter()) {
        let Step::Fresh(recipe) = step else { continue };
        let names = recipe.with.iter().chain(&recipe.without);
        let unknown = names.filter_map(|name| name.parse::<Tag>().err());
        faults.extend(unknown.map(|error| format!("chamber {number}: {error}")));
        let choice = Library::embedded().count(&recipe.filter(0, 0));
        if choice < LEAST_CHOICE {
            faults.push(format!(
                "chamber {number} has only {choice} boards to choose from"
            ));
        }
    }
    faults
}
