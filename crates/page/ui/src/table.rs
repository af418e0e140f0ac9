//! A screen's only link to its run.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use engine::{Game, Millis, Move, Target, Verb};
use leptos::html::Span;
use leptos::prelude::*;

use crate::{Meter, caps, guard};

/// Is given the game's `Vec<Event>` after each accepted move.
pub type AnyListener = Rc<dyn Fn(&dyn Any)>;

/// What a longer journey shares with the screen of its present stage, which plays under its HUD and music.
#[derive(Clone, Copy)]
pub struct Journey {
    /// The sprite of the one hero who goes through every stage.
    pub hero: &'static str,
    pub hero_name: &'static str,
    /// Health and most health in the stage's own units, for the journey's meter.
    pub health: RwSignal<Option<(i32, i32)>>,
    /// Where gold flies to.
    pub purse: NodeRef<Span>,
    /// `Some` while the player aims a relic. The journey takes the keys; the screen marks the targets, and
    /// hands a tap on one to `pick` in place of its usual meaning.
    pub aim: Signal<Option<Aim>>,
    /// Uses the aimed relic on the target with this id.
    pub pick: Callback<u32>,
}

/// A relic that waits for its target.
#[derive(Clone, PartialEq, Eq)]
pub struct Aim {
    pub verb: Verb,
    pub targets: Vec<Target>,
    /// The id of the target that the keys are on.
    pub focused: u32,
}

/// Whatever runs a game for a screen: live play, a replay, the workshop, or a journey.
pub trait Host {
    /// The game's `View`.
    fn view(&self) -> Box<dyn Any>;
    /// Sets the one listener.
    fn listen(&self, listener: AnyListener);
    /// The game's `Vec<Event>` for each of the last `moves` moves, oldest first.
    fn past_events(&self, _moves: usize) -> Vec<Box<dyn Any>> {
        Vec::new()
    }
    /// Tries an encoded move, and says whether it was accepted.
    fn act(&self, encoded: &[u8]) -> bool;
    fn now(&self) -> Millis;
    fn paused(&self) -> Signal<bool>;
    fn ended(&self) -> Signal<bool>;
    fn is_watching(&self) -> bool;
    fn pause(&self);
    fn give_up(&self);
    fn teach(&self, id: &str, line: &str);
    fn drop_lessons(&self) {}
    fn notify(&self, sprite: &str, line: &str);
    /// Drops this run and starts the game's next.
    fn start_next(&self);
    /// Pauses with no menu, or goes on.
    fn hold(&self, _is_held: bool) {}
    /// `Some` when the game is one stage of a journey.
    fn journey(&self) -> Option<Journey> {
        None
    }
}

type Listener<G> = Rc<dyn Fn(&[<G as Game>::Event], &<G as Game>::View)>;

/// A view and events in, actions out.
pub struct Table<G: Game> {
    host: StoredValue<Rc<dyn Host>, LocalStorage>,
    view: RwSignal<Arc<G::View>>,
    listeners: StoredValue<Vec<Listener<G>>, LocalStorage>,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Table<G> {}

impl<G: Game> Table<G> {
    pub fn new(host: Rc<dyn Host>) -> Self {
        if host.is_watching() {
            guard::ignore_this_screen();
        }
        let table = Self {
            view: RwSignal::new(Self::fetch_view(&*host)),
            host: StoredValue::new_local(Rc::clone(&host)),
            listeners: StoredValue::new_local(Vec::new()),
        };
        host.listen(Rc::new(move |events| table.deliver(events)));
        table
    }

    /// The present view, tracked.
    pub fn view(self) -> Arc<G::View> {
        self.view.get()
    }

    /// The present view, untracked: for input handlers.
    pub fn peek(self) -> Arc<G::View> {
        self.view.get_untracked()
    }

    /// A part of the view, which wakes its readers only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.view()))
    }

    /// Calls `listener` after each accepted move, with its events and the new view, before the page
    /// is redrawn. Call it once, while the screen is built. The shell tells the events to screen readers.
    pub fn on_events(self, listener: impl Fn(&[G::Event], &G::View) + 'static) {
        self.listeners
            .update_value(|listeners| listeners.push(Rc::new(listener)));
    }

    /// What each of the last `moves` moves caused, oldest first: for a log that outlasts a reload. It
    /// replays the run, so call it once, while the screen is built.
    pub fn past_events(self, moves: usize) -> Vec<Vec<G::Event>> {
        let past = self.host.get_value().past_events(moves).into_iter();
        past.filter_map(|events| Some(*events.downcast().ok()?))
            .collect()
    }

    /// Plays an action now, and says whether it was accepted. The shell shows and sounds a refusal.
    /// Nothing is accepted while paused or watching, or from a timer that has outlived the screen.
    pub fn act(self, action: G::Action) -> bool {
        let Some(host) = self.host.try_get_value() else {
            return false;
        };
        host.act(&Move::Play(action).encode())
    }

    /// The play clock, which stands still while paused. Read it each frame.
    pub fn now(self) -> Millis {
        self.host.try_get_value().map_or(0, |host| host.now())
    }

    /// True while the shell's menus cover the game or the tab is hidden. A paused replay is not this.
    pub fn paused(self) -> Signal<bool> {
        self.host.get_value().paused()
    }

    /// True once the run is over, by giving up too, which the view does not show.
    pub fn ended(self) -> Signal<bool> {
        self.host.get_value().ended()
    }

    /// A replay: things may be inspected, but no action is accepted.
    pub fn is_watching(self) -> bool {
        self.host.get_value().is_watching()
    }

    /// `Some` when the game is one stage of a journey.
    pub fn journey(self) -> Option<Journey> {
        self.host.try_get_value()?.journey()
    }

    /// A stage leaves the score, the music and the ending to its journey.
    pub fn is_stage(self) -> bool {
        self.journey().is_some()
    }

    /// The journey's hero in a stage, and otherwise the game's `own`.
    pub fn hero_sprite(self, own: &str) -> &str {
        self.journey().map_or(own, |journey| journey.hero)
    }

    /// The hero's health. In a stage, the journey's meter shows the figures instead.
    pub fn health_meter(self, value: Memo<i32>, most: Memo<i32>) -> Option<AnyView> {
        health_meter(self.journey(), value, most)
    }

    /// Opens the pause menu.
    pub fn pause(self) {
        self.host.get_value().pause();
    }

    /// Pauses, with no menu, for as long as the present component lives: for a page that covers a timed game.
    pub fn hold(self) {
        let host = self.host.get_value();
        host.hold(true);
        crate::dom::on_removal(move || host.hold(false));
    }

    /// Ends the run with its present score. Ask first.
    pub fn give_up(self) {
        self.host.get_value().give_up();
    }

    /// Gives this run up, and starts the next without an end screen: for skipping a teaching level.
    pub fn start_next(self) {
        self.host.get_value().start_next();
    }

    /// Shows a lesson in the bar, once ever, unless the player has skipped the game's lessons. Call it
    /// after each move at which its subject is there, as the next move withdraws it. Keep `line` under 80
    /// characters, and write a key as `{E}`, which becomes whatever the player presses for it.
    pub fn teach(self, id: &str, line: &str) {
        self.host.get_value().teach(id, &caps::with_caps(line));
    }

    /// Clears the bar of lessons whose subject has gone. Those not yet shown may be offered again.
    pub fn drop_lessons(self) {
        self.host.get_value().drop_lessons();
    }

    /// Shows a line in the bar for a few seconds, where it covers nothing, and tells screen readers.
    pub fn notify(self, sprite: &str, line: &str) {
        self.host.get_value().notify(sprite, line);
    }

    fn fetch_view(host: &dyn Host) -> Arc<G::View> {
        let view = host.view().downcast::<G::View>();
        Arc::from(view.expect("a screen is given a run of its own game"))
    }

    fn deliver(self, events: &dyn Any) {
        let Some(host) = self.host.try_get_value() else {
            return;
        };
        let view = Self::fetch_view(&*host);
        self.view.set(Arc::clone(&view));
        let events = events
            .downcast_ref::<Vec<G::Event>>()
            .map_or(&[][..], Vec::as_slice);
        for listener in self.listeners.get_value() {
            untrack(|| listener(events, &view));
        }
    }
}

fn health_meter(journey: Option<Journey>, value: Memo<i32>, most: Memo<i32>) -> Option<AnyView> {
    let Some(journey) = journey else {
        return Some(view! { <Meter label="Health" icon="ui.heart" value most /> }.into_any());
    };
    Effect::new(move || journey.health.set(Some((value.get(), most.get()))));
    None
}
