//! The numbers of mana, the score and the lava. `tuning.ron` explains them.

use std::collections::BTreeMap;

use engine::content::{ContentError, Loader};
use engine::{Difficulty, Millis};
use serde::Deserialize;

const FILE: &str = "tuning.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    pub mana: ManaRules,
    pub par_per_spare_move: u32,
    pub score: ScoreRules,
    pub par_per_cycle: u32,
    pub lava: LavaRules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ManaRules {
    pub start: u32,
    pub most: u32,
    pub oracle: u32,
    pub pays_two_from_par: u32,
    pub pays_three_from_par: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRules {
    pub chamber: u32,
    pub per_par: u32,
    pub bonus: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LavaRules {
    pub head_start: Millis,
    pub flat: u64,
    pub per_par: u64,
    pub per_par_squared: u64,
    pub pace: BTreeMap<Difficulty, u32>,
    pub halved_after: u64,
    pub hurries_beyond: u64,
}

impl Numbers {
    pub fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let numbers: Self = loader.value(FILE)?;
        let divisors = [
            ("par_per_spare_move", numbers.par_per_spare_move.into()),
            ("halved_after", numbers.lava.halved_after),
            ("hurries_beyond", numbers.lava.hurries_beyond),
        ];
        for (field, divisor) in divisors {
            if divisor == 0 {
                return Err(loader.fault(FILE, "", field, "it must be at least 1"));
            }
        }
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            if !numbers.lava.pace.contains_key(&difficulty) {
                return Err(loader.fault(FILE, "", "pace", "each difficulty needs a pace"));
            }
        }
        Ok(numbers)
    }
}
