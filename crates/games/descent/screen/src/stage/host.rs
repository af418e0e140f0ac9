//! The run of Descent, as the screen of one of its stages sees it.

use std::any::Any;

use descent::{Descent, Kind, StageView};
use engine::Millis;
use leptos::prelude::*;
use ui::{AnyListener, Host, Journey, Table, settings};

use crate::guest;
use crate::play::{Seated, Trip};

pub struct StageHost {
    trip: Trip,
    table: Table<Descent>,
    kind: Kind,
    serial: u32,
    began: Millis,
    journey: Journey,
    is_over: Memo<bool>,
}

impl StageHost {
    pub fn new(trip: Trip, stage: &StageView) -> Self {
        let (table, serial) = (trip.table, stage.serial);
        let (hero, ended) = (table.peek().hero.badge, table.ended());
        let is_in_play = table.select(move |view| {
            super::of(view).is_some_and(|stage| stage.serial == serial && stage.result.is_none())
        });
        Self {
            trip,
            table,
            kind: stage.kind,
            serial,
            began: stage.began,
            journey: Journey {
                hero: hero.sprite,
                hero_name: hero.name,
                health: trip.stage_health,
                purse: trip.purse,
            },
            is_over: Memo::new(move |_| ended.get() || !is_in_play.get()),
        }
    }
}

impl Host for StageHost {
    fn view(&self) -> Box<dyn Any> {
        let view = self.table.peek();
        let stage = super::of(&view).expect("a screen is built and told only during its stage");
        guest::view_of(&stage.game)
    }

    fn listen(&self, listener: AnyListener) {
        let serial = self.serial;
        self.trip
            .seated
            .set_value(Some(Seated { serial, listener }));
    }

    fn act(&self, encoded: &[u8]) -> bool {
        // As after a run's end, presses that come too late are dropped without a word.
        let is_in_play = self.is_over.try_get_untracked() == Some(false);
        let action = (guest::of(self.kind).action)(encoded).filter(|_| is_in_play);
        action.is_some_and(|action| self.table.act(action))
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

    /// What the game has taught by itself is not taught again.
    fn teach(&self, id: &str, line: &str) {
        let game = self.kind.about().id;
        let id = format!("{game}/{id}");
        let is_known = settings::signal().with_untracked(|settings| {
            settings.taught.contains(&id) || settings.taught.contains(game)
        });
        if !is_known {
            self.table.teach(&id, line);
        }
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
