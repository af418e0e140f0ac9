//! A live run. It takes the moves, and keeps its clock, its autosave and its ending in step with them.

use std::any::Any;

use engine::{AnyRun, CodexEntry, Millis, Move, Refused};
use leptos::prelude::*;
use profile::Profile;
use routes::Route;
use shell::contest::ContestId;
use shell::summary::{self, Summary};
use shell::{Opened, Purpose, RaceState, allowance, locks, past, sharing, tickets};
use ui::{AnyListener, Host, ScreenEntry, dom};
use web_sys::Event;

use super::autosave::Autosave;
use super::clock::Clock;
use super::ending::Ending;
use super::listeners::{Listeners, MoveEvents};
use super::menu::Menu;
use super::notices::Notices;
use super::pauses::Pauses;
use super::{daily_ticket, earnings, history, launch};
use crate::app::App;
use crate::network::{account, contest};
use crate::{browser, crash};

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    /// With the run's own edition.
    pub screen: ScreenEntry,
    pub notices: Notices,
    /// The shell's dialog that is over the game, if any.
    pub menu: RwSignal<Option<Menu>>,
    pub is_over: RwSignal<bool>,
    /// The run is over, and the end screen has come: until then the last blow may still be playing.
    pub has_seen_end: Memo<bool>,
    /// The length of the run's log.
    pub moves: RwSignal<usize>,
    pub(crate) listeners: Listeners,
    purpose: RwSignal<Purpose>,
    opened: StoredValue<Opened>,
    clock: Clock,
    pauses: Pauses,
    autosave: Autosave,
    ending: Ending,
    /// The run was settled in an earlier sitting.
    is_revisit: bool,
}

impl Session {
    pub fn solo(app: App, screen: ScreenEntry, opened: Opened) -> Self {
        history::mark(opened.run.seed());
        Self::open(app, screen, opened, Purpose::Solo, false)
    }

    /// A solo run that has ended and been settled, for its end screen.
    pub fn settled(app: App, screen: ScreenEntry, ended: Opened) -> Self {
        Self::open(app, screen, ended, Purpose::Solo, true)
    }

    /// A run against a rival or a ghost. It leaves the game's solo run as it is. One that has
    /// already ended is taken as settled.
    pub fn race(app: App, screen: ScreenEntry, opened: Opened, is_live: bool) -> Self {
        let state = if is_live {
            RaceState::Live
        } else {
            RaceState::Alone
        };
        let is_settled = opened.run.outcome().is_some();
        Self::open(app, screen, opened, Purpose::Race(state), is_settled)
    }

    pub fn practice(app: App, screen: ScreenEntry, opened: Opened) -> Self {
        Self::open(app, screen, opened, Purpose::Practice, false)
    }

    pub(crate) fn contest(app: App, screen: ScreenEntry, opened: Opened, id: ContestId) -> Self {
        Self::open(app, screen, opened, Purpose::Contest(id), false)
    }

    pub fn prologue(app: App, screen: ScreenEntry, opened: Opened) -> Self {
        Self::open(app, screen, opened, Purpose::Prologue, false)
    }

    fn open(
        app: App,
        screen: ScreenEntry,
        opened: Opened,
        purpose: Purpose,
        is_settled: bool,
    ) -> Self {
        let screen = (screen.for_run(opened.run.rules(), opened.run.options())).unwrap_or(screen);
        ui::outfit::wear(screen.game.pack());
        let (menu, is_over) = (RwSignal::new(None), RwSignal::new(is_settled));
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
            listeners: Listeners::default(),
            purpose: RwSignal::new(purpose),
            clock: Clock::stopped_at(opened.clock),
            pauses: Pauses::new(menu, app.store),
            autosave: Autosave::new(app.store, purpose.slot(screen.game)),
            ending: Ending::default(),
            is_revisit: is_settled,
            opened: StoredValue::new(opened),
        };
        // Nobody should come back to a clock that is already running against them.
        let is_pressed = session.with_run(|run| run.deadline().is_some() && !run.log().is_empty());
        if is_settled || (is_pressed && purpose.can_pause()) {
            session.pause();
        }
        session.follow_run();
        session.save_now();
        session.follow_pauses();
        session
    }

    pub fn with_run<T>(self, look: impl FnOnce(&dyn AnyRun) -> T) -> T {
        self.opened.with_value(|opened| look(&*opened.run))
    }

    /// Tracked.
    pub fn purpose(self) -> Purpose {
        self.purpose.get()
    }

    /// Notes that its race has a result.
    pub fn decide(self) {
        self.purpose.set(Purpose::Race(RaceState::Decided));
    }

    pub(crate) fn has_debug_panel(self) -> bool {
        self.app.is_debug && self.purpose.get_untracked().is_led_by_shell() && !self.is_taken_over()
    }

    pub(crate) fn is_prologue(self) -> bool {
        self.purpose.get_untracked() == Purpose::Prologue
    }

    /// It was taken over from a replay.
    pub(crate) fn is_taken_over(self) -> bool {
        self.with_run(|run| run.options().practice_from().is_some())
    }

    pub(crate) fn title(self) -> &'static str {
        match self.is_prologue() {
            true => "Prologue",
            false => summary::title(self.screen.game),
        }
    }

    /// The run's locks, or its challenge.
    pub(crate) fn rules_in_force(self) -> Vec<CodexEntry> {
        let options = self.with_run(|run| run.options().clone());
        match options.locks() > 0 || options.challenge().is_some() {
            true => CodexEntry::in_force(self.screen.game.codex(), &options),
            false => Vec::new(),
        }
    }

    pub(crate) fn caption(self) -> String {
        summary::caption(self.screen.game, &self.opened.read_value())
    }

    pub(crate) fn summary(self) -> Option<Summary> {
        let ended = self.opened.read_value();
        let gains = |profile: &Profile| profile.gains_of(&*ended.run).cloned();
        let gains = untrack(|| self.app.store.with(gains));
        let gains = gains.filter(|_| !self.is_taken_over()).unwrap_or_default();
        Summary::of(self.screen.game, &ended, &gains)
    }

    pub(crate) fn with_opened<T>(self, look: impl FnOnce(&Opened) -> T) -> T {
        self.opened.with_value(look)
    }

    /// See [`sharing::result_text`].
    pub(crate) fn result_text(self) -> Option<String> {
        let (game, ended) = (self.screen.game, self.opened.read_value());
        let link = dom::share_link(&sharing::link_for_result(game, &ended));
        sharing::result_text(game, &ended, &link)
    }

    /// What pausing costs a run on a ticket, in a sentence.
    pub(crate) fn pause_warning(self) -> Option<String> {
        let against_clock = self.screen.game.competition().against_clock;
        if let Some(id) = self
            .purpose
            .get_untracked()
            .contest()
            .filter(|_| !against_clock)
        {
            let ends = untrack(|| contest::known(self.app.store, id)).ends;
            return Some(format!("Finish by {}.", browser::short_time(ends)));
        }
        let held = self.opened.with_value(|opened| opened.ticket.clone())?;
        let left = allowance::left(&held, self.now(), browser::epoch_seconds());
        Some(left.warning(against_clock))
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
    pub(crate) fn jump(self, change: impl FnOnce(&mut dyn AnyRun)) {
        let now = self.now();
        change(&mut *self.opened.write_value().run);
        let last_move = self.with_run(|run| run.log().millis());
        self.clock.stop_at(now.max(last_move));
        self.menu.set(None);
        self.follow_run();
        self.save_now();
        self.listeners.note_jump();
    }

    pub(crate) fn play_again(self) {
        self.go_to_next(self.was_ranked());
    }

    /// Chooses so many locks for this game from now on, and starts a run with them.
    pub(crate) fn play_with_locks(self, count: u8) {
        let (app, screen) = (self.app, self.screen);
        let chosen = launch::chosen_options(app, screen);
        launch::remember_options(
            app,
            screen,
            locks::choose(screen.game.edition(), &chosen, count),
        );
        self.go_to_next(false);
    }

    pub(crate) fn play_same_seed(self) {
        let plan = launch::plan(self.app, self.screen, |planner| {
            planner.same_seed(&self.opened.read_value())
        });
        launch::launch_next(self.app, self.screen, plan);
    }

    fn go_to_next(self, is_ranked: bool) {
        if self.is_taken_over() {
            return self.app.arrive();
        }
        if let Some(id) = self.purpose.get_untracked().contest() {
            return self.app.replace(&id.route(""));
        }
        if !self.purpose.get_untracked().is_led_by_shell() {
            return self.app.go(&Route::race(self.screen.id()));
        }
        let plan = launch::plan(self.app, self.screen, |planner| {
            planner.again(&self.opened.read_value(), is_ranked)
        });
        launch::launch_next(self.app, self.screen, plan);
    }

    /// Whether the run was begun on a ticket's own seed.
    fn was_ranked(self) -> bool {
        let opened = self.opened.read_value();
        if opened.daily.is_some() {
            return false;
        }
        if !self.is_revisit {
            return opened.ticket.is_some();
        }
        // The profile keeps no tickets of ended runs, but these options would have asked for one.
        let key = untrack(|| account::key(self.app.store));
        key.is_some_and(|key| {
            tickets::request(self.screen.game, &key, opened.run.options()).is_some()
        })
    }

    fn begin_daily_try(self) {
        let Some(day) = self.opened.with_value(|opened| opened.daily.clone()) else {
            return;
        };
        daily_ticket::fetch(self.app.store, self.screen.game, &day, move |answer| {
            // If the run has ended or been left meanwhile, the outbox asks again.
            if self.is_over.try_get_untracked() != Some(false) {
                return;
            }
            match answer {
                Ok(ticket) => {
                    self.opened.write_value().ticket = Some(ticket);
                    self.save_now();
                }
                Err(warning) => self.notify("ui.warning", &warning),
            }
        });
    }

    fn follow_pauses(self) {
        Effect::new(move || {
            self.purpose.track();
            if self.pauses.is_paused.get() {
                untrack(|| self.save_if_behind());
            }
            self.run_clock();
        });
        dom::listen(&document(), "visibilitychange", move |_: Event| {
            self.pauses.is_tab_hidden.set(document().hidden());
            if document().hidden() {
                self.run_clock();
                self.save_on_unload();
                let is_pressed = self.with_run(|run| run.deadline().is_some());
                if is_pressed && self.purpose().can_pause() && self.menu.get().is_none() {
                    self.pause();
                }
            }
        });
        dom::listen(&window(), "pagehide", move |_: Event| self.save_on_unload());
        // This comes before the next route's page is built, which may read the save.
        dom::listen(&window(), "popstate", move |_: Event| self.save_if_behind());
        // The time spent since the last move is kept too.
        on_cleanup(move || {
            if self.autosave.owns_slot() {
                self.write_save();
            }
        });
    }

    /// Starts or stops the clock as things stand.
    fn run_clock(self) {
        let is_paused = untrack(|| self.pauses.is_paused.get() && self.purpose().can_pause());
        let is_under_way =
            !self.is_over.get_untracked() && !self.opened.with_value(Opened::awaits_first_move);
        if is_paused || !is_under_way || crash::has_happened() {
            return self.clock.stop();
        }
        let deadline = self.with_run(|run| run.deadline());
        self.clock.run(deadline, move || {
            self.pass_time();
            self.run_clock();
        });
    }

    fn pass_time(self) {
        let now = self.now();
        while self.opened.write_value().run.pass_time(now) {
            self.after_move();
        }
    }

    fn after_move(self) {
        self.notices.note_move();
        self.follow_run();
        self.listeners.tell(&self.with_run(MoveEvents::of));
    }

    /// Has the run saved, or settles it if it has just ended.
    fn follow_run(self) {
        self.moves.set(self.with_run(|run| run.log().len()));
        let is_over = self.with_run(|run| run.outcome().is_some());
        let was_over = self.is_over.get_untracked();
        if is_over != was_over {
            self.is_over.set(is_over);
        }
        if !is_over {
            self.autosave.after_paint(move || self.save_if_behind());
        } else if !was_over {
            self.settle();
        }
        self.run_clock();
    }

    fn settle(self) {
        if self.is_prologue() {
            let leave = move || self.app.leave_prologue();
            return self.ending.after_last_move(self.screen, leave);
        }
        self.keep_earnings();
        let ended = self.opened.read_value();
        if self.purpose.get_untracked().why_unranked().is_none() {
            self.app.outbox.take(self.screen.game, &ended);
        }
        if let Some(id) = self.purpose.get_untracked().contest() {
            contest::queue(self.app.store, id, &ended);
        }
        self.autosave.settle(&ended);
        let show_end = move || self.menu.set(Some(Menu::End));
        self.ending.after_last_move(self.screen, show_end);
    }

    fn save_if_behind(self) {
        if self.autosave.is_due() {
            self.save_now();
        }
    }

    fn save_on_unload(self) {
        if self.autosave.owns_slot() {
            self.save_now();
        }
    }

    fn save_now(self) {
        if !self.is_over.get_untracked() {
            self.keep_earnings();
            self.write_save();
        }
    }

    fn write_save(self) {
        self.opened.write_value().clock = self.now();
        self.autosave.write(self.opened.with_value(Opened::save));
    }

    fn keep_earnings(self) {
        if self.purpose.get_untracked() != Purpose::Practice {
            self.with_run(|run| earnings::keep(self.app.store, self.notices, run));
        }
    }
}

impl Host for Session {
    fn view(&self) -> Box<dyn Any> {
        self.with_run(|run| run.view_any())
    }

    fn listen(&self, listener: AnyListener) {
        self.listeners.set_screen(listener);
    }

    fn past_events(&self, moves: usize) -> Vec<Box<dyn Any>> {
        self.with_run(|run| past::events(self.screen.game, run, moves))
    }

    fn act(&self, encoded: &[u8]) -> bool {
        if self.pauses.is_paused.get_untracked() {
            return false;
        }
        match self.play(encoded) {
            Ok(()) => true,
            Err(Refused::Ended) => false,
            Err(refusal) => {
                sound_web::effect("ui.refuse");
                self.notify("ui.warning", &ui::text::capitalised(&refusal.to_string()));
                false
            }
        }
    }

    fn now(&self) -> Millis {
        self.clock.now()
    }

    fn paused(&self) -> Signal<bool> {
        self.pauses.is_paused.into()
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
        self.pauses.is_held.try_set(is_held);
    }

    fn give_up(&self) {
        if self.play(&Move::<()>::GiveUp.encode()).is_ok() {
            self.ending.cancel_wait();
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
        self.go_to_next(false);
    }
}
