//! An expedition as the player sees it.

use grid::{BitGrid, Grid, Point};
use serde::{Serialize, Serializer};

use crate::content::Card;
use crate::rules::{
    Cards, Collection, Ending, Enemy, Field, Forecast, HAND_SIZE, Hero, Refusal, Tile,
};

#[derive(Clone, Serialize)]
pub struct View {
    #[serde(serialize_with = "as_rows")]
    pub map: Grid<Tile>,
    #[serde(skip)]
    pub visible: BitGrid,
    pub hero: Hero,
    /// Those in sight.
    pub enemies: Vec<Enemy>,
    /// Tiles about to be hit, by enemies out of sight too, each with the damage.
    pub marks: Vec<(Point, i32)>,
    /// Something is awake and on its way, in sight or not.
    pub is_hunted: bool,
    pub hand: [Option<Card>; HAND_SIZE],
    /// For each slot: the card would do nothing now, wherever it was aimed.
    pub useless: [bool; HAND_SIZE],
    /// Sorted, as the order is a secret.
    pub draw: Vec<Card>,
    pub discards: Vec<Card>,
    /// Loot that is not in the deck.
    #[serde(rename = "pack")]
    pub spare: Vec<Card>,
    pub keys: u32,
    pub can_unlock: bool,
    /// The health that the next reshuffle costs.
    pub toll: i32,
    /// The deck and the spare cards, while the hero sits at a bonfire.
    pub camp: Option<Collection>,
    pub finds: Vec<Card>,
    /// In a den that is won by clearing it: the enemies left.
    pub left_to_kill: Option<u32>,
    /// Where, on the hero's map, those that must be killed can be heard: all in a den, or the boss
    /// once his door is open. Nobody should have to search rooms twice.
    pub quarry: Vec<Point>,
    /// The deck is not from a stash, so nothing is at stake.
    pub is_on_loan: bool,
    pub turn: u32,
    pub ending: Option<Ending>,
}

impl View {
    pub(crate) fn of(game: &Cards) -> Self {
        let piles = &game.piles;
        let seen = (game.enemies.iter()).filter(|enemy| game.visible.contains(enemy.at));
        let without_secrets = |enemy: &Enemy| Enemy {
            loot: Vec::new(),
            ..enemy.clone()
        };
        let marks = game.enemies.iter().flat_map(|enemy| {
            let tiles = enemy.intent.marks().iter();
            tiles.map(|at| (*at, enemy.blow()))
        });
        let mut draw = piles.draw.clone();
        draw.sort_unstable();
        Self {
            map: game.known.clone(),
            visible: game.visible.clone(),
            hero: game.hero,
            enemies: seen.map(without_secrets).collect(),
            marks: marks.filter(|(at, _)| game.visible.contains(*at)).collect(),
            is_hunted: game.is_hunted(),
            hand: piles.hand,
            useless: piles
                .hand
                .map(|card| card.is_some_and(|card| !game.is_of_use(card))),
            draw,
            discards: piles.discards.clone(),
            spare: piles.spare.clone(),
            keys: piles.keys().count() as u32,
            can_unlock: piles.opener().is_some(),
            toll: game.toll(),
            camp: game.in_camp.then(|| piles.collection()),
            finds: game.deeds.finds.clone(),
            left_to_kill: (!game.course.plan.has_boss).then_some(game.enemies.len() as u32),
            quarry: game.quarry(),
            is_on_loan: game.ticket().is_empty(),
            turn: game.deeds.turns,
            ending: game.ending,
        }
    }

    pub fn field(&self) -> Field<'_> {
        Field {
            map: &self.map,
            visible: &self.visible,
            hero: &self.hero,
            enemies: &self.enemies,
        }
    }

    /// Unknown beyond the edge of the map.
    pub fn tile(&self, at: Point) -> Tile {
        self.map.get(at).copied().unwrap_or(Tile::Unknown)
    }

    pub fn card_in(&self, slot: u8) -> Option<Card> {
        *self.hand.get(usize::from(slot))?
    }

    /// What playing the card in a slot would do, or why it would be refused.
    pub fn forecast(&self, slot: u8, target: Option<Point>) -> Result<Forecast, Refusal> {
        let card = self.card_in(slot).ok_or(Refusal::NoCard)?;
        let forecast = self.field().forecast(card, target)?;
        if self.useless[usize::from(slot)] {
            Err(Refusal::Useless)
        } else {
            Ok(forecast)
        }
    }

    /// Every legal way to play the card in a slot.
    pub fn plays(&self, slot: u8) -> Vec<(Option<Point>, Forecast)> {
        let card = self
            .card_in(slot)
            .filter(|_| !self.useless[usize::from(slot)]);
        card.map_or_else(Vec::new, |card| self.field().plays(card))
    }

    /// The most damage announced against a hero who ends the turn on `at`.
    pub fn danger_at(&self, at: Point) -> i32 {
        let marked = self.marks.iter().filter(|(mark, _)| *mark == at);
        let aimed = self
            .enemies
            .iter()
            .filter(|enemy| enemy.intent.marks().is_empty());
        let aimed = aimed.map(|enemy| enemy.threat_at(at));
        marked.map(|(_, damage)| *damage).chain(aimed).sum()
    }

    /// Every card that the hero has.
    pub fn carried(&self) -> impl Iterator<Item = Card> {
        let hand = self.hand.iter().flatten();
        hand.chain(&self.draw)
            .chain(&self.discards)
            .chain(&self.spare)
            .copied()
    }
}

fn as_rows<S: Serializer>(map: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    map.map(|tile| tile.glyph()).rows().serialize(serializer)
}
