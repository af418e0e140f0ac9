//! What happens to the cards: in the hand, on the floor, in a chain, and at an enemy's hands.

use cards::content::{Fate, Suit};
use cards::{Card, Chain, Event, HAND_SIZE};
use grid::Point;
use leptos::html::Button;
use leptos::prelude::*;
use ui::dom::centre_of;
use ui::feel::{self, Motion};
use ui::map::Cue;

use super::cues::{DUST, EMBERS, Feedback, MAGIC, SPARKS, colours_of};
use crate::scene::helper_id;

impl Feedback {
    pub(super) fn on_the_table(&mut self, event: &Event) {
        let (anchors, hero) = (self.anchors, self.hero);
        match *event {
            Event::Played { slot, card, .. } => {
                let is_discarded = matches!(card.kind().fate, Fate::Discard);
                self.replace_card(slot, is_discarded);
            }
            Event::Discarded { slot, .. } | Event::Webbed { slot, .. } => {
                self.replace_card(slot, true)
            }
            Event::BrokeCamp | Event::Regrouped | Event::Cleared => {
                for slot in 0..HAND_SIZE as u8 {
                    self.replace_card(slot, false);
                }
            }
            Event::Found {
                card,
                at,
                joins_deck,
            } => {
                self.write(at, card.name(), "gold");
                let pile = if joins_deck {
                    anchors.deck
                } else {
                    anchors.spare
                };
                self.fly(card, at, pile);
            }
            Event::Reshuffled { toll } => {
                match toll {
                    0 => self.write(hero, "Reshuffle".to_owned(), "cyan"),
                    _ => self.write(hero, format!("Reshuffle -{toll}"), "coral"),
                }
                if let (Some(from), Some(to)) = (anchors.discards.get(), anchors.deck.get()) {
                    feel::fly("cards.discards", centre_of(&from), &to);
                }
            }
            Event::Chained(chain) => self.light_chain(chain),
            Event::Revealed => {
                if let Some(deck) = anchors.deck.get() {
                    feel::play(&deck, Motion::Pop);
                }
            }
            Event::Hastened => self.write(hero, "Free".to_owned(), "cyan"),
            Event::Empowered(card) => {
                self.rise(hero, MAGIC, 20);
                self.fly(card, hero, anchors.standing);
            }
            Event::Burnt(_) => self.rise(hero, EMBERS, 24),
            Event::Edited(ref made) if self.is_drafted => {
                sound_web::effect("cards.merge");
                self.rise(hero, SPARKS, 24);
                for card in made {
                    self.write(hero, card.name(), "gold");
                }
            }
            _ => {}
        }
    }

    pub(super) fn on_the_floor(&mut self, event: &Event) {
        match *event {
            Event::Landed(lying) => self.rise(lying.at, DUST, 6),
            Event::Gathered(lying) => {
                self.fly(lying.card, lying.at, self.anchors.hand[HAND_SIZE - 1])
            }
            Event::Triggered {
                card,
                at,
                ref struck,
            } => {
                let colour = colours_of(card.kind().flair)[0];
                self.cue(Cue::Flare(at, colour));
                for &to in struck {
                    self.cue(Cue::Missile {
                        from: at,
                        to,
                        colour,
                    });
                    self.cue(Cue::Blast(to, colour));
                }
                // A helper's blow is seen to come from it, and needs no name.
                if !matches!(card.kind().fate, Fate::Helper { .. }) {
                    self.write(at, card.kind().name.clone(), "lilac");
                }
            }
            Event::HelperHurt {
                helper,
                foe,
                damage,
            } => {
                self.cue(Cue::Lunge(foe.id, helper.at));
                self.cue(Cue::Flinch(helper_id(helper), foe.at));
                self.write(helper.at, format!("-{damage}"), "coral");
            }
            Event::HelperFell(helper) => self.cue(Cue::Shatter(helper_id(helper), helper.at)),
            _ => {}
        }
    }

    pub(super) fn on_meddling(&mut self, event: &Event) {
        let (foe, at, words) = match *event {
            Event::Cursed { foe, card } => {
                self.fly(card, foe.at, self.anchors.deck);
                (foe, self.hero, card.name())
            }
            Event::Pinned { foe, card } => (foe, self.hero, format!("{} pinned", card.name())),
            Event::Snatched { foe, card, at } => (foe, at, format!("{} snatched", card.name())),
            Event::Forbade { foe, suit } => (foe, self.hero, format!("No {} cards", suit.name())),
            Event::Echoed { foe, card } => (foe, foe.at, format!("Echo: {}", card.name())),
            _ => return,
        };
        self.cue(Cue::Lunge(foe.id, at));
        self.cue(Cue::Missile {
            from: foe.at,
            to: at,
            colour: "lilac",
        });
        self.write(at, words, "lilac");
    }

    /// Each link is brighter than the last.
    fn light_chain(&mut self, Chain { suit, length }: Chain) {
        let colours: &'static [&str] = match suit {
            Suit::Strike => &["coral", "cream", "red"],
            Suit::Move => &["lime", "cream", "green"],
            Suit::Guard => &["sky", "white", "blue"],
            Suit::Trick => &["lilac", "white", "violet"],
        };
        self.cue(Cue::Flare(self.hero, colours[0]));
        self.rise(self.hero, colours, 8 * length as usize);
        self.write(self.hero, format!("Chain {length}"), colours[0]);
        if length > 2 {
            self.cue(Cue::Wash(colours[0]));
        }
        if let Some(standing) = self.anchors.standing.get() {
            feel::play(&standing, Motion::Pop);
            feel::burst(
                centre_of(&standing),
                colours,
                5 * length as usize,
                25.0 * f64::from(length),
            );
        }
    }

    fn fly(&self, card: Card, from: Point, to: NodeRef<Button>) {
        let map = self.map;
        self.later(move || {
            if let Some(to) = to.try_get_untracked().flatten() {
                feel::fly(&card.kind().sprite(), map.spot_of(from), &to);
            }
        });
    }

    /// The next card slides into a slot from the deck.
    fn replace_card(&self, slot: u8, is_discarded: bool) {
        let anchors = self.anchors;
        let nodes = [
            anchors.hand[usize::from(slot)],
            anchors.deck,
            anchors.discards,
        ];
        if let [Some(card), Some(deck), Some(discards)] = nodes.map(|node| node.get()) {
            let (from, to) = (centre_of(&deck), centre_of(&card));
            if is_discarded {
                feel::fly("cards.back", to, &discards);
            }
            feel::play(&card, Motion::GlideFrom(from.0 - to.0, from.1 - to.1));
        }
    }
}
