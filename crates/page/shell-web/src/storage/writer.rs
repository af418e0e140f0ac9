//! Carries out what the [`Saver`] decides, and tells it what the browser does.

use leptos::prelude::*;
use profile::Backup;
use profile::storage::{Saver, Task, Write};
use ui::dom;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::database::Database;
use super::journal;
use super::tabs::Tabs;
use crate::{browser, crash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Loading,
    Ready,
    /// Another tab holds the lease.
    Elsewhere,
}

/// It writes nothing until it has claimed the database.
#[derive(Clone, Copy)]
pub(super) struct Writer {
    pub status: RwSignal<Status>,
    pub failure: RwSignal<Option<String>>,
    pub news: RwSignal<Option<String>>,
    pub saver: StoredValue<Saver>,
    database: StoredValue<Option<Database>, LocalStorage>,
    tabs: StoredValue<Option<Tabs>, LocalStorage>,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            status: RwSignal::new(Status::Ready),
            failure: RwSignal::default(),
            news: RwSignal::default(),
            saver: StoredValue::default(),
            database: StoredValue::new_local(None),
            tabs: StoredValue::new_local(None),
        }
    }

    /// Takes over, unless another tab is playing.
    pub fn open(self, on_loaded: impl FnOnce(Backup) + 'static) {
        self.status.set(Status::Loading);
        let is_playing = Signal::derive(move || self.status.get() == Status::Ready);
        let tabs = Tabs::join(is_playing, move || self.drive(Saver::step_aside));
        self.tabs.set_value(Some(tabs.clone()));
        self.watch_for_unload();
        spawn_local(async move {
            if tabs.is_another_playing().await {
                self.status.set(Status::Elsewhere);
            } else {
                self.take_over(on_loaded);
            }
        });
    }

    /// Claims the lease, and loads what is stored.
    pub fn take_over(self, on_loaded: impl FnOnce(Backup) + 'static) {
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
                        on_loaded(backup);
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
    pub fn drive<T>(self, event: impl FnOnce(&mut Saver) -> T) -> T {
        let result = event(&mut self.saver.write_value());
        if crash::has_happened() {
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
