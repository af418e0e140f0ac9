//! The debug panel's commands.

use engine::Cheat;
use grid::Point;

use super::Cards;
use crate::content::{Breed, tuning};
use crate::{Card, Collection, TOP_LEVEL, Tile};

const PLACES: [(&str, Tile); 5] = [
    ("boss", Tile::LairDoor),
    ("bonfire", Tile::Bonfire),
    ("ladder", Tile::Ladder),
    ("vault", Tile::LockedDoor),
    ("chest", Tile::Chest),
];

pub const CHEATS: &[Cheat] = &[
    Cheat::new("revive", "Revive and heal", Vec::new),
    Cheat::new("deal", "Deal a new hand", Vec::new),
    Cheat::new("map", "Show the map", Vec::new),
    Cheat::new("loot", "Fill the pack", Vec::new),
    Cheat::new("card", "Put in the hand", || {
        Card::all().map(String::from).collect()
    }),
    Cheat::new("deck", "Take the deck of", || {
        tuning()
            .challenges
            .iter()
            .map(|challenge| challenge.id.clone())
            .collect()
    }),
    Cheat::new("enemy", "Face", || {
        Breed::all().iter().map(|breed| breed.id.clone()).collect()
    }),
    Cheat::new("go", "Jump to", || {
        PLACES.map(|(name, _)| name.to_owned()).to_vec()
    }),
];

impl Cards {
    pub(crate) fn apply_cheat(&mut self, id: &str, argument: &str) -> Option<()> {
        match id {
            "revive" => {
                self.ending = None;
                self.hero.health = self.hero.max_health;
            }
            _ if self.in_camp => return None,
            "deal" => {
                self.piles.reshuffle();
                self.piles.redraw();
            }
            "map" => self.chart(self.hero.at, self.map.width() + self.map.height()),
            "loot" => {
                let levels = (1..=TOP_LEVEL).cycle();
                let cards = Card::all()
                    .zip(levels)
                    .map(|(card, level)| card.at_level(level));
                self.piles.pack.extend(cards.flat_map(|card| [card; 3]));
            }
            "card" => {
                let displaced = self.piles.hand[0].replace(argument.parse().ok()?);
                displaced
                    .into_iter()
                    .for_each(|card| self.find(card, self.hero.at));
            }
            "deck" => {
                let challenge = tuning()
                    .challenges
                    .iter()
                    .find(|known| known.id == argument)?;
                let pack = self.piles.pack.clone();
                self.piles
                    .gather(&Collection::new(challenge.deck.clone(), pack));
                self.piles.redraw();
            }
            "enemy" => {
                let spots = self.visible.iter().filter(|at| self.is_free(*at));
                let at = spots.min_by_key(|at| (at.steps_to(self.hero.at) - 3).abs())?;
                self.spawn(
                    Breed::named(argument)?,
                    self.course.plan.challenge.boss_level,
                    at,
                );
            }
            "go" => self.hero.at = self.spot_beside(argument)?,
            _ => return None,
        }
        self.look();
        Some(())
    }

    fn spot_beside(&self, place: &str) -> Option<Point> {
        let (_, wanted) = PLACES.iter().find(|(name, _)| *name == place)?;
        let mut beside = self
            .map
            .find(|tile| tile == wanted)?
            .neighbours()
            .into_iter();
        beside.find(|at| self.is_free(*at) && self.map[*at] != Tile::Carpet)
    }
}
