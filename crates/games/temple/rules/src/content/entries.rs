//! What the codex tells of: vases, wings, things and ideas.

use engine::entry;
use engine::lean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A vase of the shop, with its chances in percent.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vase {
    pub id: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
    pub loses: u32,
    pub returns: u32,
    pub doubles: u32,
}

entry!(Vase, "vase");

impl Vase {
    pub fn sprite(&self) -> String {
        format!("temple.vase_{}", self.id)
    }

    pub fn odds(&self) -> String {
        format!(
            "doubles {}%, returns {}%, loses {}%",
            self.doubles, self.returns, self.loses
        )
    }
}

/// One colour of the temple.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wing {
    pub id: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
}

entry!(Wing, "wing");

impl Wing {
    /// The id of one of its sprites, such as `slab_across`.
    pub fn sprite(&self, part: &str) -> String {
        format!("temple.{}_{part}", self.id)
    }
}

/// Something that is in every run, such as a slab or the lava.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Thing {
    pub id: String,
    pub sprite: String,
    pub name: String,
    pub text: String,
}

entry!(Thing, "thing");

/// What one chamber of the first cycle teaches.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    pub id: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub sprite: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
}

entry!(Idea, "idea");
