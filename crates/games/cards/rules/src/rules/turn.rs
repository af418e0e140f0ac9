//! A turn from end to end: which actions are legal, and what follows each.

use grid::Dir;

use super::action::{Action, Refusal};
use super::collection::Edit;
use super::event::Event;
use super::piles::SLOTS;
use super::state::Cards;

/// Of actions in a row that take no turn. It is what keeps any combination from going on for ever.
pub const MOST_HASTE: i32 = 3;

/// What the hero's action has used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It answered a question, or changed the deck.
    Nothing,
    /// It was so quick that no enemy moves.
    Moment,
    Turn,
}

impl Cards {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        if let Some(prompt) = self.prompts.last() {
            return self.answers(prompt);
        }
        if self.in_camp {
            let edits = self.piles.collection().edits();
            let edits = edits.into_iter().map(Action::Edit);
            return edits.chain([Action::BreakCamp]).collect();
        }
        let steps = Dir::ALL
            .into_iter()
            .filter(|dir| self.check_move(*dir).is_ok());
        let mut actions: Vec<Action> = steps.map(Action::Move).chain([Action::Wait]).collect();
        for slot in 0..SLOTS as u8 {
            if self.loose_card(slot).is_ok() {
                let plays = self.plays(slot).into_iter();
                actions.extend(plays.map(|(target, _)| Action::Play { slot, target }));
                actions.push(Action::Discard(slot));
            }
        }
        actions
    }

    pub(crate) fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        let cost = self.hero_acts(action)?;
        self.dungeon_answers(cost);
        Ok(())
    }

    /// Each arm refuses before it changes anything.
    pub(crate) fn hero_acts(&mut self, action: Action) -> Result<Cost, Refusal> {
        self.triggers_fired = 0;
        if !self.prompts.is_empty() {
            self.answer_prompt(action)?;
            self.go_on();
            return Ok(Cost::Nothing);
        }
        if self.in_camp {
            self.tend_camp(action)?;
            return Ok(Cost::Nothing);
        }
        match action {
            Action::Move(dir) => {
                self.check_move(dir)?;
                self.nudge(dir);
            }
            Action::Wait => self.events.push(Event::Waited),
            Action::Play { slot, target } => self.play(slot, target)?,
            Action::Discard(slot) => {
                self.loose_card(slot)?;
                self.discard(slot);
            }
            Action::Edit(_)
            | Action::BreakCamp
            | Action::Sleep
            | Action::Burn(_)
            | Action::Merge(_) => return Err(Refusal::NotInCamp),
            Action::Pick(_) | Action::Skip | Action::Descend | Action::Climb => {
                return Err(Refusal::NotAsked);
            }
        }
        Ok(self.reckon_haste())
    }

    pub(crate) fn dungeon_answers(&mut self, cost: Cost) {
        if cost == Cost::Nothing {
            return;
        }
        self.deeds.turns += u32::from(cost == Cost::Turn);
        self.look();
        if self.in_camp {
            return;
        }
        if cost == Cost::Turn {
            self.loosen_hindrances();
            self.twists_act();
            self.cards_act();
            self.enemies_act();
            self.fade_shield();
        }
        self.settle_fight();
        self.draw();
        // A reshuffle can strike the last blow.
        self.settle_fight();
        self.fight.is_quick = false;
    }

    fn reckon_haste(&mut self) -> Cost {
        if self.fight.is_quick && self.fight.is_on && self.fight.haste < MOST_HASTE {
            self.fight.haste += 1;
            self.events.push(Event::Hastened);
            Cost::Moment
        } else {
            self.fight.haste = 0;
            Cost::Turn
        }
    }

    fn tend_camp(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::BreakCamp => {
                self.in_camp = false;
                self.piles.redraw();
                self.events.push(Event::BrokeCamp);
                Ok(())
            }
            _ => Err(Refusal::InCamp),
        }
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
}
