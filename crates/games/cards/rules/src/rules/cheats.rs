//! The debug panel's commands.

use engine::Cheat;
use grid::Point;

use super::collection::Collection;
use super::state::Cards;
use super::tile::Tile;
use crate::content::{Ruleset, TOP_LEVEL};

const DESTINATIONS: [(&str, Tile); 5] = [
    ("boss", Tile::LairDoor),
    ("bonfire", Tile::Bonfire),
    ("ladder", Tile::Ladder),
    ("vault", Tile::LockedDoor),
    ("chest", Tile::Chest),
];

pub fn cheats(ruleset: &Ruleset) -> Vec<Cheat> {
    let challenges = ruleset.tuning.challenges.iter();
    let decks = challenges.map(|challenge| challenge.id.clone()).collect();
    let destinations = DESTINATIONS.map(|(name, _)| name.to_owned()).to_vec();
    vec![
        Cheat::new("revive", "Revive and heal", Vec::new()),
        Cheat::new("deal", "Deal a new hand", Vec::new()),
        Cheat::new("map", "Show the map", Vec::new()),
        Cheat::new("loot", "Fill the pack", Vec::new()),
        Cheat::new("card", "Put in the hand", ruleset.kinds.ids()),
        Cheat::new("deck", "Take the deck of", decks),
        Cheat::new("enemy", "Face", ruleset.breeds.ids()),
        Cheat::new("go", "Jump to", destinations),
    ]
}

impl Cards {
    pub(crate) fn apply_cheat(&mut self, id: &str, argument: &str) -> Option<()> {
        let ruleset = self.ruleset;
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
                for (card, level) in ruleset.cards().zip(levels) {
                    self.piles.spare.extend([card.at_level(level); 3]);
                }
            }
            "card" => {
                let card = ruleset.read_card(argument).ok()?;
                if let Some(displaced) = self.piles.hand[0].replace(card) {
                    self.find(displaced, self.hero.at);
                }
            }
            "deck" => {
                let deck = ruleset.tuning.challenge(argument)?.deck.clone();
                let cards = Collection::new(deck, self.piles.spare.clone());
                self.piles.gather(&cards);
                self.piles.redraw();
            }
            "enemy" => {
                let spots = self.visible.iter().filter(|at| self.is_free(*at));
                let at = spots.min_by_key(|at| (at.steps_to(self.hero.at) - 3).abs())?;
                let breed = ruleset.breeds.named(argument)?;
                self.spawn(breed, self.course.plan.challenge.boss_level, at);
            }
            "go" => self.hero.at = self.spot_beside(argument)?,
            _ => return None,
        }
        self.look();
        Some(())
    }

    fn spot_beside(&self, destination: &str) -> Option<Point> {
        let (_, wanted) = DESTINATIONS.iter().find(|(name, _)| *name == destination)?;
        let mut beside = self
            .map
            .find(|tile| tile == wanted)?
            .neighbours()
            .into_iter();
        beside.find(|at| self.is_free(*at) && self.map[*at] != Tile::Carpet)
    }
}
