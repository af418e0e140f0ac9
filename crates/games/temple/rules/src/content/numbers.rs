//! The numbers of mana, the score, the lava, the gates and the shop. `tuning.ron` explains them.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU32};

use engine::content::{ContentError, Loader};
use engine::{Difficulty, Millis};
use serde::Deserialize;

const FILE: &str = "tuning.ron";
/// The number keys pick a vase or a ware.
const MOST_ON_A_SHELF: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    pub mana: ManaRules,
    pub par_per_spare_move: u32,
    pub score: ScoreRules,
    pub par_per_cycle: u32,
    pub lava: LavaRules,
    /// Without them there is one way on, and what a chamber pays is worked out as it is left.
    #[serde(default)]
    pub gates: Option<GateRules>,
    #[serde(default)]
    pub shop: ShopRules,
    /// A custom board that reads two ways is refused. Otherwise `A` is trusted to be the sarcophagus.
    #[serde(default)]
    pub refuses_doubtful_boards: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GateRules {
    pub prizes: Vec<Prize>,
    pub gems: GemRules,
    /// Gained on the lava for each mana that is earned beyond the most.
    pub time_for_spilt_mana: u16,
}

/// What a hard gate adds to the pay for its par.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Prize {
    pub weight: u8,
    /// In percent.
    pub more_time: u8,
    pub mana: u8,
    /// With no room for a tool, it is `mana` that is paid.
    pub tool: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GemRules {
    pub most_extra_moves: u8,
    pub mana: u8,
    pub mana_per_move: u8,
    pub points_per_move: u16,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopRules {
    /// Chambers from one to the next; a whole cycle if it is left out.
    pub every: Option<NonZeroU32>,
    pub blessings_shown: u8,
    pub blessings_held: u8,
    pub tools_shown: u8,
    pub tools_held: u8,
    /// For fresh wares, and that much more each further time in one shop.
    pub restock_price: Option<NonZeroU8>,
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
        let shop = &numbers.shop;
        if shop.blessings_shown.max(shop.tools_shown) > MOST_ON_A_SHELF {
            let cause = format!("a shelf shows at most {MOST_ON_A_SHELF} wares");
            return Err(loader.fault(FILE, "", "shop", &cause));
        }
        if shop.tools_held > MOST_ON_A_SHELF {
            let cause = format!("it must be at most {MOST_ON_A_SHELF}");
            return Err(loader.fault(FILE, "", "tools_held", &cause));
        }
        Ok(numbers)
    }
}
