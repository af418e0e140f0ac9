//! A run of Descent or of the Daily Five, as the screen of one of its stages sees it.

use std::any::Any;

use descent::controls::lessons;
use descent::{Action, Event, GameView, Kind};
use engine::{Game, Millis};
use leptos::prelude::*;
use ui::{AnyListener, Host, Journey, Table, settings};

use crate::guest;

/// A game whose view may hold a stage of another.
pub trait Hosting: Game<Action = Action, Event = Event> {
    fn staging(view: &Self::View) -> Option<Staging<'_>>;
}

pub struct Staging<'a> {
    /// Differs for each stage of a run.
    pub serial: u32,
    pub kind: Kind,
    pub began: Millis,
    pub game: &'a GameView,
    pub is_over: bool,
    /// Its game may give lessons of its own.
    pub has_lessons: bool,
}

/// The screen of a stage, listening for that stage's events.
#[derive(Clone)]
pub struct StageListener {
    serial: u32,
    listener: AnyListener,
}

pub type ListenerSlot = StoredValue<Option<StageListener>, LocalStorage>;

impl StageListener {
    /// Hands a stage's own events to its screen.
    pub fn tell<G: Hosting>(slot: ListenerSlot, events: &[Event], view: &G::View) {
        if let Some(stage) = G::staging(view)
            && let Some(screen) = slot.get_value()
            && stage.serial == screen.serial
        {
            let own = (guest::of(stage.kind).events)(events);
            (screen.listener)(&*own);
        }
    }
}

pub struct StageHost<G: Hosting> {
    table: Table<G>,
    slot: ListenerSlot,
    kind: Kind,
    serial: u32,
    began: Millis,
    has_lessons: bool,
    journey: Journey,
    is_over: Memo<bool>,
}

const IN_STAGE: &str = "a screen is built and told only during its stage";

impl<G: Hosting> StageHost<G> {
    /// For the stage in the table's present view.
    pub fn new(table: Table<G>, slot: ListenerSlot, journey: Journey) -> Self {
        let (view, ended) = (table.peek(), table.ended());
        let stage = G::staging(&view).expect(IN_STAGE);
        let serial = stage.serial;
        let is_in_play = table.select(move |view| {
            G::staging(view).is_some_and(|stage| stage.serial == serial && !stage.is_over)
        });
        Self {
            table,
            slot,
            kind: stage.kind,
            serial,
            began: stage.began,
            has_lessons: stage.has_lessons,
            journey,
            is_over: Memo::new(move |_| ended.get() || !is_in_play.get()),
        }
    }
}

impl<G: Hosting> Host for StageHost<G> {
    fn view(&self) -> Box<dyn Any> {
        guest::view_of(G::staging(&self.table.peek()).expect(IN_STAGE).game)
    }

    fn listen(&self, listener: AnyListener) {
        let serial = self.serial;
        self.slot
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
        if let Some(id) = untaught.filter(|_| self.has_lessons) {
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
