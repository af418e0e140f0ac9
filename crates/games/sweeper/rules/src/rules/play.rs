//! Which actions a run accepts, and the carrying out of each.

use std::sync::Arc;

use engine::Millis;

use super::action::{Action, Mark, Refusal};
use super::deeds::Deeds;
use super::delve::{Before, Delve};
use super::event::Event;
use super::hall::{Ending, Hall};
use super::state::Sweeper;
use crate::content::{Bend, Decree, Tile, TileSet};

impl Sweeper {
    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        let in_delve = self.delve().map(|delve| delve.actions(&self.hall));
        let in_delve = in_delve.unwrap_or_default();
        if self.landing().is_some() {
            return in_delve;
        }
        let sight = &self.hall.sight;
        let pressable = sight
            .shape()
            .tiles
            .filter(|tile| self.hall.check_press(tile).is_ok());
        let mut actions: Vec<Action> = pressable.iter().map(Action::Press).collect();
        if sight.hero.can_level_up() {
            actions.push(Action::LevelUp);
        }
        if self.check_hint().is_ok() {
            actions.push(Action::Hint);
        }
        if self.stall().is_some() {
            actions.push(Action::Retire);
        }
        if self.in_lesson() {
            actions.push(Action::SkipLesson);
        }
        actions.extend(in_delve);
        if self.has_twist(Bend::BarsAids) {
            return actions;
        }
        for tile in pressable.filter(|tile| sight.is_in_doubt(tile)).iter() {
            let changes = Mark::all()
                .map(Some)
                .chain([None])
                .filter(|mark| *mark != self.marks[tile]);
            actions.extend(changes.map(|mark| Action::Mark { tile, mark }));
        }
        actions
    }

    pub(crate) fn play(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (told, before) = (events.len(), self.before(action));
        let is_between_halls = self.landing().is_some();
        self.carry_out(action, events)?;
        self.deeds.note(at, before.hearts, &events[told..]);
        if self.in_lesson() {
            if self.hall.ending.is_some() {
                self.leave_lesson(events);
            }
        } else if !is_between_halls && let Some(delve) = &mut self.delve {
            delve.follow(&mut self.hall, self.seed, before, told, events);
        }
        Ok(())
    }

    fn before(&self, action: Action) -> Before {
        let sight = &self.hall.sight;
        let mark = match action {
            Action::Press(tile) if sight.hidden.contains(tile) => self.marks[tile],
            _ => None,
        };
        let hearts = sight.hero.hearts;
        Before { hearts, mark }
    }

    fn carry_out(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Take(position) => {
                let tool = self.in_delve()?.0.take(position, events)?;
                self.pack(tool, events);
            }
            Action::Enter(door) => self.go_through(door, events)?,
            _ if self.landing().is_some() => return Err(Refusal::BetweenHalls),
            Action::Press(tile) => self.press(tile, events)?,
            Action::LevelUp => self.hall.level_up(events)?,
            Action::Mark { tile, mark } => {
                self.check_mark(tile, mark)?;
                self.marks[tile] = mark;
                events.push(Event::Marked { tile, mark });
                return Ok(());
            }
            Action::Hint => {
                self.check_hint()?;
                // Asking again about the same position is the same hint, and must cost a replay nothing.
                if self.hint.is_none() {
                    self.deeds.hints += 1;
                    if let Some(stage) = &mut self.stage {
                        stage.pay(stage.tolls.hint, events);
                    }
                    self.hint = Some(Arc::new(self.work_out_hint()));
                }
                events.push(Event::Hinted);
                return Ok(());
            }
            Action::Retire => {
                self.stall().ok_or(Refusal::NotStalled)?;
                self.hall.ending = Some(Ending::Retired);
                if !self.in_lesson() {
                    events.push(Event::Retired);
                }
                if let Some(stage) = &mut self.stage {
                    stage.pay(stage.tolls.leaving, events);
                }
            }
            Action::SkipLesson if self.in_lesson() => self.hall.ending = Some(Ending::Retired),
            Action::SkipLesson => return Err(Refusal::NoLesson),
            Action::Use { tool, tile } => {
                let (delve, hall) = self.in_delve().map_err(|_| Refusal::NoSuchTool)?;
                delve.aim(tool, tile, hall, events)?;
            }
            Action::Name(law) => {
                let (delve, hall) = self.in_delve()?;
                return delve.name(law, hall, events);
            }
        }
        self.tidy();
        Ok(())
    }

    fn in_delve(&mut self) -> Result<(&mut Delve, &mut Hall), Refusal> {
        match (&mut self.delve, &self.waiting) {
            (Some(delve), None) => Ok((delve, &mut self.hall)),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn press(&mut self, tile: Tile, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.hall.check_press(tile)?;
        let occupant = self.hall.occupant(tile);
        let is_deadly = self.hall.true_cost(tile) > self.hall.sight.hero.means();
        if is_deadly && self.in_lesson() {
            self.hall.turn_up_all(TileSet::of(tile));
            events.push(Event::Spared { tile, by: occupant });
            return Ok(());
        }
        if is_deadly && let Some(stage) = &mut self.stage {
            stage.is_flawless = false;
        }
        if is_deadly
            && let Ok((delve, hall)) = self.in_delve()
            && delve.forgive(tile, occupant, hall, events)
        {
            return Ok(());
        }
        if is_deadly && let Some(stage) = &mut self.stage {
            events.push(Event::Slipped { tile, by: occupant });
            stage.pay(stage.tolls.deadly_press, events);
            if stage.health > 0 {
                self.hall.turn_up_all(TileSet::of(tile));
                return Ok(());
            }
        }
        let position = (is_deadly || self.attempt.is_some()).then(|| self.hall.sight.clone());
        match &mut self.attempt {
            Some(attempt) => attempt.press(&mut self.hall, tile, events)?,
            None => self.hall.press(tile, events)?,
        }
        if let Some(position) = position
            && let Some(Ending::Killed { .. } | Ending::Guessed { .. }) = self.hall.ending
        {
            self.last_sight = Some(Arc::new((position, occupant)));
        }
        Ok(())
    }

    pub(crate) fn check_hint(&self) -> Result<(), Refusal> {
        let is_locked = self.delve().is_some_and(|it| it.obeys(Decree::NoHints));
        match &self.stage {
            _ if self.has_twist(Bend::BarsAids) => Err(Refusal::NoAids),
            _ if is_locked => Err(Refusal::NoHints),
            Some(stage) if self.hint.is_none() && !stage.affords_hint() => Err(Refusal::TooWeak),
            _ => Ok(()),
        }
    }

    fn check_mark(&self, tile: Tile, mark: Option<Mark>) -> Result<(), Refusal> {
        if self.has_twist(Bend::BarsAids) {
            Err(Refusal::NoAids)
        } else if !self.hall.sight.is_in_doubt(tile) {
            Err(Refusal::Unmarkable)
        } else if mark.is_some_and(|mark| !Mark::all().any(|known| known == mark)) {
            Err(Refusal::NoSuchMark)
        } else if self.marks[tile] == mark {
            Err(Refusal::SameMark)
        } else {
            Ok(())
        }
    }

    fn go_through(&mut self, position: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (seed, difficulty) = (self.seed, self.difficulty);
        let (delve, left) = self.in_delve()?;
        let door = delve.open_door(position)?;
        let entered = delve.enter(&door, position, seed, difficulty, events);
        let (hall, terms) = entered.map_err(Refusal::Undealt)?;
        delve.met = delve.met | left.sight.met();
        delve.levels += u32::from(left.sight.hero.level);
        self.terms = terms;
        self.enter(hall);
        Ok(())
    }

    fn leave_lesson(&mut self, events: &mut Vec<Event>) {
        if let Some(hall) = self.waiting.take() {
            self.enter(hall);
            self.deeds = Deeds::beginning_at(self.deeds.latest);
            events.push(self.delve().map_or(Event::Entered, Delve::arrival));
        }
    }
}
