//! The debug panel's commands.

use engine::Cheat;
use grid::Point;

use super::collection::Collection;
use super::enemy::Enemy;
use super::generate::{Arena, floor_count};
use super::prompt::Fight;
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
    let drafts = ruleset.tuning.drafts;
    let challenges = ruleset.tuning.challenges.iter();
    let decks = match drafts {
        true => ruleset.decks.ids(),
        false => challenges.map(|challenge| challenge.id.clone()).collect(),
    };
    let places = DESTINATIONS
        .iter()
        .filter(|(_, tile)| !drafts || is_on_every_floor(*tile));
    let destinations = places.map(|(name, _)| (*name).to_owned()).collect();
    let mut cheats = vec![
        Cheat::new("revive", "Revive and heal", Vec::new()),
        Cheat::new("deal", "Deal a new hand", Vec::new()),
        Cheat::new("map", "Show the map", Vec::new()),
        Cheat::new("loot", "Fill the pack", Vec::new()),
        Cheat::new("card", "Put in the hand", ruleset.kinds.ids()),
        Cheat::new("deck", "Take the deck of", decks),
        Cheat::new("enemy", "Face", ruleset.breeds.ids()),
        Cheat::new("go", "Jump to", destinations),
    ];
    if drafts {
        cheats.extend([
            Cheat::new("offer", "Offer", ruleset.kinds.ids()),
            Cheat::new("clear", "Kill all in sight", Vec::new()),
            Cheat::new("floor", "Go down a floor", Vec::new()),
        ]);
    }
    cheats
}

fn is_on_every_floor(tile: Tile) -> bool {
    matches!(tile, Tile::LairDoor | Tile::Bonfire | Tile::Chest)
}

impl Cards {
    pub(crate) fn apply_cheat(&mut self, id: &str, argument: &str) -> Option<()> {
        let ruleset = self.ruleset;
        match id {
            "revive" => {
                self.ending = None;
                self.hero.health = self.hero.max_health;
            }
            _ if self.in_camp || !self.prompts.is_empty() => return None,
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
                let deck = match ruleset.decks.named(argument) {
                    Some(named) => named.cards.clone(),
                    None => ruleset.tuning.challenge(argument)?.deck.clone(),
                };
                Collection::check_deck(&deck).ok()?;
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
            "go" if self.fight.arena.is_none() => self.jump_beside(argument)?,
            "offer" if self.is_drafted() && !self.fight.is_on => {
                let card = ruleset.read_card(argument).ok()?;
                self.offer(vec![card]);
            }
            "clear" if self.is_drafted() => {
                while let Some(index) = self.enemies.iter().position(Enemy::is_awake) {
                    self.kill(index);
                }
            }
            "floor" if self.floor + 1 < floor_count(ruleset, &self.course.plan) => {
                self.fight = Fight::default();
                self.descend();
            }
            _ => return None,
        }
        self.look();
        self.settle_fight();
        Some(())
    }

    /// Whatever room that is in counts as cleared.
    fn jump_beside(&mut self, destination: &str) -> Option<()> {
        let at = self.spot_beside(destination)?;
        self.hero.at = at;
        if let Some(index) = (self.arenas.iter()).position(|arena| arena.bounds.contains(at)) {
            let Arena { bounds, offer, .. } = &mut self.arenas[index];
            offer.clear();
            self.enemies.retain(|enemy| !bounds.contains(enemy.at));
            self.enter_any_arena(at);
        }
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
