//! What the player may know: all but the boards ahead and what the vases hold.

mod chamber;
mod shop;
mod stage;

use engine::Millis;
use engine::content::Handle;
use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::chamber::{ChamberView, GemView};
pub use self::shop::{Offer, ShopView};
pub use self::stage::StageView;
use crate::content::{Blessing, Ruleset, Tool, Trait, Twist, Wing};
use crate::rules::gate::Sign;
use crate::rules::lava::Lava;
use crate::rules::mode::{Mode, Route};
use crate::rules::state::{Location, Temple};
use crate::rules::stone::Stone;

/// Calm goes through the temple's colours as its boards lengthen, or as its path goes on.
const LENGTHS_TO_A_WING: u32 = 10;
const PATH_BOARDS_TO_A_WING: u32 = 10;

#[derive(Clone, Serialize, JsonSchema)]
pub struct View {
    #[serde(skip)]
    pub ruleset: &'static Ruleset,
    #[serde(skip_serializing_if = "lean::omits")]
    pub mode: Mode,
    /// The chamber, counted from 1; past its gate, the one just left.
    pub number: u32,
    /// The chamber that ends the cycle, or the run.
    #[serde(skip_serializing_if = "lean::omits")]
    pub goal: u32,
    /// The chamber after which comes the next shop.
    pub next_shop: Option<u32>,
    /// In Calm, the board's number among those of its length.
    pub shelf_number: Option<u32>,
    pub wing: &'static Wing,
    pub room: Room,
    pub lava: Lava,
    pub caught: bool,
    /// The time of the last action.
    pub now: Millis,
    pub mana: u32,
    /// Where ordinary rewards stop.
    pub most_mana: u32,
    /// For the next question.
    pub oracle_cost: u32,
    pub score: u32,
    /// Chambers cleared at par without the oracle.
    pub stars: u32,
    pub blessings: Vec<Handle<Blessing>>,
    /// The places on the belt. There are none until the first tool is had.
    pub tools: Vec<Option<Handle<Tool>>>,
    /// The place in its pair of the last gate taken.
    pub last_gate: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<StageView>,
    #[serde(skip)]
    pub can_undo: bool,
    #[serde(skip)]
    pub can_ask_oracle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    Chamber(Box<ChamberView>),
    /// The quick one first.
    Gates(Vec<Sign>),
    Shop(ShopView),
    Outside,
}

impl View {
    pub(crate) fn of(game: &Temple) -> Self {
        let (ruleset, number) = (game.ruleset, game.chamber_number());
        let (shelf_number, wing) = match &game.route {
            Route::Calm(walk) => {
                let on_shelf = walk.number(number - 1);
                let wing = match walk.shelf.is_path() {
                    true => (on_shelf - 1) / PATH_BOARDS_TO_A_WING,
                    false => walk.shelf.length / LENGTHS_TO_A_WING,
                };
                (Some(on_shelf), wing)
            }
            _ => (None, game.cycle()),
        };
        let end_of_cycle = (game.cycle() + 1) * ruleset.cycle_length();
        let next_shop = (game.shops_reached() + 1).saturating_mul(ruleset.shop_interval());
        let next_shop = match &game.visit {
            Some(visit) => Some(visit.shop_after()).filter(|after| *after > game.cleared),
            None => (game.mode() == Mode::Endless).then_some(next_shop),
        };
        Self {
            ruleset,
            mode: game.mode(),
            number,
            goal: game.route.length().unwrap_or(end_of_cycle),
            next_shop,
            shelf_number,
            wing: ruleset.wing(wing),
            room: Room::of(game),
            lava: game.lava,
            caught: game.caught,
            now: game.now,
            mana: game.mana,
            most_mana: ruleset.numbers.mana.most,
            oracle_cost: game.oracle_price(),
            score: game.score,
            stars: game.ledger.stars(),
            blessings: game.kit.blessings.clone(),
            tools: game.kit.tools.clone(),
            last_gate: game.last_gate,
            stage: game.visit.as_ref().map(StageView::of),
            can_undo: game.check_undo().is_ok(),
            can_ask_oracle: game.check_oracle().is_ok(),
        }
    }

    pub fn chamber(&self) -> Option<&ChamberView> {
        match &self.room {
            Room::Chamber(chamber) => Some(chamber),
            _ => None,
        }
    }

    pub fn gates(&self) -> Option<&[Sign]> {
        match &self.room {
            Room::Gates(signs) => Some(signs),
            _ => None,
        }
    }

    pub fn shop(&self) -> Option<&ShopView> {
        match &self.room {
            Room::Shop(shop) => Some(shop),
            _ => None,
        }
    }

    /// A stone of the present chamber.
    pub fn stone(&self, letter: char) -> Option<Stone> {
        self.chamber()?.stone(letter).copied()
    }

    pub fn tool(&self, place: u8) -> Option<Handle<Tool>> {
        *self.tools.get(usize::from(place))?
    }

    /// The lead is so long that chambers gain less ground than they would.
    pub fn is_lava_hurrying(&self) -> bool {
        let lead = self.lava.lead(self.now).map_or(0, u64::from);
        lead > self.ruleset.numbers.lava.hurries_beyond
    }

    /// Those in force.
    pub fn twists(&self) -> &[&'static Twist] {
        self.stage.as_ref().map_or(&[], |stage| &stage.twists)
    }

    /// Time gained on the lava, in the units of its gauge.
    pub fn ground(&self, time: Millis) -> String {
        match self.lava.moves_for(time) {
            Some(1) => "1 move".to_owned(),
            Some(moves) => format!("{moves} moves"),
            None => format!("{} s", time.div_ceil(1000)),
        }
    }

    pub fn can_use_tool(&self) -> bool {
        self.chamber().is_some_and(|chamber| !chamber.is_tool_used)
    }

    pub fn can_bet(&self) -> bool {
        self.shop().is_some_and(|shop| shop.wager.is_none()) && self.mana > 0
    }

    pub(crate) fn traits(&self) -> impl Iterator<Item = Trait> {
        let lent = self.twists().iter().filter_map(|twist| twist.lends);
        let blessings = self.blessings.iter().copied().chain(lent);
        blessings.flat_map(|blessing| blessing.get().always.iter().copied())
    }
}

impl Room {
    fn of(game: &Temple) -> Self {
        match &game.location {
            Location::Chamber(chamber) => Self::Chamber(Box::new(ChamberView::of(game, chamber))),
            Location::Gates(gates) => {
                Self::Gates(gates.iter().map(|gate| gate.sign.clone()).collect())
            }
            Location::Shop(shop) => Self::Shop(ShopView::of(game, shop)),
            Location::Outside => Self::Outside,
        }
    }
}
