//! The rival as they are shown: a copy of their run, which drives the game's own screen.

use std::any::Any;
use std::rc::Rc;

use engine::record::Log;
use engine::{AnyRun, Millis};
use leptos::prelude::*;
use race::Standing;
use shell_web::parts::{Listeners, MoveEvents, afresh};
use ui::muted::{self, Muted};
use ui::{AnyListener, Host, ScreenEntry};

/// More moves than this at once, as after a drop, are not animated: the board is drawn anew.
const MOST_ANIMATED: usize = 8;

#[derive(Clone, Copy)]
pub struct Rival {
    pub standing: RwSignal<Standing>,
    /// The race clock, by which their lava rises.
    pub clock: StoredValue<Millis>,
    run: StoredValue<Box<dyn AnyRun>>,
    jumps: RwSignal<u32>,
    listeners: Listeners,
}

impl Rival {
    pub fn new(run: Box<dyn AnyRun>) -> Self {
        Self {
            standing: RwSignal::new(Standing::of(&*run)),
            clock: StoredValue::new(0),
            run: StoredValue::new(run),
            jumps: RwSignal::new(0),
            listeners: Listeners::default(),
        }
    }

    /// Plays the moves of a checked `log` that are new and no later than `until`.
    pub fn catch_up(self, log: &Log, until: Millis) {
        let played = self.run.read_value().log().len();
        let unplayed = (played..).map_while(|index| log.get(index));
        let due: Vec<_> = unplayed.take_while(|(at, _)| *at <= until).collect();
        if due.is_empty() {
            return;
        }
        let is_jump = due.len() > MOST_ANIMATED;
        for (at, encoded) in due {
            let is_accepted = self.run.write_value().act_encoded(at, encoded).is_ok();
            if is_accepted && !is_jump {
                let events = MoveEvents::of(&**self.run.read_value());
                muted::call_as(true, || self.listeners.tell(&events));
            }
        }
        self.standing.set(Standing::of(&**self.run.read_value()));
        if is_jump {
            self.jumps.update(|jumps| *jumps += 1);
        }
    }

    pub fn board(self, screen: ScreenEntry) -> AnyView {
        view! {
            <div class="race-board" inert aria-hidden="true">
                <div class="stage">
                    <Muted>{afresh(self.jumps, move || (screen.play)(Rc::new(self)))}</Muted>
                </div>
            </div>
        }
        .into_any()
    }
}

impl Host for Rival {
    fn view(&self) -> Box<dyn Any> {
        self.run.read_value().view_any()
    }

    fn listen(&self, listener: AnyListener) {
        self.listeners.set_screen(listener);
    }

    fn now(&self) -> Millis {
        let run = self.run.read_value();
        let last_move = run.log().millis();
        match run.outcome() {
            Some(_) => last_move,
            None => (self
                .clock
                .get_value()
                .min(run.deadline().unwrap_or(Millis::MAX)))
            .max(last_move),
        }
    }

    fn paused(&self) -> Signal<bool> {
        false.into()
    }

    fn ended(&self) -> Signal<bool> {
        let standing = self.standing;
        Signal::derive(move || standing.read().outcome.is_some())
    }

    fn is_watching(&self) -> bool {
        true
    }

    // Their screen is only looked at.
    fn act(&self, _encoded: &[u8]) -> bool {
        false
    }

    fn pause(&self) {}

    fn give_up(&self) {}

    fn teach(&self, _id: &str, _line: &str) {}

    fn notify(&self, _sprite: &str, _line: &str) {}

    fn start_next(&self) {}
}
