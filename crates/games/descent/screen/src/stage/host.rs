//! The run of Descent, as the screen of one of its stages sees it.

use std::any::Any;

use descent::controls::lessons;
use descent::{Descent, Event, Kind, StageView};
use engine::Millis;
use leptos::prelude::*;
use ui::{AnyListener, Host, Journey, Table, settings};

use crate::state::{ScreenState, StageListener};
use crate::{aim, guest};

pub struct StageHost {
    state: ScreenState,
    table: Table<Descent>,
    kind: Kind,
    serial: u32,
    began: Millis,
    journey: Journey,
    is_over: Memo<bool>,
}

impl StageHost {
    pub fn new(state: ScreenState, stage: &StageView) -> Self {
        let (table, serial) = (state.table, stage.serial);
        let (hero, ended) = (table.peek().hero.badge, table.ended());
        let is_in_play = table.select(move |view| {
            view.scene
                .stage()
                .is_some_and(|stage| stage.serial == serial && stage.result.is_none())
        });
        Self {
            state,
            table,
            kind: stage.kind,
            serial,
            began: stage.began,
            journey: Journey {
                hero: hero.sprite,
                hero_name: hero.name,
                health: state.stage_health,
                purse: state.purse,
                aim: aim::shown(state).into(),
                pick: Callback::new(move |target| aim::pick(state, target)),
            },
            is_over: Memo::new(move |_| ended.get() || !is_in_play.get()),
        }
    }
}

impl Host for StageHost {
    fn view(&self) -> Box<dyn Any> {
        let view = self.table.peek();
        let stage = view
            .scene
            .stage()
            .expect("a screen is built and told only during its stage");
        guest::view_of(&stage.game)
    }

    fn listen(&self, listener: AnyListener) {
        let serial = self.serial;
        self.state
            .stage_listener
            .set_value(Some(StageListener { serial, listener }));
    }

    fn past_events(&self, moves: usize) -> Vec<Box<dyn Any>> {
        let past = self.table.past_events(moves);
        let begins = |event: &Event| matches!(event, Event::StageBegan { .. });
        let entry = past.iter().rposition(|events| events.iter().any(begins));
        let since_entry = past[entry.unwrap_or(0)..].iter();
        since_entry
            .map(|events| (guest::of(self.kind).events)(events))
            .collect()
    }

    fn act(&self, encoded: &[u8]) -> bool {
        // As after a run's end, presses that come too late are dropped without a word.
        let is_in_play = self.is_over.try_get_untracked() == Some(false);
        match (guest::of(self.kind).action)(encoded) {
            Some(action) if is_in_play => self.table.act(action),
            _ => false,
        }
    }

    fn now(&self) -> Millis {
        self.table.now().saturating_sub(self.began)
    }

    fn paused(&self) -> Signal<bool> {
        self.table.paused()
    }

    fn ended(&self) -> Signal<bool> {
        self.is_over.into()
    }

    fn is_watching(&self) -> bool {
        self.table.is_watching()
    }

    fn pause(&self) {
        self.table.pause();
    }

    fn give_up(&self) {
        self.table.give_up();
    }

    fn teach(&self, id: &str, line: &str) {
        let untaught = settings::signal()
            .with_untracked(|settings| lessons::in_stage(self.kind, id, &settings.taught));
        if let Some(id) = untaught {
            self.table.teach(&id, line);
        }
    }

    fn drop_lessons(&self) {
        self.table.drop_lessons();
    }

    fn notify(&self, sprite: &str, line: &str) {
        self.table.notify(sprite, line);
    }

    fn start_next(&self) {
        self.table.start_next();
    }

    fn journey(&self) -> Option<Journey> {
        Some(self.journey)
    }
}
