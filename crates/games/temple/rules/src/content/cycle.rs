//! What each chamber of a cycle asks of its board.

use engine::content::{ContentError, Handle, Loader};
use rush::{Filter, Tag};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::entries::Idea;

const FILE: &str = "cycle.ron";
/// Later cycles stop growing here, where the library thins out.
const MOST_EXTRA_PAR: u32 = 24;

/// One chamber of the cycle.
pub(crate) struct Step {
    /// A variation has that of the last fresh board, for when no variation is found.
    pub recipe: Recipe,
    pub is_variation: bool,
    pub idea: Option<Handle<Idea>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum WrittenStep {
    Fresh(Recipe),
    /// The board before it, with its stones slid.
    Variation {
        #[serde(default)]
        idea: Option<Handle<Idea>>,
    },
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    par: (u32, u32),
    filled: (u8, u8),
    blocks: (u8, u8),
    walls: (u8, u8),
    #[serde(default, deserialize_with = "tags")]
    with: Vec<Tag>,
    #[serde(default, deserialize_with = "tags")]
    without: Vec<Tag>,
    #[serde(default)]
    idea: Option<Handle<Idea>>,
}

impl Recipe {
    /// The boards that fit in a cycle. Each notch of `slack` lets more in, until all of them are.
    pub fn filter(&self, cycle: u32, par_per_cycle: u32, slack: u8) -> Filter {
        let extra = (cycle * par_per_cycle).min(MOST_EXTRA_PAR);
        let (least, most) = (self.par.0 + extra, self.par.1 + extra);
        let mut filter = Filter::new()
            .moves(least.saturating_sub(slack.into())..=most + u32::from(slack))
            .filled(self.filled.0.saturating_sub(slack)..=self.filled.1.saturating_add(slack));
        if cycle > 0 || slack > 0 {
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

/// The cycle, which is never empty.
pub(super) fn read(loader: &mut Loader<'_>) -> Result<Vec<Step>, ContentError> {
    let written: Vec<WrittenStep> = loader.value(FILE)?;
    let Some(WrittenStep::Fresh(first)) = written.first() else {
        return Err(loader.fault(FILE, "", "[0]", "a cycle starts with a fresh board"));
    };
    let mut recipe = first;
    let mut steps = Vec::new();
    for step in &written {
        let (is_variation, idea) = match step {
            WrittenStep::Fresh(fresh) => {
                recipe = fresh;
                (false, fresh.idea)
            }
            WrittenStep::Variation { idea } => (true, *idea),
        };
        steps.push(Step {
            recipe: recipe.clone(),
            is_variation,
            idea,
        });
    }
    Ok(steps)
}

fn tags<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tag>, D::Error> {
    let names = Vec::<String>::deserialize(deserializer)?;
    let tags = names.iter().map(|name| name.parse::<Tag>());
    tags.collect::<Result<_, _>>().map_err(D::Error::custom)
}
