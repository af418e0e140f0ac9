//! A live run: its clock, its autosave and its settling.

mod saving;
mod ticket;

use std::any::Any;

use engine::{AnyRun, Millis, Options, Refused};
use leptos::prelude::*;
use routes::Route;
use shell::Opened;
use ui::dom::{self, Timer};
use ui::{AnyListener, Host, ScreenEntry, feel, lasting};

use super::audience::{Audience, Happenings};
use super::clock::Clock;
use super::history;
use super::launch::{self, Plan};
use super::menus::Menu;
use super::notices::Notices;
use crate::app::App;
use crate::crash;

/// However fast animations are, the last move is seen before the end screen covers it.
const LEAST_ENDING_MILLIS: f64 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Solo,
    Revisit,
    Race { is_racing: bool },
}

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    pub screen: ScreenEntry,
    pub notices: Notices,
    /// The shell's dialog that is over the game, if any.
    pub menu: RwSignal<Option<Menu>>,
    pub is_over: RwSignal<bool>,
    /// The run is over, and the end screen has come: until then the last blow may still be playing.
    pub has_seen_end: Memo<bool>,
    /// Counts the times that the run has changed other than by one move.
    pub jumps: RwSignal<u32>,
    /// The length of the run's log.
    pub moves: RwSignal<usize>,
    /// A rival is running too, so that nothing stops the clock.
    pub is_racing: RwSignal<bool>,
    /// A race has its result, though this run may go on.
    pub is_decided: RwSignal<bool>,
    /// The best score before this run, if there was an earlier run.
    pub best_before: Option<u32>,
    /// Names of the achievements first earned in this sitting.
    pub earned: StoredValue<Vec<&'static str>>,
    opened: StoredValue<Opened>,
    purpose: Purpose,
    /// A move has been made since the last save.
    is_unsaved: StoredValue<bool>,
    /// The code that this session last saved.
    saved_code: StoredValue<String>,
    clock: StoredValue<Clock>,
    is_held: RwSignal<bool>,
    is_paused: Memo<bool>,
    audience: Audience,
    deadline_timer: Timer,
    ending_timer: Timer,
    saving_timer: Timer,
}

impl Session {
    pub fn new(app: App, screen: ScreenEntry, opened: Opened) -> Self {
        history::mark(opened.run.seed());
        Self::open(app, screen, opened, Purpose::Solo)
    }

    /// A solo run that has ended and been settled, for its end screen.
    pub fn settled(app: App, screen: ScreenEntry, ended: Opened) -> Self {
        Self::open(app, screen, ended, Purpose::Revisit)
    }

    /// A run against a rival or a ghost. It leaves the game's solo run as it is. One that has
    /// already ended is taken as settled.
    pub fn aside(app: App, screen: ScreenEntry, opened: Opened, is_racing: bool) -> Self {
        Self::open(app, screen, opened, Purpose::Race { is_racing })
    }

    fn open(app: App, screen: ScreenEntry, opened: Opened, purpose: Purpose) -> Self {
        let is_racing = purpose == Purpose::Race { is_racing: true };
        let is_settled = purpose != Purpose::Solo && opened.run.outcome().is_some();
        let (menu, is_over) = (RwSignal::new(None), RwSignal::new(is_settled));
        let is_hidden = RwSignal::new(document().hidden());
        let is_held = RwSignal::new(false);
        let best = |career: &profile::Career| (career.runs > 0).then_some(career.best_score);
        let session = Self {
            app,
            screen,
            notices: Notices::new(screen.id()),
            menu,
            is_over,
            has_seen_end: Memo::new(move |before| {
                is_over.get() && (before == Some(&true) || menu.get() == Some(Menu::End))
            }),
            moves: RwSignal::new(opened.run.log().len()),
            is_racing: RwSignal::new(is_racing),
            is_decided: RwSignal::new(false),
            purpose,
            is_unsaved: StoredValue::new(false),
            jumps: RwSignal::new(0),
            best_before: untrack(|| app.store.with_career(screen.id(), best)),
            earned: StoredValue::default(),
            clock: StoredValue::new(Clock::stopped_at(opened.clock)),
            opened: StoredValue::new(opened),
            saved_code: StoredValue::default(),
            is_held,
            is_paused: Memo::new(move |_| {
                is_hidden.get()
                    || is_held.get()
                    || menu.with(Option::is_some)
                    || lasting(app.store.news).with(Option::is_some)
            }),
            audience: Audience::default(),
            deadline_timer: Timer::default(),
            ending_timer: Timer::default(),
            saving_timer: Timer::default(),
        };
        // Nobody should come back to a clock that is already running against them.
        let is_pressed = session.with_run(|run| run.deadline().is_some() && !run.log().is_empty());
        if is_settled || (is_pressed && !is_racing) {
            session.pause();
        }
        session.keep();
        session.save_now();
        session.follow_pauses(is_hidden);
        session
    }

    pub fn with_run<T>(self, look: impl FnOnce(&dyn AnyRun) -> T) -> T {
        self.opened.with_value(|opened| look(&*opened.run))
    }

    pub fn is_aside(self) -> bool {
        matches!(self.purpose, Purpose::Race { .. })
    }

    /// Tracked.
    pub fn is_racing(self) -> bool {
        self.is_racing.get()
    }

    pub fn daily(self) -> Option<String> {
        self.opened.with_value(|opened| opened.daily.clone())
    }

    /// Plays an encoded move now, even from behind a menu.
    pub fn play(self, encoded: &[u8]) -> Result<(), Refused> {
        self.pass_time();
        let now = self.now();
        crash::remember_move(now, encoded);
        let begins_daily = self.opened.with_value(Opened::awaits_first_move);
        self.opened.write_value().run.act_encoded(now, encoded)?;
        if begins_daily && self.with_run(|run| run.outcome().is_none()) {
            self.begin_daily_try();
        }
        self.after_move();
        Ok(())
    }

    /// Changes the run by any number of moves, and builds the screen again.
    pub fn jump(self, change: impl FnOnce(&mut dyn AnyRun, Millis)) {
        let now = self.now();
        change(&mut *self.opened.write_value().run, now);
        self.clock.set_value(Clock::stopped_at(
            now.max(self.with_run(|run| run.log().millis())),
        ));
        self.menu.set(None);
        self.keep();
        self.save_now();
        self.jumps.update(|jumps| *jumps += 1);
    }

    fn follow_pauses(self, is_hidden: RwSignal<bool>) {
        Effect::new(move || {
            self.is_racing.track();
            if self.is_paused.get() {
                untrack(|| self.save_if_behind());
            }
            self.run_clock();
        });
        dom::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            is_hidden.set(document().hidden());
            if document().hidden() {
                self.run_clock();
                self.save_on_unload();
                let is_pressed = self.with_run(|run| run.deadline().is_some());
                if is_pressed && !self.is_racing() && self.menu.with(Option::is_none) {
                    self.pause();
                }
            }
        });
        dom::listen(&window(), "pagehide", move |_: web_sys::Event| {
            self.save_on_unload()
        });
        // This comes before the next route's page is built, which may read the save.
        dom::listen(&window(), "popstate", move |_: web_sys::Event| {
            self.save_if_behind()
        });
        on_cleanup(move || self.save_clock());
    }

    /// Starts or stops the clock as things stand, and sets the alarm for the deadline.
    fn run_clock(self) {
        let may_run = self.is_racing.get_untracked() || !self.is_paused.get_untracked();
        let is_under_way =
            !self.is_over.get_untracked() && !self.opened.with_value(Opened::awaits_first_move);
        let is_running = may_run && is_under_way && !crash::has_happened();
        self.clock.write_value().set_running(is_running);
        match self.with_run(|run| run.deadline()).filter(|_| is_running) {
            Some(deadline) => {
                let wait = f64::from(deadline.saturating_sub(self.now())) + 1.0;
                self.deadline_timer.start(wait, move || {
                    self.pass_time();
                    self.run_clock();
                });
            }
            None => self.deadline_timer.cancel(),
        }
    }

    fn pass_time(self) {
        let now = self.now();
        while self.opened.write_value().run.pass_time(now) {
            self.after_move();
        }
    }

    fn after_move(self) {
        self.notices.note_action();
        self.keep();
        self.audience.tell(&self.with_run(Happenings::of));
    }

    /// Has the run saved, or settles it if it has just ended.
    fn keep(self) {
        self.moves.set(self.with_run(|run| run.log().len()));
        let is_over = self.with_run(|run| run.outcome().is_some());
        let was_over = self.is_over.get_untracked();
        if is_over != was_over {
            self.is_over.set(is_over);
        }
        if !is_over {
            self.save_after_paint();
        } else if !was_over {
            self.is_unsaved.set_value(false);
            // A new run of the same seed may come to have this very code, and its save is not ours.
            self.saved_code.set_value(String::new());
            self.note_discoveries();
            if !self.is_aside() {
                self.app.outbox.take(self.screen, &self.opened.read_value());
            }
            let (store, daily) = (self.app.store, self.daily());
            self.with_run(|run| store.settle_in(&self.slot(), run, daily.as_deref()));
            let wait = feel::scaled(self.screen.ending_millis).max(LEAST_ENDING_MILLIS);
            self.ending_timer
                .start(wait, move || self.menu.set(Some(Menu::End)));
        }
        self.run_clock();
    }

    fn note_discoveries(self) {
        let (store, about) = (self.app.store, self.screen.game.about());
        let report = self.with_run(|run| run.report());
        if !untrack(|| store.with_career(about.id, |career| career.is_news(&report))) {
            return;
        }
        let mut earned = Vec::new();
        store.update(|profile| earned = profile.career_mut(about.id).discover(&report));
        for achievement in about
            .achievements
            .iter()
            .filter(|known| earned.contains(&known.id))
        {
            sound_web::effect("ui.achievement");
            self.notices.notify(
                achievement.sprite,
                &format!("Achievement: {}", achievement.name),
            );
            self.earned.write_value().push(achievement.name);
        }
    }
}

impl Host for Session {
    fn view(&self) -> Box<dyn Any> {
        self.with_run(|run| run.view_any())
    }

    fn listen(&self, listener: AnyListener) {
        self.audience.seat(listener);
    }

    fn act(&self, encoded: &[u8]) -> bool {
        if self.is_paused.get_untracked() {
            return false;
        }
        let played = self.play(encoded);
        if let Some(refusal) = played
            .as_ref()
            .err()
            .filter(|refusal| **refusal != Refused::Ended)
        {
            sound_web::effect("ui.refuse");
            self.notify("ui.warning", &ui::text::capitalised(&refusal.to_string()));
        }
        played.is_ok()
    }

    fn now(&self) -> Millis {
        self.clock.with_value(Clock::now)
    }

    fn paused(&self) -> Signal<bool> {
        self.is_paused.into()
    }

    fn ended(&self) -> Signal<bool> {
        self.is_over.into()
    }

    fn is_watching(&self) -> bool {
        false
    }

    fn pause(&self) {
        self.menu
            .set(Some(Menu::resting(self.is_over.get_untracked())));
    }

    fn hold(&self, is_held: bool) {
        self.is_held.try_set(is_held);
    }

    fn give_up(&self) {
        if self.play(&engine::Move::<()>::GiveUp.encode()).is_ok() {
            self.ending_timer.cancel();
            self.menu.set(Some(Menu::End));
        }
    }

    fn teach(&self, id: &str, line: &str) {
        self.notices.teach(id, line);
    }

    fn drop_lessons(&self) {
        self.notices.drop_lessons();
    }

    fn notify(&self, sprite: &str, line: &str) {
        self.notices.notify(sprite, line);
    }

    fn start_next(&self) {
        self.give_up();
        if self.is_aside() {
            return self.app.go(&Route::race(self.screen.id()));
        }
        let plan = Plan::own(self.app, self.screen, None, &Options::default());
        launch::launch_next(self.app, self.screen, plan);
    }
}
