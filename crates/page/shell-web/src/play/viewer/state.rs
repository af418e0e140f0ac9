//! What the viewer's parts share, and the host that it is to a game's screen.

use std::any::Any;

use engine::review::{Moment, Review};
use engine::{AnyRun, Millis, Refused};
use leptos::prelude::*;
use routes::{Cue, Mode, Route};
use shell::past;
use shell::timeline::Timeline;
use shell::transport::Transport;
use shell::trial::{Step, Trial};
use ui::dom::Timer;
use ui::{AnyListener, Host, ScreenEntry, dom};

use crate::app::{App, use_app};
use crate::session::{Ending, Listeners, MoveEvents, Notices};
use crate::worker::Reviewing;

/// A board that has been set back is seen for this long before a move is shown on it.
const LOOK_MILLIS: f64 = 500.0;

#[derive(Clone, Copy)]
pub struct Viewer {
    pub app: App,
    /// With the run's own edition.
    pub screen: ScreenEntry,
    pub transport: StoredValue<Transport>,
    pub timeline: StoredValue<Timeline>,
    pub end: usize,
    /// These three follow the transport.
    pub position: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<u32>,
    pub overlay: RwSignal<Option<Overlay>>,
    pub reviewing: Reviewing,
    /// While there is a trial, the screen shows its run. These two follow it.
    pub moment: RwSignal<Option<Moment>>,
    pub step: RwSignal<Step>,
    pub trial: StoredValue<Option<Trial>>,
    pub listeners: Listeners,
    pub notices: Notices,
    code: StoredValue<String>,
    ending: Ending,
    showing: Timer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Result,
    Review,
    Share,
}

impl Overlay {
    /// The result covers only the stage, so that the controls stay in reach.
    pub fn covers_page(self) -> bool {
        self != Self::Result
    }
}

impl Viewer {
    pub fn new(screen: ScreenEntry, transport: Transport, code: String) -> Self {
        let viewer = Self {
            app: use_app(),
            screen,
            timeline: StoredValue::new(Timeline::of(transport.course())),
            end: transport.end(),
            position: RwSignal::new(transport.position()),
            is_playing: RwSignal::new(transport.is_playing()),
            speed: RwSignal::new(transport.speed()),
            transport: StoredValue::new(transport),
            overlay: RwSignal::new(None),
            reviewing: Reviewing::start(vec![code.clone()]),
            moment: RwSignal::new(None),
            step: RwSignal::new(Step::Told),
            trial: StoredValue::new(None),
            listeners: Listeners::default(),
            notices: Notices::new(screen.id()),
            code: StoredValue::new(code),
            ending: Ending::default(),
            showing: Timer::default(),
        };
        let last_frame = StoredValue::new(dom::now());
        dom::each_frame(move |now| {
            let elapsed = now - last_frame.get_value();
            last_frame.set_value(now);
            if viewer.is_playing.get() {
                viewer.drive(|transport| transport.advance(elapsed));
                while viewer.drive(Transport::step_if_due) {
                    viewer.tell_move();
                }
            }
        });
        viewer
    }

    /// The run that the screen shows.
    pub fn with_run<T>(self, look: impl FnOnce(&dyn AnyRun) -> T) -> T {
        match &*self.trial.read_value() {
            Some(trial) => look(trial.run()),
            None => look(self.transport.read_value().run()),
        }
    }

    /// `None` until the worker has answered. Tracked.
    pub fn with_review<T>(self, look: impl FnOnce(&Review) -> T) -> Option<T> {
        self.reviewing
            .reviews
            .with(|reviews| reviews.first().map(look))
    }

    /// The address of this position.
    pub fn route(self, mode: Mode) -> Route {
        let actions = self.transport.read_value().actions_played();
        Route::cued(&self.code.read_value(), Cue::new(actions, mode))
    }

    /// The address of the review's first page.
    pub fn review_route(self) -> Route {
        Route::cued(&self.code.read_value(), Cue::REVIEW)
    }

    /// Tracked.
    pub fn is_at_outcome(self) -> bool {
        self.position.track();
        self.transport.read_value().run().outcome().is_some()
    }

    pub fn show(self, overlay: Option<Overlay>) {
        self.ending.cancel_wait();
        if overlay.is_some() {
            self.drive(Transport::pause);
        }
        set_if_changed(self.overlay, overlay);
    }

    /// Opens the review, and once it is ready goes on to the moment at that action, if there is one.
    pub fn begin_review(self, action: Option<usize>) {
        self.show(Some(Overlay::Review));
        let is_named = move |moment: &&Moment| Some(moment.action) == action;
        Effect::new(move || {
            let named = self.with_review(|review| review.moments.iter().find(is_named).cloned());
            if let Some(moment) = named.flatten() {
                untrack(|| self.open(moment));
            }
        });
    }

    pub fn open(self, moment: Moment) {
        let trial = self.drive(|transport| Trial::open(transport, moment.clone()));
        self.moment.set(trial.is_some().then_some(moment));
        self.trial.set_value(trial);
        self.show(None);
        self.set_back(|_| {});
    }

    /// The transport stays at its position.
    pub fn close_moment(self) {
        self.showing.cancel();
        self.trial.set_value(None);
        self.moment.set(None);
        self.listeners.note_jump();
    }

    /// Changes the trial, and builds the screen again.
    pub fn set_back(self, change: impl FnOnce(&mut Trial)) {
        self.showing.cancel();
        if let Some(trial) = &mut *self.trial.write_value() {
            change(trial);
        }
        self.follow_trial();
        self.listeners.note_jump();
    }

    /// Sets the board back, and then plays a move on it.
    pub fn demonstrate(self, play: fn(&mut Trial) -> Result<(), Refused>) {
        self.set_back(Trial::tell);
        self.showing
            .start(LOOK_MILLIS, move || _ = self.play_in_trial(play));
    }

    fn play_in_trial(
        self,
        play: impl FnOnce(&mut Trial) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        play(self.trial.write_value().as_mut().ok_or(Refused::Ended)?)?;
        self.listeners.tell(&self.with_run(MoveEvents::of));
        self.follow_trial();
        Ok(())
    }

    fn follow_trial(self) {
        let step = self.trial.read_value().as_ref().map(Trial::step);
        self.step.set(step.unwrap_or(Step::Told));
    }

    /// Lets `change` act on the transport, and brings the signals level with it.
    pub fn drive<T>(self, change: impl FnOnce(&mut Transport) -> T) -> T {
        let result = change(&mut self.transport.write_value());
        let transport = self.transport.read_value();
        set_if_changed(self.position, transport.position());
        set_if_changed(self.is_playing, transport.is_playing());
        set_if_changed(self.speed, transport.speed());
        result
    }

    fn tell_move(self) {
        self.listeners.tell(&self.with_run(MoveEvents::of));
        if untrack(|| self.is_at_outcome()) {
            let show = move || self.show(Some(Overlay::Result));
            self.ending.after_last_move(self.screen, show);
        }
    }

    pub fn step_by_hand(self) {
        if self.drive(Transport::step) {
            self.tell_move();
        }
    }

    pub fn step_back(self) {
        self.seek(self.position.get_untracked().saturating_sub(1));
    }

    pub fn seek(self, position: usize) {
        self.drive(|transport| transport.seek(position));
        self.note_jump();
    }

    fn note_jump(self) {
        self.listeners.note_jump();
        self.show(untrack(|| self.is_at_outcome()).then_some(Overlay::Result));
    }

    pub fn toggle(self) {
        if self.is_playing.get_untracked() {
            return self.drive(Transport::pause);
        }
        let starts_over = self.position.get_untracked() == self.end;
        self.drive(Transport::play);
        if starts_over {
            self.note_jump();
        }
    }
}

fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

impl Host for Viewer {
    fn view(&self) -> Box<dyn Any> {
        self.with_run(|run| run.view_any())
    }

    fn listen(&self, listener: AnyListener) {
        self.listeners.set_screen(listener);
    }

    fn past_events(&self, moves: usize) -> Vec<Box<dyn Any>> {
        let transport = self.transport.read_value();
        let earlier = transport.run_at(transport.position().saturating_sub(moves));
        self.with_run(|run| past::events_since(earlier, run.log(), moves))
    }

    fn act(&self, encoded: &[u8]) -> bool {
        let answered = self.play_in_trial(|trial| trial.answer(encoded));
        match (&answered, self.step.get_untracked()) {
            (Ok(()), Step::Found) => sound_web::effect("ui.achievement"),
            (Ok(()) | Err(Refused::Ended), _) => {}
            (Err(refusal), _) => self.notify("ui.warning", &refusal.to_string()),
        }
        answered.is_ok()
    }

    fn now(&self) -> Millis {
        match &*self.trial.read_value() {
            Some(trial) => trial.run().log().millis(),
            None => self.transport.read_value().now(),
        }
    }

    fn paused(&self) -> Signal<bool> {
        false.into()
    }

    fn ended(&self) -> Signal<bool> {
        let viewer = *self;
        Signal::derive(move || {
            viewer.position.track();
            viewer.step.track();
            viewer.with_run(|run| run.outcome().is_some())
        })
    }

    fn is_watching(&self) -> bool {
        self.step.get_untracked() != Step::Trying
    }

    fn pause(&self) {
        self.drive(Transport::pause);
    }

    fn notify(&self, sprite: &str, line: &str) {
        self.notices.notify(sprite, line);
    }

    // A watcher changes nothing, and is taught nothing.
    fn give_up(&self) {}

    fn teach(&self, _id: &str, _line: &str) {}

    fn start_next(&self) {}
}
