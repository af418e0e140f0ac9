//! Turns the deducer's trace into a chain of arguments, each with the tiles that it is about.

use std::collections::VecDeque;

use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::words::{self, Tally};
use crate::content::{Bond, KindSet, Kinds, Rule, Tile, TileSet};
use crate::rules::action::Mark;
use crate::rules::deduce::{Costs, Deducer, Inference, Reason};
use crate::rules::sight::{Face, Sight};

/// A chain is cut here; nobody reads further.
const MOST_ARGUMENTS: usize = 6;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Argument {
    #[serde(skip_serializing_if = "lean::omits")]
    pub sentence: String,
    /// The tile that it concludes something about: "the ringed tile".
    pub subject: Tile,
    /// The numbers or monsters that it starts from.
    pub clues: TileSet,
    /// Other tiles that take part.
    pub involved: TileSet,
    /// Tiles in doubt whose part in the numbers was worked out earlier.
    pub worked_out: Vec<(Tile, u8)>,
}

/// Why a press on `tile` costs what it does.
pub fn about(sight: &Sight, deducer: &Deducer, tile: Tile) -> Vec<Argument> {
    let kinds = sight.kinds();
    let case = Case {
        sight,
        kinds,
        deducer,
    };
    let face_down = sight.hidden.contains(tile);
    let by_worst = !deducer.costs(sight, tile).is_certain();
    let decisive = case.last_on(tile, usize::MAX, |inference| {
        let (before, after) = (
            Costs::of(&kinds.scale, inference.before, face_down),
            Costs::of(&kinds.scale, inference.after, face_down),
        );
        before.worst() != after.worst() || (!by_worst && before.best() != after.best())
    });

    let mut queue: VecDeque<usize> = decisive.into_iter().collect();
    let mut told = Vec::new();
    let mut arguments = Vec::new();
    while told.len() < MOST_ARGUMENTS
        && let Some(index) = queue.pop_front()
    {
        if !told.contains(&index) {
            told.push(index);
            let argument = case.argue(index);
            queue.extend(case.premises(index, &argument));
            arguments.push(argument);
        }
    }
    arguments
}

struct Case<'a> {
    sight: &'a Sight,
    kinds: &'a Kinds,
    deducer: &'a Deducer,
}

impl Case<'_> {
    /// The last deduction about a tile in doubt that comes before `end` and passes the test.
    fn last_on(&self, tile: Tile, end: usize, test: impl Fn(&Inference) -> bool) -> Option<usize> {
        let trace = self.deducer.trace();
        let found = trace[..end.min(trace.len())].iter().rposition(|inference| {
            inference.tile == tile && !matches!(inference.reason, Reason::Seen) && test(inference)
        });
        found.filter(|_| self.sight.is_in_doubt(tile))
    }

    fn could_before(&self, index: usize, tile: Tile) -> KindSet {
        let mut later = self.deducer.trace()[index..].iter();
        let next = later.find(|inference| inference.tile == tile);
        next.map_or(self.deducer.could(tile), |inference| inference.before)
    }

    /// One number narrows several tiles in a row. This is where that began.
    fn start_of(&self, index: usize) -> usize {
        let trace = self.deducer.trace();
        let same = |other: &&Inference| match (other.reason, trace[index].reason) {
            (Reason::Number(earlier), Reason::Number(number)) => earlier == number,
            _ => false,
        };
        index - trace[..index].iter().rev().take_while(same).count()
    }

    fn tally(&self, index: usize, tile: Tile) -> Tally {
        let number = match self.sight.face(tile) {
            Face::Number(number) => number,
            _ => 0,
        };
        let mut tally = Tally {
            number,
            accounted: 0,
            unsettled: TileSet::EMPTY,
            worked_out: Vec::new(),
        };
        for other in self.sight.shape().beside(tile).iter() {
            if !self.sight.is_in_doubt(other) {
                tally.accounted += self.sight.shown_strength(other);
            } else if let Some(strength) =
                one_weight(self.kinds, self.could_before(self.start_of(index), other))
            {
                tally.accounted += u16::from(strength);
                tally.worked_out.push((other, strength));
            } else {
                tally.unsettled.insert(other);
            }
        }
        tally
    }

    fn argue(&self, index: usize) -> Argument {
        let inference = self.deducer.trace()[index];
        let mut argument = Argument {
            sentence: String::new(),
            subject: inference.tile,
            clues: TileSet::EMPTY,
            involved: TileSet::EMPTY,
            worked_out: Vec::new(),
        };
        let grounds = self.gather_grounds(index, &mut argument);
        let by_numbers = matches!(inference.reason, Reason::Number(_) | Reason::Overlap(..));
        let verdict = match (
            self.sight.face(inference.tile),
            self.kinds.only(inference.after),
        ) {
            (Face::Standing(looks), Some(kind)) if kind == looks => words::genuine(kind),
            (Face::Hidden, _) if by_numbers => words::strength(self.kinds, inference.after),
            _ => words::identity(self.kinds, &inference),
        };
        argument.sentence = format!("{grounds} {verdict}");
        argument
    }

    /// Tells what a deduction starts from, and notes those tiles in `argument`.
    fn gather_grounds(&self, index: usize, argument: &mut Argument) -> String {
        let inference = self.deducer.trace()[index];
        let mut cite = |tile: Tile| {
            let tally = self.tally(index, tile);
            argument.clues.insert(tile);
            argument.involved |= tally.unsettled;
            argument.worked_out.extend(&tally.worked_out);
            tally
        };
        match inference.reason {
            Reason::Number(tile) => {
                let tally = cite(tile);
                let grounds = words::count_up(&tally, self.sight);
                match self.is_short_of(tally.rest(), inference.after) {
                    true => format!("{grounds} {}", words::no_such_weight(tally.rest())),
                    false => grounds,
                }
            }
            Reason::Overlap(from, to) => words::compare(&cite(from), &cite(to), self.sight),
            Reason::Count(kind) => {
                let found = self.deducer.sure(kind);
                argument.involved = found.filter(|tile| self.sight.is_in_doubt(tile));
                words::head_count(kind, &inference)
            }
            Reason::Rule(rule, piece) => {
                argument.clues = piece.into_iter().collect();
                self.cite_rule(rule, piece, &inference)
            }
            Reason::Tell(tile) => {
                argument.clues.insert(tile);
                words::pose(self.sight.tiles[tile].dealt.unwrap_or(self.kinds.empty))
            }
            Reason::Fog(tile) | Reason::NoFog(tile) => {
                let source = self.sight.plan.fogger().unwrap_or(self.kinds.empty);
                argument.clues.insert(tile);
                argument.involved =
                    self.sight.shape().reach(source.reach, tile) & self.sight.hidden;
                words::air(self.sight.face(tile), source)
            }
            Reason::Sounded => "A tool has sounded it.".to_owned(),
            Reason::Seen => "It is face up.".to_owned(),
        }
    }

    /// Whether a tile's bound falls short of what a number has left only as the hall holds nothing that heavy.
    fn is_short_of(&self, rest: u16, could: KindSet) -> bool {
        let roster = self.sight.plan.blueprint.roster.iter();
        let weights = roster.map(|(kind, _)| u16::from(kind.weight()));
        let heaviest = weights.filter(|weight| *weight <= rest).max().unwrap_or(0);
        let [_, strength] = self.kinds.scale.spans(could);
        let is_bound = strength.least < strength.most && strength.most == heaviest.cast_signed();
        is_bound && heaviest < rest && rest <= Mark::STRONGEST.into()
    }

    /// A piece far from the ringed tile bears on it only by having the last of a kind within its own reach.
    fn cite_rule(&self, rule: &Rule, piece: Option<Tile>, inference: &Inference) -> String {
        let (bonds, shape) = (&self.sight.plan.laws.bonds, self.sight.shape());
        let struck = self.kinds.only(inference.before - inference.after);
        let (Some(piece), Some(struck)) = (piece, struck) else {
            return rule.text.clone();
        };
        let holds_the_last = |bond: &&Bond| {
            std::ptr::eq(bond.rule, rule)
                && (Some(bond.each), bond.of) == (self.deducer.known(piece), struck)
                && bond.least > 0
                && !shape.reach(bond.reach, piece).contains(inference.tile)
        };
        match bonds.iter().find(holds_the_last) {
            Some(bond) => words::last_of_a_kind(rule, bond.each, struck),
            None => rule.text.clone(),
        }
    }

    /// The earlier deductions about the same tile that struck out something dearer than is left. They go back as
    /// far as a number's, which sets a bound of its own.
    fn earlier_strikes(&self, index: usize) -> Vec<usize> {
        let inference = self.deducer.trace()[index];
        let worst = |kinds| Costs::of(&self.kinds.scale, kinds, false).worst();
        let mattered =
            |earlier: &Inference| worst(earlier.before - earlier.after) > worst(inference.after);
        let mut strikes = Vec::new();
        let mut end = self.start_of(index);
        while let Some(earlier) = self.last_on(inference.tile, end, mattered) {
            strikes.push(earlier);
            end = earlier;
            if matches!(
                self.deducer.trace()[earlier].reason,
                Reason::Number(_) | Reason::Overlap(..)
            ) {
                break;
            }
        }
        strikes
    }

    /// The earlier deductions that an argument leans on.
    fn premises(&self, index: usize, argument: &Argument) -> Vec<usize> {
        let inference = self.deducer.trace()[index];
        let start = self.start_of(index);
        let reweighs = |earlier: &Inference| {
            words::strength(self.kinds, earlier.before)
                != words::strength(self.kinds, earlier.after)
        };
        let mut tiles: Vec<Tile> = argument.worked_out.iter().map(|(tile, _)| *tile).collect();
        let others = argument.involved - TileSet::of(inference.tile);
        let by_numbers = matches!(inference.reason, Reason::Number(_) | Reason::Overlap(..));
        if by_numbers {
            // An upper limit leans on the others' least, and a lower limit on their most.
            let least = |could| self.kinds.scale.spans(could).map(|span| span.least);
            let raised = least(inference.before) != least(inference.after);
            let weighty = |tile| raised || least(self.could_before(start, tile)) != [0, 0];
            tiles.extend(others.filter(weighty).iter());
        }
        let stands_alone = match inference.reason {
            Reason::Number(tile) => {
                let rest = self.tally(index, tile).rest();
                others.is_empty()
                    || self.kinds.scale.spans(inference.after)[1].most == rest.cast_signed()
            }
            _ => {
                !by_numbers
                    && self
                        .kinds
                        .only(inference.before - inference.after)
                        .is_none()
            }
        };
        if !stands_alone {
            tiles.push(inference.tile);
        }
        let weights = tiles
            .into_iter()
            .filter_map(|tile| self.last_on(tile, start, reweighs));
        let pieces = argument
            .clues
            .iter()
            .filter_map(|tile| self.last_on(tile, start, |_| true));
        let strikes = match stands_alone {
            true => Vec::new(),
            false => self.earlier_strikes(index),
        };
        strikes.into_iter().chain(pieces).chain(weights).collect()
    }
}

fn one_weight(kinds: &Kinds, could: KindSet) -> Option<u8> {
    let mut weights = kinds.members(could).map(|kind| kind.weight());
    let first = weights.next()?;
    weights.all(|weight| weight == first).then_some(first)
}
