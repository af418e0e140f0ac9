//! Spending mana: wares first, and then a bet with what is left.

use engine::Stream;

use super::estimate::{self, MANA};
use crate::content::{Betting, Profile, Shopping};
use crate::rules::action::Action;
use crate::rules::shop::Ware;
use crate::view::{Offer, ShopView, View};

/// The chambers over which a blessing is expected to pay for itself.
const CHAMBERS_AHEAD: f64 = 14.0;
/// Other wares are asked for only with this much mana left to spend on them.
const WORTH_A_LOOK: u32 = 9;

pub(super) fn choose(
    profile: &Profile,
    view: &View,
    shop: &ShopView,
    stream: &mut Stream,
) -> Action {
    let affordable = shop.wares.iter().filter(|offer| offer.price <= view.mana);
    let affordable: Vec<Offer> = affordable.copied().collect();
    let purchase = match profile.buys {
        Shopping::Never => None,
        Shopping::Whim => any_purchase(view, &affordable, stream),
        Shopping::Weighs => best_purchase(view, &affordable).or_else(|| restock(view, shop)),
    };
    purchase.unwrap_or_else(|| bet(profile, view, shop, stream))
}

fn any_purchase(view: &View, offers: &[Offer], stream: &mut Stream) -> Option<Action> {
    let offer = stream.pick(offers)?;
    let held = held_worths(view, offer.ware).len().max(1);
    Some(Action::Buy {
        ware: offer.place,
        replacing: (!offer.has_room).then(|| stream.index(held) as u8),
    })
}

fn best_purchase(view: &View, offers: &[Offer]) -> Option<Action> {
    let mut best = None;
    let mut most_profit = 0.0;
    for offer in offers {
        let held = (0..).zip(held_worths(view, offer.ware));
        let least = held.min_by(|one, other| one.1.total_cmp(&other.1));
        let given_up = least.filter(|_| !offer.has_room);
        let lost = given_up.map_or(0.0, |(_, worth)| worth);
        let profit = worth(offer.ware) - lost - MANA * f64::from(offer.price);
        if profit > most_profit && (offer.has_room || given_up.is_some()) {
            most_profit = profit;
            best = Some(Action::Buy {
                ware: offer.place,
                replacing: given_up.map(|(place, _)| place),
            });
        }
    }
    best
}

fn restock(view: &View, shop: &ShopView) -> Option<Action> {
    (view.mana >= shop.restock_price? + WORTH_A_LOOK).then_some(Action::Restock)
}

/// Of what is held of a ware's kind, place by place.
fn held_worths(view: &View, ware: Ware) -> Vec<f64> {
    match ware {
        Ware::Blessing(_) => {
            let blessings = view.blessings.iter();
            blessings.map(|&held| worth(Ware::Blessing(held))).collect()
        }
        Ware::Tool(_) => {
            let tools = view.tools.iter().flatten();
            tools.map(|&held| worth(Ware::Tool(held))).collect()
        }
    }
}

fn worth(ware: Ware) -> f64 {
    match ware {
        Ware::Blessing(blessing) => CHAMBERS_AHEAD * estimate::blessing_worth(&blessing),
        Ware::Tool(tool) => estimate::tool_worth(&tool),
    }
}

fn bet(profile: &Profile, view: &View, shop: &ShopView, stream: &mut Stream) -> Action {
    let vase = match profile.bets {
        _ if !view.can_bet() => None,
        Betting::Whim => shop.vases.get(stream.index(shop.vases.len() + 1)).copied(),
        Betting::Always(vase) => Some(vase),
        Betting::When { below, vase } if view.mana < below => Some(vase),
        Betting::When { .. } | Betting::Never => None,
    };
    vase.map_or(Action::Leave, |vase| Action::Bet {
        vase: vase.index() as u8,
    })
}
