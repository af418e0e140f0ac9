//! Choosing among rewards.

use engine::Stream;
use grid::Point;

use super::worth::{worth, worth_without_skills};
use crate::rules::Good;
use crate::view::{OfferView, View};

/// How a bot chooses among the cards that it can afford.
pub enum Picks {
    Best,
    BestWithoutSkills,
    Random(Stream),
}

impl Picks {
    pub fn choose(&mut self, view: &View, offer: &OfferView) -> Option<u8> {
        match self {
            Self::Best => best_card(view, offer, worth),
            Self::BestWithoutSkills => best_card(view, offer, worth_without_skills),
            Self::Random(stream) => random_card(offer, stream),
        }
    }
}

fn random_card(offer: &OfferView, stream: &mut Stream) -> Option<u8> {
    let affordable = (0..).zip(&offer.cards).filter(|(_, card)| card.affordable);
    let numbers: Vec<u8> = affordable.map(|(number, _)| number).collect();
    stream.pick(&numbers).copied()
}

fn best_card(view: &View, offer: &OfferView, worth: fn(&View, Good) -> f32) -> Option<u8> {
    let cards = offer
        .cards
        .iter()
        .zip(0..)
        .filter(|(card, _)| card.affordable);
    // Gold is worthless after the last merchant.
    let thrift = if view.floor == view.last_floor {
        0.0
    } else {
        0.5
    };
    let gains =
        cards.map(|(card, index)| (worth(view, card.good) - thrift * card.price as f32, index));
    gains
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, index)| index)
}

pub fn is_worth_revisiting(view: &View, at: Point) -> bool {
    let station = view.map[at]
        .room(view.ruleset)
        .and_then(|room| room.get().station.as_ref());
    station.is_some_and(|station| station.shop && view.hero.gold >= 60)
}
