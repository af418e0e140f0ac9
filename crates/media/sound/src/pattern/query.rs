//! Finds what a pattern holds in a span of time.

use std::collections::BTreeMap;

use super::time::{Fraction, Span};
use super::tree::{Node, Pace, Step, Word, suffixed};
use super::{PatternError, euclid};

/// As much of an event as lies in the span that was asked for.
#[derive(Clone, Copy)]
pub(super) struct Fragment<'a> {
    pub whole: Span,
    pub part: Span,
    pub word: &'a Word,
}

impl Fragment<'_> {
    pub fn has_onset(&self) -> bool {
        self.whole.start == self.part.start
    }

    fn number(&self) -> Fraction {
        self.word
            .number
            .expect("the parser accepts only numbers as arguments")
    }
}

type Found<'a> = Result<Vec<Fragment<'a>>, PatternError>;

/// A search with a limit on its work, so that no pattern can hang the page.
pub(super) struct Query {
    pub work_left: usize,
}

impl Query {
    fn spend(&mut self, work: usize) -> Result<(), PatternError> {
        self.work_left = self
            .work_left
            .checked_sub(work)
            .ok_or(PatternError::TooManyEvents)?;
        Ok(())
    }

    pub fn find<'a>(&mut self, node: &'a Node, span: Span) -> Found<'a> {
        match node {
            Node::Rest => Ok(Vec::new()),
            Node::Word(word) => self.each_cycle(span, |_, cycle, part| {
                Ok(vec![Fragment {
                    whole: Span::cycle(cycle),
                    part,
                    word,
                }])
            }),
            Node::Sequence(steps) => self.each_cycle(span, |query, cycle, part| {
                query.sequence(steps, cycle, part)
            }),
            Node::Stack(parts) => {
                self.spend(parts.len())?;
                gather(parts, |part| self.find(part, span))
            }
            Node::Repeat(node, times) => self.each_cycle(span, |query, cycle, part| {
                query.repeat(node, *times, cycle, part)
            }),
            Node::Pace { node, pace, by } => {
                gather(self.find(by, span)?, |by| self.pace(node, *pace, by))
            }
            Node::Euclid {
                node,
                hits,
                steps,
                turn,
            } => self.euclid(node, [hits, steps, turn], span),
            Node::Choice(options, dice) => self.each_cycle(span, |query, cycle, part| {
                let index = dice.roll(Fraction::whole(cycle)) * options.len() as f64;
                query.find(&options[index as usize], part)
            }),
            Node::Thinned { node, chance, dice } => {
                let mut found = self.find(node, span)?;
                found.retain(|fragment| dice.roll(fragment.whole.start) >= *chance);
                Ok(found)
            }
            Node::Suffix {
                node,
                suffix,
                values,
            } => gather(self.find(node, span)?, |event| {
                self.suffix(event, suffix, values)
            }),
            Node::Range { from, to, values } => gather(self.find(from, span)?, |from| {
                gather(self.find(to, from.part)?, |to| self.range(from, to, values))
            }),
        }
    }

    /// Cuts the span where cycles meet, and searches each piece.
    fn each_cycle<'a>(
        &mut self,
        span: Span,
        mut search: impl FnMut(&mut Self, i128, Span) -> Found<'a>,
    ) -> Found<'a> {
        gather(span.cycles(), |cycle| {
            self.spend(1)?;
            span.overlap(Span::cycle(cycle))
                .map_or(Ok(Vec::new()), |part| search(self, cycle, part))
        })
    }

    fn sequence<'a>(&mut self, steps: &'a [Step], cycle: i128, span: Span) -> Found<'a> {
        let within = span.map(|time| time.minus(Fraction::whole(cycle)))?;
        let first = steps.partition_point(|step| step.end <= within.start);
        let touched = steps[first..]
            .iter()
            .take_while(|step| step.start < within.end);
        gather(touched, |step| {
            self.squeeze(
                &step.node,
                cycle,
                Span {
                    start: step.start,
                    end: step.end,
                },
                span,
            )
        })
    }

    fn repeat<'a>(&mut self, node: &'a Node, times: i128, cycle: i128, span: Span) -> Found<'a> {
        let times = Fraction::whole(times);
        let copies = span
            .map(|time| time.minus(Fraction::whole(cycle))?.times(times))?
            .cycles();
        gather(copies, |copy| {
            self.squeeze(
                node,
                cycle,
                Span::cycle(copy).map(|time| time.over(times))?,
                span,
            )
        })
    }

    /// Plays one cycle of the node in a slot of that same cycle. The slot is measured from the cycle's start.
    fn squeeze<'a>(&mut self, node: &'a Node, cycle: i128, slot: Span, span: Span) -> Found<'a> {
        self.spend(1)?;
        let origin = Fraction::whole(cycle);
        let length = slot.end.minus(slot.start)?;
        let slot = slot.map(|time| time.plus(origin))?;
        let Some(asked) = span.overlap(slot) else {
            return Ok(Vec::new());
        };
        let found = self.find(
            node,
            asked.map(|time| time.minus(slot.start)?.over(length)?.plus(origin))?,
        )?;
        retime(found, |time| {
            time.minus(origin)?.times(length)?.plus(slot.start)
        })
    }

    fn pace<'a>(&mut self, node: &'a Node, pace: Pace, by: Fragment) -> Found<'a> {
        let Some(speed) = pace.speed(by.number()) else {
            return Ok(Vec::new());
        };
        let found = self.find(node, by.part.map(|time| time.times(speed))?)?;
        retime(found, |time| time.over(speed))
    }

    fn suffix<'a>(
        &mut self,
        event: Fragment,
        suffix: &Node,
        values: &'a BTreeMap<String, Word>,
    ) -> Found<'a> {
        let joined = |ending: Fragment| Fragment {
            whole: event.whole,
            part: ending.part,
            word: &values[&suffixed(&event.word.text, &ending.word.text)],
        };
        let endings = self.find(suffix, event.part)?;
        Ok(endings.into_iter().map(joined).collect())
    }

    /// Counts up or down, within the event `from` and for as long as `to` holds.
    fn range<'a>(
        &mut self,
        from: Fragment,
        to: Fragment,
        values: &'a BTreeMap<i128, Word>,
    ) -> Found<'a> {
        let (first, origin) = (from.number().floor(), from.whole.start);
        let rise = to.number().floor() - first;
        let count = Fraction::whole(rise.abs() + 1);
        let length = from.whole.end.minus(origin)?.over(count)?;
        let slots = to.part.map(|time| time.minus(origin)?.over(length))?;
        gather(slots.cycles(), |slot| {
            self.spend(1)?;
            let whole = Span::cycle(slot).map(|time| time.times(length)?.plus(origin))?;
            let word = &values[&(first + slot * rise.signum())];
            let part = to.part.overlap(whole);
            Ok(Vec::from_iter(part.map(|part| Fragment {
                whole,
                part,
                word,
            })))
        })
    }

    fn euclid<'a>(
        &mut self,
        node: &'a Node,
        [hits, steps, turn]: [&Node; 3],
        span: Span,
    ) -> Found<'a> {
        gather(self.find(hits, span)?, |hits| {
            gather(self.find(steps, hits.part)?, |steps| {
                gather(self.find(turn, steps.part)?, |turn| {
                    let length = steps.number().floor() as usize;
                    self.spend(length)?;
                    let rhythm =
                        euclid::rhythm(hits.number().floor(), length, turn.number().floor());
                    self.strike(node, &rhythm, turn.part)
                })
            })
        })
    }

    /// The rhythm gives the events their times, and the node gives them their values.
    fn strike<'a>(&mut self, node: &'a Node, rhythm: &[bool], span: Span) -> Found<'a> {
        let length = rhythm.len() as i128;
        let beats = span
            .map(|time| time.times(Fraction::whole(length)))?
            .cycles();
        gather(beats, |beat| {
            self.spend(1)?;
            let whole = Span::cycle(beat).map(|time| time.over(Fraction::whole(length)))?;
            let sounds = rhythm[beat.rem_euclid(length) as usize];
            let Some(part) = span.overlap(whole).filter(|_| sounds) else {
                return Ok(Vec::new());
            };
            Ok(self
                .find(node, part)?
                .into_iter()
                .map(|found| Fragment { whole, ..found })
                .collect())
        })
    }
}

fn gather<'a, T>(
    items: impl IntoIterator<Item = T>,
    mut search: impl FnMut(T) -> Found<'a>,
) -> Found<'a> {
    let mut found = Vec::new();
    for item in items {
        found.append(&mut search(item)?);
    }
    Ok(found)
}

fn retime(
    mut found: Vec<Fragment>,
    change: impl Fn(Fraction) -> Result<Fraction, PatternError>,
) -> Found {
    for fragment in &mut found {
        fragment.whole = fragment.whole.map(&change)?;
        fragment.part = fragment.part.map(&change)?;
    }
    Ok(found)
}
