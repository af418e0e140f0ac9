//! What each action does to a run.

use engine::{Difficulty, Millis, Seed};
use rush::{Board, Kind, Move};

use super::action::Action;
use super::chamber::Chamber;
use super::compass::Slide;
use super::event::Event;
use super::kit::Kit;
use super::lava::Lava;
use super::ledger::Ledger;
use super::mode::Route;
use super::refusal::Refusal;
use super::state::{Location, Temple};
use crate::content::{Law, Ruleset, Trait, Trigger};

impl Temple {
    pub(crate) fn new(
        ruleset: &'static Ruleset,
        seed: Seed,
        difficulty: Difficulty,
        route: Route,
    ) -> Self {
        let mut game = Self::before_first_room(ruleset, seed, difficulty, route);
        game.climb_on(&mut Vec::new());
        game
    }

    pub(crate) fn before_first_room(
        ruleset: &'static Ruleset,
        seed: Seed,
        difficulty: Difficulty,
        route: Route,
    ) -> Self {
        let numbers = &ruleset.numbers;
        let mut game = Self {
            ruleset,
            seed,
            difficulty,
            decrees: Vec::new(),
            route,
            location: Location::Outside,
            cleared: 0,
            lava: Lava::Absent,
            frost: 0,
            pace: numbers.lava.pace[&difficulty],
            caught: false,
            mana: 0,
            oracle_cost: 0,
            score: 0,
            now: 0,
            won_at: None,
            kit: Kit::default(),
            triggered: Vec::new(),
            last_gate: None,
            ledger: Ledger::default(),
            hero: None,
            visit: None,
        };
        if game.mode().has_mana() {
            game.lava = Lava::Rising {
                arrives_at: numbers.lava.head_start,
            };
            game.mana = numbers.mana.start;
            game.oracle_cost = numbers.mana.oracle;
        }
        game
    }

    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        match &self.location {
            _ if self.caught => Vec::new(),
            Location::Chamber(chamber) => self.chamber_actions(chamber),
            Location::Gates(gates) => {
                let places = 0..gates.len() as u8;
                places.map(|gate| Action::Enter { gate }).collect()
            }
            Location::Shop(shop) => self.shop_actions(shop),
            Location::Outside => Vec::new(),
        }
    }

    pub(crate) fn play(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let before = std::mem::replace(&mut self.now, at);
        match self.perform(action, events) {
            Ok(()) => {
                self.settle_turn(events);
                Ok(())
            }
            Err(refusal) => {
                self.now = before;
                Err(refusal)
            }
        }
    }

    pub(crate) fn let_lava_arrive(&mut self, events: &mut Vec<Event>) {
        self.now = self.lava_arrival().unwrap_or(self.now);
        self.trigger(Trigger::LavaArrives, events);
        self.spread_frost();
        let is_here = match self.lava {
            Lava::Counting { moves_left } => moves_left == 0,
            by_clock => by_clock.lead(self.now).is_none_or(|lead| lead == 0),
        };
        if is_here && !self.survive_burn(events) {
            self.get_caught(events);
        }
    }

    pub(crate) fn chamber(&self) -> Result<&Chamber, Refusal> {
        match &self.location {
            Location::Chamber(chamber) => Ok(chamber),
            _ => Err(Refusal::NotInChamber),
        }
    }

    pub(crate) fn chamber_mut(&mut self) -> Result<&mut Chamber, Refusal> {
        match &mut self.location {
            Location::Chamber(chamber) => Ok(chamber),
            _ => Err(Refusal::NotInChamber),
        }
    }

    pub(crate) fn check_undo(&self) -> Result<(), Refusal> {
        let chamber = self.chamber()?;
        if self.kit.has(Trait::NoUndo) && !chamber.position.is_dead_end {
            return Err(Refusal::UndoForsworn);
        }
        if let Some(visit) = self
            .visit
            .as_ref()
            .filter(|_| !chamber.position.is_dead_end)
        {
            visit.check(Law::NoUndo)?;
        }
        match chamber.has_history() {
            true => Ok(()),
            false => Err(Refusal::NothingToUndo),
        }
    }

    fn chamber_actions(&self, chamber: &Chamber) -> Vec<Action> {
        let board = chamber.board();
        let mut actions: Vec<Action> = slides(board).map(Action::Slide).collect();
        if self.check_undo().is_ok() {
            actions.extend([Action::Undo, Action::Restart]);
        }
        if self.check_oracle().is_ok() {
            actions.push(Action::Oracle);
        }
        for (tool, held) in (0..).zip(&self.kit.tools) {
            let Some(held) = held.filter(|_| !chamber.is_tool_used) else {
                continue;
            };
            for target in held.does.targets(board) {
                if held.does.apply(board, target).is_ok() {
                    actions.push(Action::Use { tool, target });
                }
            }
        }
        actions
    }

    fn perform(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Slide(slide) => self.slide(slide, events),
            Action::Undo => {
                self.check_undo()?;
                events.push(Event::Undid(self.chamber_mut()?.undo()?));
                self.pay_for_undo(events);
                Ok(())
            }
            Action::Restart => {
                self.check_undo()?;
                self.chamber_mut()?.restart()?;
                events.push(Event::Restarted);
                self.pay_for_undo(events);
                Ok(())
            }
            Action::Oracle => self.ask_oracle(events),
            Action::Use { tool, target } => self.use_tool(tool, target, events),
            Action::Enter { gate } => self.choose_gate(gate, events),
            Action::Bet { vase } => self.bet(vase, events),
            Action::Buy { ware, replacing } => self.buy(ware, replacing, events),
            Action::Restock => self.restock(events),
            Action::WalkFree => self.walk_free(events),
            Action::Leave => self.leave_shop(events),
        }
    }

    fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let chamber = self.chamber_mut()?;
        let (moves_before, before) = (chamber.moves(), chamber.position);
        chamber.slide(slide)?;
        let (is_new_move, after) = (chamber.moves() > moves_before, chamber.position);
        if let Some(until) = chamber.waits_until.take() {
            self.lava.thaw(until.saturating_sub(self.now));
        }
        if is_new_move && let Lava::Counting { moves_left } = &mut self.lava {
            *moves_left = moves_left.saturating_sub(1);
        }
        events.push(Event::Slid(slide));
        let (was, is) = (pressed_plates(&before.board), pressed_plates(&after.board));
        if is != was {
            events.push(Event::Plates {
                pressed: is,
                all: after.board.plates().count() as u32,
                is_more: is > was,
            });
        }
        if after.has_gem && !before.has_gem {
            events.push(Event::FoundGem);
        }
        if after.is_dead_end && !before.is_dead_end {
            events.push(Event::DeadEnd);
        }
        Ok(())
    }

    /// What follows any accepted action: the lava moves, an open way is taken, and the oracle says what it owes.
    pub(super) fn settle_turn(&mut self, events: &mut Vec<Event>) {
        if let Location::Chamber(chamber) = &self.location {
            self.lava.release(self.now);
            if chamber.is_open() {
                self.pass_gate(events);
            }
        }
        if self.chamber().is_ok() {
            self.give_answer_owed(events);
            self.spread_frost();
        }
        if self.lava == (Lava::Counting { moves_left: 0 }) {
            self.let_lava_arrive(events);
        }
        self.ledger.most_mana = self.ledger.most_mana.max(self.mana);
    }

    pub(super) fn give_answer_owed(&mut self, events: &mut Vec<Event>) {
        if let Location::Chamber(chamber) = &mut self.location
            && chamber.answers_owed > 0
            && let Ok(hint) = chamber.ask_oracle()
        {
            chamber.answers_owed -= 1;
            events.push(Event::Foretold(hint));
        }
    }

    fn spread_frost(&mut self) {
        let frost = std::mem::take(&mut self.frost);
        self.lava.freeze(self.now, frost);
    }

    fn get_caught(&mut self, events: &mut Vec<Event>) {
        self.caught = true;
        events.push(Event::Caught);
    }
}

/// Every slide that a board accepts. Either stone of a yoke may be named.
fn slides(board: &Board) -> impl Iterator<Item = Slide> {
    let either_way = |step: Move| match board.kind(step.piece) {
        Kind::Yoke(piece) => [Some(step), Some(Move { piece, ..step })],
        _ => [Some(step), None],
    };
    let steps = board.moves().flat_map(either_way).flatten();
    steps.map(|step| Slide::of(board, step))
}

fn pressed_plates(board: &Board) -> u32 {
    let pressed = board.plates().filter(|&cell| board.is_pressed(cell));
    pressed.count() as u32
}
