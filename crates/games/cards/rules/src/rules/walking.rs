//! The hero's steps, and nudging whatever is in the way.

use grid::{Dir, Point};

use super::action::Refusal;
use super::ending::Ending;
use super::event::Event;
use super::prompt::Prompt;
use super::state::Cards;
use super::tile::Tile;
use crate::content::Card;

impl Cards {
    pub(crate) fn check_move(&self, dir: Dir) -> Result<(), Refusal> {
        let to = self.hero.at.step(dir);
        match self.map[to] {
            Tile::Barred => Err(Refusal::Barred),
            tile if tile.is_solid() => Err(Refusal::Blocked),
            tile if tile.is_landmark() && self.fight.arena.is_some() => Err(Refusal::Barred),
            Tile::Bonfire if self.is_hunted() => Err(Refusal::Hunted),
            tile if tile.is_locked() && self.piles.opener().is_none() => Err(Refusal::Locked),
            _ if self.enemies.iter().any(|enemy| enemy.at == to) => Err(Refusal::Occupied),
            _ => Ok(()),
        }
    }

    pub(super) fn nudge(&mut self, dir: Dir) {
        let at = self.hero.at.step(dir);
        match self.map[at] {
            door @ (Tile::Door | Tile::LairDoor) => {
                self.deeds.opened_lair |= door == Tile::LairDoor;
                self.set_tile(at, Tile::Doorway);
                self.events.push(Event::OpenedDoor(at));
                self.enter_any_arena(at.step(dir));
            }
            Tile::LockedDoor | Tile::Strongbox => {
                if let Some(card) = self.piles.opener() {
                    self.piles.pull(card);
                    self.retire(card);
                    self.unlock(at, card);
                }
            }
            Tile::Chest | Tile::Hoard => self.open_chest(at),
            Tile::Bonfire => self.camp(at),
            Tile::Ladder => self.end(Ending::Climbed),
            _ => self.step_to(at),
        }
    }

    /// A helper makes way. A step that picks up a card is quick.
    fn step_to(&mut self, at: Point) {
        if let Some(index) = self.piles.helper_at(at) {
            self.piles.lying[index].at = self.hero.at;
        }
        self.hero.at = at;
        self.events.push(Event::Stepped);
        if self.pick_up(|lying| lying == at) {
            self.fight.is_quick = true;
        }
    }

    pub(super) fn unlock(&mut self, at: Point, with: Card) {
        self.deeds.locks += 1;
        self.events.push(Event::Unlocked { at, with });
        if self.map[at] == Tile::Strongbox {
            self.open_chest(at);
        } else {
            self.set_tile(at, Tile::Doorway);
        }
    }

    fn open_chest(&mut self, at: Point) {
        self.set_tile(at, Tile::EmptyChest);
        self.events.push(Event::OpenedChest(at));
        let opened = self.chests.extract_if(.., |(chest, _)| *chest == at);
        let cards: Vec<Card> = opened.flat_map(|(_, cards)| cards).collect();
        if self.is_drafted() {
            return self.offer(cards);
        }
        for card in cards {
            self.find(card, at);
        }
    }

    pub(super) fn find(&mut self, card: Card, at: Point) {
        let joins_deck = self.piles.stow(card, self.is_drafted());
        self.deeds.meet_card(card);
        self.deeds.finds.push(card);
        self.events.push(Event::Found {
            card,
            at,
            joins_deck,
        });
    }

    fn camp(&mut self, fire: Point) {
        self.set_tile(fire, Tile::Ashes);
        self.deeds.bonfires += 1;
        if self.is_drafted() {
            self.piles.wake_resting();
            self.piles.regroup();
            self.prompts.push(Prompt::Bonfire { used: Vec::new() });
            return self.events.push(Event::SatDown);
        }
        self.hero.health = self.hero.max_health;
        self.reshuffles = 0;
        self.piles.gather(&self.piles.collection());
        self.in_camp = true;
        self.events.push(Event::Camped);
    }
}
