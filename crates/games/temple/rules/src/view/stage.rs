//! The terms of a stage that is played for tolls.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::content::Twist;
use crate::rules::visit::Visit;

#[derive(Clone, Serialize, JsonSchema)]
pub struct StageView {
    /// The journey's.
    pub health: u32,
    /// Each cancels one toll.
    pub wards: u32,
    /// The health that the lava takes each time it arrives.
    pub toll: u32,
    #[serde(serialize_with = "as_ids")]
    #[schemars(with = "Vec<String>")]
    pub twists: Vec<&'static Twist>,
}

impl StageView {
    pub(super) fn of(visit: &Visit) -> Self {
        Self {
            health: visit.health,
            wards: visit.wards,
            toll: visit.toll,
            twists: visit.twists.clone(),
        }
    }

    /// What the lava would cost, in a sentence.
    pub fn toll_warning(&self) -> String {
        if self.wards > 0 {
            "If the lava catches you, it uses up a ward.".to_owned()
        } else if self.toll >= self.health {
            "If the lava catches you, it takes the last of your health.".to_owned()
        } else {
            format!("If the lava catches you, it costs {} health.", self.toll)
        }
    }
}

fn as_ids<S: Serializer>(twists: &[&Twist], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(twists.iter().map(|twist| &twist.id))
}
