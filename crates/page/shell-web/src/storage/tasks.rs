//! Carries out what the [`Saver`] decides, and tells it what the browser does.

use leptos::prelude::*;
use profile::storage::{Saver, Task, Write};
use ui::dom;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::database::Database;
use super::tabs::Tabs;
use super::{Status, Store, journal};
use crate::browser;

impl Store {
    /// The player's own profile, once `status` says so.
    pub fn open() -> Self {
        let store = Self::scratch();
        store.status.set(Status::Loading);
        let is_playing = Signal::derive(move || store.status.get() == Status::Ready);
        let tabs = Tabs::join(is_playing, move || store.drive(Saver::step_aside));
        store.tabs.set_value(Some(tabs.clone()));
        store.watch_for_unload();
        store.survey();
        spawn_local(async move {
            if tabs.is_another_playing().await {
                store.status.set(Status::Elsewhere);
            } else {
                store.take_over();
            }
        });
        store
    }

    /// Claims the lease, and loads what is stored.
    pub fn take_over(self) {
        let Some(tabs) = self.tabs.get_value() else {
            return;
        };
        tabs.announce_takeover();
        spawn_local(async move {
            match Database::claim(tabs.id()).await {
                Ok((database, stored)) => {
                    self.database.set_value(Some(database));
                    let (left, now) = (journal::read(), browser::now());
                    let loaded =
                        self.drive(|saver| saver.load(tabs.id(), stored, left.as_deref(), now));
                    if let Some(backup) = loaded {
                        self.adopt(backup);
                    }
                }
                Err(error) => {
                    let reason = browser::describe(&error);
                    let cause = format!("This browser blocks storage ({reason}).");
                    self.drive(|saver| saver.stop(cause));
                }
            }
            self.status.set(Status::Ready);
        });
    }

    /// Lets `event` act on the saver, and does what follows from it.
    pub(super) fn drive<T>(self, event: impl FnOnce(&mut Saver) -> T) -> T {
        let result = event(&mut self.saver.write_value());
        if crate::crash::has_happened() {
            return result;
        }
        let tasks = self.saver.write_value().tasks();
        for task in tasks {
            match task {
                Task::Write(write) => self.write(write),
                Task::Reopen => self.reopen(),
                Task::Journal(text) => journal::write(text.as_deref()),
                Task::Tell(news) => self.news.set(Some(news)),
                Task::StepAside => self.status.set(Status::Elsewhere),
            }
        }
        let failure = self.saver.read_value().failure().map(str::to_owned);
        if self.failure.get_untracked() != failure {
            self.failure.set(failure);
        }
        result
    }

    fn write(self, write: Write) {
        let number = write.number;
        let database = self.database.read_value();
        let database = database.as_ref().expect("a saver writes only once loaded");
        let writing = database.write(write);
        spawn_local(async move {
            let result = writing.await;
            self.drive(|saver| saver.written(number, result));
        });
    }

    fn reopen(self) {
        spawn_local(async move {
            let result = match Database::reopen().await {
                Ok(database) => {
                    self.database.set_value(Some(database));
                    Ok(())
                }
                Err(error) => Err(browser::describe(&error)),
            };
            self.drive(|saver| saver.reopened(result));
        });
    }

    fn watch_for_unload(self) {
        let set_away = move |is_away| self.drive(|saver| saver.set_away(is_away));
        dom::listen(&window(), "pagehide", move |_: Event| set_away(true));
        dom::listen(&document(), "visibilitychange", move |_: Event| {
            set_away(document().hidden())
        });
    }
}
