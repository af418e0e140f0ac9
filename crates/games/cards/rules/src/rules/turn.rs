//! The hero's half of a turn: which actions are legal, and moving, nudging and camping.

use grid::{Dir, Point};

use super::action::{Action, Refusal};
use super::collection::Edit;
use super::ending::Ending;
use super::enemy::Enemy;
use super::event::Event;
use super::piles::HAND_SIZE;
use super::state::Cards;
use super::tile::Tile;
use crate::content::Card;

impl Cards {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        if self.in_camp {
            let edits = self
                .piles
                .collection()
                .edits()
                .into_iter()
                .map(Action::Edit);
            return edits.chain([Action::BreakCamp]).collect();
        }
        let steps = Dir::ALL
            .into_iter()
            .filter(|dir| self.check_move(*dir).is_ok());
        let mut actions: Vec<Action> = steps.map(Action::Move).chain([Action::Wait]).collect();
        for slot in 0..HAND_SIZE as u8 {
            let Ok(card) = self.card_in(slot) else {
                continue;
            };
            if self.is_of_use(card) {
                let plays = self.field().plays(card).into_iter();
                actions.extend(plays.map(|(target, _)| Action::Play { slot, target }));
            }
            actions.push(Action::Discard(slot));
        }
        actions
    }

    /// Each arm refuses before it changes anything.
    pub(crate) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        match (action, self.in_camp) {
            (Action::Edit(edit), true) => return self.edit(edit),
            (Action::BreakCamp, true) => {
                self.in_camp = false;
                self.piles.redraw();
                self.events.push(Event::BrokeCamp);
                return Ok(());
            }
            (_, true) => return Err(Refusal::InCamp),
            (Action::Edit(_) | Action::BreakCamp, false) => return Err(Refusal::NotInCamp),
            (Action::Move(dir), _) => {
                self.check_move(dir)?;
                self.nudge(self.hero.at.step(dir));
            }
            (Action::Wait, _) => self.events.push(Event::Waited),
            (Action::Play { slot, target }, _) => self.play(slot, target)?,
            (Action::Discard(slot), _) => {
                let card = self.card_in(slot)?;
                self.piles.hand[usize::from(slot)] = None;
                self.piles.discards.push(card);
                self.events.push(Event::Discarded { card, slot });
            }
        }
        self.deeds.turns += 1;
        self.look();
        if !self.in_camp {
            self.enemies_act();
            self.draw();
        }
        Ok(())
    }

    pub(super) fn card_in(&self, slot: u8) -> Result<Card, Refusal> {
        let card = self.piles.hand.get(usize::from(slot)).copied();
        card.flatten().ok_or(Refusal::NoCard)
    }

    pub(crate) fn is_hunted(&self) -> bool {
        self.enemies.iter().any(Enemy::is_awake)
    }

    fn check_move(&self, dir: Dir) -> Result<(), Refusal> {
        let to = self.hero.at.step(dir);
        match self.map[to] {
            tile if tile.is_solid() => Err(Refusal::Blocked),
            Tile::Bonfire if self.is_hunted() => Err(Refusal::Hunted),
            tile if tile.is_locked() && self.piles.opener().is_none() => Err(Refusal::Locked),
            tile if tile.is_open() && !self.is_free(to) => Err(Refusal::Occupied),
            _ => Ok(()),
        }
    }

    fn nudge(&mut self, at: Point) {
        match self.map[at] {
            door @ (Tile::Door | Tile::LairDoor) => {
                self.deeds.opened_lair |= door == Tile::LairDoor;
                self.set_tile(at, Tile::Doorway);
                self.events.push(Event::OpenedDoor(at));
            }
            Tile::LockedDoor | Tile::Strongbox => {
                if let Some(card) = self.piles.opener() {
                    self.piles.pull(card);
                    self.piles.retire(card);
                    self.unlock(at, card);
                }
            }
            Tile::Chest | Tile::Hoard => self.open_chest(at),
            Tile::Bonfire => self.camp(at),
            Tile::Ladder => self.end(Ending::Climbed),
            _ => {
                self.hero.at = at;
                self.events.push(Event::Stepped);
            }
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
        for card in cards {
            self.find(card, at);
        }
    }

    pub(super) fn find(&mut self, card: Card, at: Point) {
        let joins_deck = self.piles.stow(card);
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
        self.hero.health = self.hero.max_health;
        self.reshuffles = 0;
        self.piles.gather(&self.piles.collection());
        self.in_camp = true;
        self.deeds.bonfires += 1;
        self.events.push(Event::Camped);
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let mut cards = self.piles.collection();
        let made = cards.edit(edit)?;
        self.piles.gather(&cards);
        self.deeds.merges += made.len() as u32;
        for card in &made {
            self.deeds.meet_card(*card);
        }
        self.events.push(Event::Edited(made));
        Ok(())
    }

    /// Fills the hand. When the deck runs out, the discards come back at a price.
    fn draw(&mut self) {
        if self.ending.is_some() {
            return;
        }
        let is_full = self.piles.fill_hand();
        if is_full || self.piles.discards.is_empty() {
            return;
        }
        let toll = self.toll();
        self.hero.health -= toll;
        self.reshuffles += 1;
        self.deeds.reshuffles += 1;
        self.piles.reshuffle();
        self.piles.fill_hand();
        self.events.push(Event::Reshuffled { toll });
    }
}
