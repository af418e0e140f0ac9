//! The shop's vases and wares.

use engine::content::Handle;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::content::Vase;
use crate::rules::shop::{Shop, Wager, Ware};
use crate::rules::state::Temple;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ShopView {
    #[serde(serialize_with = "in_full")]
    #[schemars(with = "Vec<Vase>")]
    pub vases: &'static [Handle<Vase>],
    pub wager: Option<Wager>,
    /// Those not yet sold, the blessings first.
    pub wares: Vec<Offer>,
    /// What other wares would cost.
    pub restock_price: Option<u32>,
    /// The run is won, and may be ended here.
    pub can_walk_free: bool,
    /// So many more wares are free.
    #[serde(skip)]
    pub gifts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Offer {
    /// The number by which an action names it.
    pub place: u8,
    #[serde(flatten)]
    pub ware: Ware,
    pub price: u32,
    /// Otherwise one of its kind must be given up for it.
    pub has_room: bool,
}

impl ShopView {
    pub(super) fn of(game: &Temple, shop: &Shop) -> Self {
        let offer = |(place, ware): (u8, &Option<Ware>)| {
            let ware = (*ware)?;
            Some(Offer {
                place,
                ware,
                price: shop.price_of(ware),
                has_room: match ware {
                    Ware::Blessing(_) => game.kit.has_room_for_blessing(game.ruleset),
                    Ware::Tool(_) => game.kit.has_room_for_tool(game.ruleset),
                },
            })
        };
        Self {
            vases: game.ruleset.vases.as_slice(),
            wager: shop.wager,
            gifts: shop.gifts,
            restock_price: shop.restock_price(game.ruleset),
            can_walk_free: game.can_walk_free(),
            wares: (0..).zip(&shop.wares).filter_map(offer).collect(),
        }
    }

    pub fn offer(&self, place: u8) -> Option<Offer> {
        self.wares
            .iter()
            .copied()
            .find(|offer| offer.place == place)
    }
}

/// A handle alone would be written as its id.
fn in_full<S: Serializer>(vases: &[Handle<Vase>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(vases.iter().map(|vase| vase.get()))
}
