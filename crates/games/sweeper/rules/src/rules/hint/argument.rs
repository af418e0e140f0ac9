//! Turns the deducer's trace into sentences, each with the tiles that it is about.

use std::collections::VecDeque;

use serde::Serialize;

use crate::content::{Kind, KindSet, Kinds, MINE_STRENGTH, Reach, Span, Tell, Tile, TileSet};
use crate::rules::deduce::{Costs, Deducer, Inference, Reason};
use crate::rules::sight::{Face, Sight};

/// A chain is cut here; nobody reads further.
const MOST_ARGUMENTS: usize = 8;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Argument {
    pub sentence: String,
    /// The tile that it concludes something about: "the ringed tile".
    pub subject: Tile,
    /// The numbers or monsters that it starts from.
    pub clues: TileSet,
    /// Other tiles that take part.
    pub involved: TileSet,
    /// Hidden tiles among those whose strength was worked out earlier.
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

/// A number as it stood when it was used.
struct Tally {
    number: u16,
    accounted: u16,
    unsettled: TileSet,
    worked_out: Vec<(Tile, u8)>,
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
                one_strength(self.kinds, self.could_before(self.start_of(index), other))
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
        let shape = self.sight.shape();
        let mut argument = Argument {
            sentence: String::new(),
            subject: inference.tile,
            clues: TileSet::EMPTY,
            involved: TileSet::EMPTY,
            worked_out: Vec::new(),
        };
        let mut cite = |tile: Tile| {
            let tally = self.tally(index, tile);
            argument.clues.insert(tile);
            argument.involved |= tally.unsettled;
            argument.worked_out.extend(&tally.worked_out);
            tally
        };
        let by_weight = match (
            self.sight.face(inference.tile),
            self.kinds.only(inference.after),
        ) {
            (Face::Standing(looks), Some(kind)) if kind == looks => {
                format!("is a real {}", kind.name)
            }
            (Face::Standing(_), _) => identity(self.kinds, &inference),
            _ => weight(self.kinds, inference.after),
        };
        let (grounds, verdict) = match inference.reason {
            Reason::Number(tile) => (count_up(&cite(tile)), by_weight),
            Reason::Overlap(from, to) => (compare(&cite(from), &cite(to)), by_weight),
            Reason::Count(kind) => {
                argument.involved = self
                    .deducer
                    .sure(kind)
                    .filter(|tile| self.sight.is_in_doubt(tile));
                (
                    head_count(kind, &inference),
                    identity(self.kinds, &inference),
                )
            }
            Reason::Rule(rule, piece) => {
                argument.clues = piece.into_iter().collect();
                (
                    format!("{} So", rule.text),
                    identity(self.kinds, &inference),
                )
            }
            Reason::Tell(tile) => {
                argument.clues.insert(tile);
                (self.read_pose(tile), identity(self.kinds, &inference))
            }
            Reason::Fog(tile) | Reason::NoFog(tile) => {
                argument.clues.insert(tile);
                argument.involved = shape.reach(Reach::View, tile) & self.sight.hidden;
                (
                    read_air(self.sight.face(tile)),
                    identity(self.kinds, &inference),
                )
            }
            Reason::Seen => (
                "It is face up, so".to_owned(),
                identity(self.kinds, &inference),
            ),
        };
        argument.sentence = format!("{grounds} the ringed tile {verdict}.");
        argument
    }

    /// The earlier deductions that an argument leans on.
    fn premises(&self, index: usize, argument: &Argument) -> Vec<usize> {
        let inference = self.deducer.trace()[index];
        let start = self.start_of(index);
        let reweighs = |earlier: &Inference| {
            weight(self.kinds, earlier.before) != weight(self.kinds, earlier.after)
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
                let Tally {
                    number, accounted, ..
                } = self.tally(index, tile);
                others.is_empty()
                    || self.kinds.scale.spans(inference.after)[1].most
                        == (number - accounted).cast_signed()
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
        pieces.chain(weights).collect()
    }

    fn read_pose(&self, tile: Tile) -> String {
        let kind = self.sight.tiles[tile].dealt.unwrap_or(self.kinds.empty);
        let pose = match kind.tell {
            Some(Tell::PointsAt(queen)) => format!("shows which side the {} is on", queen.name),
            Some(Tell::Guards(hoard)) => format!("has his {} behind him", hoard.name),
            Some(Tell::Loves(beloved)) => format!("gazes at the {}", beloved.name),
            Some(Tell::FacesTwin) => "faces its twin".to_owned(),
            Some(Tell::ShowsQuarter) | None => "keeps this quarter".to_owned(),
        };
        format!("The {} found here {pose}, so", kind.name)
    }
}

fn one_strength(kinds: &Kinds, could: KindSet) -> Option<u8> {
    let mut strengths = kinds.members(could).map(|kind| kind.strength);
    let first = strengths.next()?;
    strengths.all(|strength| strength == first).then_some(first)
}

fn in_words(count: u32, noun: &str) -> String {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", WORDS[count as usize])
}

fn count_up(tally: &Tally) -> String {
    let Tally {
        number, accounted, ..
    } = *tally;
    let left = in_words(tally.unsettled.len(), "hidden neighbour");
    let mines = u32::from((number - accounted) / u16::from(MINE_STRENGTH));
    let hundreds = match mines {
        0 => String::new(),
        _ => format!(" with {} among them", in_words(mines, "mine")),
    };
    match (number, accounted) {
        (0, _) => "This blank tile has no strength around it, so".to_owned(),
        _ if number == accounted => format!("All of this {number} is accounted for, so"),
        _ if tally.unsettled.len() == 1 && accounted == 0 => {
            format!("This {number} has {left} left, so")
        }
        _ if tally.unsettled.len() == 1 => {
            format!("This {number} has {left} left, and {accounted} is accounted for, so")
        }
        (_, 0) => format!("This {number} is shared by {left}{hundreds}, so"),
        _ => {
            format!("This {number} has {left} left{hundreds}, and {accounted} is accounted for, so")
        }
    }
}

fn compare(from: &Tally, to: &Tally) -> String {
    let shared = in_words((from.unsettled & to.unsettled).len(), "hidden tile");
    let rest = |tally: &Tally| tally.number - tally.accounted;
    format!(
        "This {} still needs {}, this {} needs {}, and they share {shared}. By the difference,",
        from.number,
        rest(from),
        to.number,
        rest(to),
    )
}

fn head_count(kind: Kind, inference: &Inference) -> String {
    if inference.after.contains(kind) {
        format!(
            "By the book's count, there is just enough room for every {}, so",
            kind.name
        )
    } else {
        format!("By the book's count, no other {} is hiding, so", kind.name)
    }
}

fn read_air(face: Face) -> String {
    match face {
        Face::Fog => "Fog means a fogcap within two steps, so".to_owned(),
        _ => "This tile is clear of fog, so".to_owned(),
    }
}

/// What is known of a tile's strength.
fn weight(kinds: &Kinds, could: KindSet) -> String {
    let disguised = kinds.members(could & kinds.scale.disguised).next();
    if let Some(mimic) = disguised.filter(|_| kinds.only(could).is_none()) {
        let others = weight(kinds, could - KindSet::of(mimic));
        return format!("{others}, unless it is the {}", mimic.name);
    }
    let [mines, Span { least, most }] = kinds.scale.spans(could);
    match (mines.least, mines.most) {
        (1, _) => "is a mine".to_owned(),
        (_, 1) if most == 0 => "is a mine or harmless".to_owned(),
        (_, 1) => format!("is a mine or holds at most {most}"),
        _ if most == 0 => "is harmless".to_owned(),
        _ if least == most => format!("holds exactly {most}"),
        _ if least == 0 => format!("holds at most {most}"),
        _ => format!("holds from {least} to {most}"),
    }
}

/// What a tile has been shown to be, or not to be.
fn identity(kinds: &Kinds, inference: &Inference) -> String {
    let struck = kinds.only(inference.before - inference.after);
    match (kinds.only(inference.after), struck) {
        (Some(kind), _) if kind.strength > 0 && !kind.is_mine() => {
            format!("is {}, of strength {}", kind.with_article(), kind.strength)
        }
        (Some(kind), _) => format!("is {}", kind.with_article()),
        (None, Some(kind)) => format!(
            "is no {}, and {}",
            kind.name,
            weight(kinds, inference.after)
        ),
        (None, None) => weight(kinds, inference.after),
    }
}
