//! The mistake that a player makes most, over many runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::review::{Kind, Moment, Review};
use engine::text::counted;

const MOST_POSITIONS: usize = 5;

#[derive(Debug, PartialEq, Eq)]
pub struct Habit<'a> {
    pub topic: &'a str,
    /// Such as "14 times in 6 runs".
    pub frequency: String,
    /// To practise: the worst of each run in turn, with the index of that run.
    pub positions: Vec<(usize, &'a Moment)>,
}

pub fn commonest(reviews: &[Review]) -> Option<Habit<'_>> {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for mistake in reviews
        .iter()
        .flat_map(|review| review.of_kind(Kind::Mistake))
    {
        *counts.entry(&mistake.topic).or_default() += 1;
    }
    let (topic, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;

    let mut ranked = Vec::new();
    for (run, review) in reviews.iter().enumerate() {
        let mut own: Vec<&Moment> = review
            .of_kind(Kind::Mistake)
            .filter(|moment| moment.topic == topic)
            .collect();
        own.sort_by_key(|moment| Reverse(moment.weight));
        ranked.extend(
            own.into_iter()
                .enumerate()
                .map(|(rank, moment)| (rank, run, moment)),
        );
    }
    ranked.sort_by_key(|(rank, _, moment)| (*rank, Reverse(moment.weight)));
    let positions = ranked.into_iter().map(|(_, run, moment)| (run, moment));
    Some(Habit {
        topic,
        frequency: format!(
            "{} in your last {}",
            counted(count, "time"),
            counted(reviews.len() as u64, "run")
        ),
        positions: positions.take(MOST_POSITIONS).collect(),
    })
}
