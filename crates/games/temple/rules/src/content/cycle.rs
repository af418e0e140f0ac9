//! What each chamber of a cycle asks of its board.

use engine::content::{ContentError, Handle, Loader};
use rush::{Filter, Tag};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::entries::Idea;

pub(super) const FILE: &str = "cycle.ron";
/// Later cycles stop growing here, where the library thins out.
const MOST_EXTRA_PAR: u32 = 24;

/// One chamber of the cycle.
pub(crate) struct Step {
    /// One for each gate, the quick one first.
    pub recipes: Vec<Recipe>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum WrittenStep {
    Fresh(Recipe),
    /// An echo, with the recipe of the chamber before it.
    Variation {
        #[serde(default)]
        idea: Option<Handle<Idea>>,
    },
    Gates {
        quick: Recipe,
        hard: Recipe,
    },
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    par: (u8, u8),
    filled: (u8, u8),
    #[serde(default = "any_number")]
    blocks: (u8, u8),
    #[serde(default = "any_number")]
    walls: (u8, u8),
    #[serde(default, deserialize_with = "tags")]
    with: Vec<Tag>,
    #[serde(default, deserialize_with = "tags")]
    without: Vec<Tag>,
    #[serde(default)]
    pub idea: Option<Handle<Idea>>,
    #[serde(default)]
    pub source: Source,
    #[serde(default)]
    pub stones: Stones,
    /// The chance in percent that it hides a gem, if it has a place for one.
    #[serde(default)]
    pub gem: u32,
}

/// Where a board comes from. If that has none, it comes from the library.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Source {
    #[default]
    Library,
    /// The board behind the same gate of the last chamber, with its stones slid.
    Echo,
    /// In the first cycle, a lesson in the next kind of special stone.
    Lesson,
}

/// Which special stones a board has, of those that the run has been taught.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Stones {
    #[default]
    Plain,
    /// The kind last taught; in a later cycle, any.
    Newest,
    Any,
    Two,
}

impl Step {
    pub fn is_lesson(&self) -> bool {
        self.recipes[0].source == Source::Lesson
    }
}

impl Recipe {
    /// The boards that fit in a cycle. Each notch of `slack` lets more in, until all of them are.
    pub fn filter(&self, cycle: u32, par_per_cycle: u32, slack: Slack) -> Filter {
        let extra = cycle.saturating_mul(par_per_cycle).min(MOST_EXTRA_PAR);
        let (least, most) = (u32::from(self.par.0) + extra, u32::from(self.par.1) + extra);
        let (emptiest, fullest) = self.filled;
        let mut filter = Filter::new()
            .moves(least.saturating_sub(slack.par.into())..=most + u32::from(slack.par))
            .filled(emptiest.saturating_sub(slack.filled)..=fullest.saturating_add(slack.filled));
        if cycle > 0 || slack.filled > 0 {
            return filter;
        }
        for &tag in &self.with {
            filter = filter.with(tag);
        }
        for &tag in &self.without {
            filter = filter.without(tag);
        }
        filter
            .blocks(self.blocks.0..=self.blocks.1)
            .walls(self.walls.0..=self.walls.1)
    }
}

/// How far beyond its ranges a recipe may look.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slack {
    pub par: u8,
    pub filled: u8,
}

/// The cycle, which is never empty.
pub(super) fn read(loader: &mut Loader<'_>) -> Result<Vec<Step>, ContentError> {
    let written: Vec<WrittenStep> = loader.value(FILE)?;
    if matches!(written.first(), None | Some(WrittenStep::Variation { .. })) {
        return Err(loader.fault(FILE, "", "[0]", "a cycle starts with a fresh board"));
    }
    let mut steps: Vec<Step> = Vec::new();
    for step in written {
        let recipes = match step {
            WrittenStep::Fresh(recipe) => vec![recipe],
            WrittenStep::Gates { quick, hard } => vec![quick, hard],
            WrittenStep::Variation { idea } => vec![Recipe {
                source: Source::Echo,
                idea,
                ..steps[steps.len() - 1].recipes[0].clone()
            }],
        };
        steps.push(Step { recipes });
    }
    Ok(steps)
}

fn any_number() -> (u8, u8) {
    (0, u8::MAX)
}

fn tags<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tag>, D::Error> {
    let names = Vec::<String>::deserialize(deserializer)?;
    let tags = names.iter().map(|name| name.parse::<Tag>());
    tags.collect::<Result<_, _>>().map_err(D::Error::custom)
}
