//! What a journey can do to its stage, from `twists.ron`.

use engine::content::Handle;
use serde::Deserialize;

use super::family::Family;
use super::kind::Kind;
use super::tool::Tool;

pub type Twist = Handle<TwistSpec>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistSpec {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub does: Bend,
    #[serde(default)]
    pub heals: u8,
}

engine::entry!(TwistSpec, "twist");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Bend {
    /// One more monster lies in the hall.
    Adds(Kind),
    /// This is one of the hall's families.
    Settles(Family),
    /// No number shows in the last row.
    Floods,
    /// A level is taken as soon as it is earned.
    LevelsAtOnce,
    BarsTools,
    /// Marks and hints are refused.
    BarsAids,
    /// It is carried in this hall only.
    Lends(Tool),
    /// The hero begins with so many hearts in reserve.
    Reserves(u8),
}

impl TwistSpec {
    pub fn describe(&self) -> String {
        format!("{}. {}", self.name, self.text)
    }
}
