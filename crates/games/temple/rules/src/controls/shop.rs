//! The shop's stands.

use crate::rules::shop::Ware;
use crate::view::{Offer, ShopView, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    Blessings,
    Tools,
    Vases,
}

/// What lies open over the shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Browsing(Stand),
    /// Choosing what to give up for this.
    Replacing(Offer),
}

impl Stand {
    pub const ALL: [Self; 3] = [Self::Blessings, Self::Tools, Self::Vases];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blessings => "Blessings",
            Self::Tools => "Tools",
            Self::Vases => "Vases",
        }
    }

    /// The key that opens it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Blessings => "B",
            Self::Tools => "N",
            Self::Vases => "V",
        }
    }

    pub fn offers(self, shop: &ShopView) -> Vec<Offer> {
        let is_here = |offer: &&Offer| match offer.ware {
            Ware::Blessing(_) => self == Self::Blessings,
            Ware::Tool(_) => self == Self::Tools,
        };
        shop.wares.iter().filter(is_here).copied().collect()
    }
}

/// What a ware could replace, place by place.
pub fn rivals(view: &View, ware: Ware) -> Vec<Ware> {
    match ware {
        Ware::Blessing(_) => view.blessings.iter().copied().map(Ware::Blessing).collect(),
        Ware::Tool(_) => view
            .tools
            .iter()
            .flatten()
            .copied()
            .map(Ware::Tool)
            .collect(),
    }
}
