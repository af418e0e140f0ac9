//! The replay viewer: a game's own screen, driven by a record.

use std::any::Any;
use std::rc::Rc;

use engine::{Millis, Playback, Record, RecordError};
use leptos::prelude::*;
use routes::{Request, Route};
use ui::keys::{self, Turn};
use ui::text::capitalised;
use ui::{AnyListener, Button, Host, ScreenEntry, Slider, dom};

use super::audience::{Audience, Happenings};
use super::bar::NoticeLine;
use super::notices::Notices;
use crate::app::{afresh, use_app};
use crate::pages;

const SPEEDS: [u32; 4] = [1, 2, 4, 16];
/// Where time does not matter, a player's longer thinking is cut to this.
const LONGEST_WAIT: f64 = 700.0;
/// After a slow frame or a hidden tab the replay goes on from where it was.
const LONGEST_FRAME: f64 = 100.0;

#[derive(Clone, Copy)]
struct Viewer {
    playback: StoredValue<Playback>,
    clock: StoredValue<f64>,
    position: RwSignal<usize>,
    end: usize,
    is_playing: RwSignal<bool>,
    /// An index into [`SPEEDS`].
    speed: RwSignal<usize>,
    jumps: RwSignal<u32>,
    audience: Audience,
    notices: Notices,
}

pub fn viewer(screen: ScreenEntry, record: Record) -> Result<AnyView, RecordError> {
    let app = use_app();
    let about = screen.game.about();
    let caption = record
        .outcome
        .as_ref()
        .map_or("Replay of a run in progress".to_owned(), |outcome| {
            format!("{} · score {}", capitalised(&outcome.cause), outcome.score)
        });
    let request = Request::Custom {
        seed: Some(record.seed),
        options: record.options.changed(about),
    };
    let race = app.races.map(|_| {
        let ghost = Route::ghost(&record.to_code());
        let on_press = move || app.go(&ghost);
        view! { <Button bare=true class="quiet" icon="ui.ghost" label="Race this ghost" on_press /> }
    });
    let viewer = Viewer::new(screen, Playback::new(screen.game, record)?);
    pages::set_title(&format!("Replay of {}", about.name));
    sound_web::music(Some(screen.music));
    let try_seed = move || app.go(&Route::play(about.id, request.clone()));
    Ok(view! {
        <main class="game watching">
            <header class="bar">
                <Button bare=true class="quiet" icon="ui.back" label="Menu" on_press=move || app.go(&Route::Hub) />
                <NoticeLine notices=viewer.notices name=about.name caption />
                {race}
                <Button bare=true class="quiet" icon="ui.dice" label="Play this seed" on_press=try_seed />
            </header>
            <div class="stage" data-game=about.id>{afresh(viewer.jumps, move || (screen.play)(Rc::new(viewer)))}</div>
            <Controls viewer />
        </main>
    }
    .into_any())
}

#[component]
fn Controls(viewer: Viewer) -> impl IntoView {
    let app = use_app();
    keys::on_press_at(Turn::First, move |press| {
        match press.key.as_str() {
            " " => viewer.toggle(),
            "arrowright" => viewer.step_by_hand(),
            "arrowleft" => viewer.step_back(),
            "home" => viewer.seek(0),
            "end" => viewer.seek(viewer.end),
            "+" | "=" => viewer.next_speed(),
            _ => return false,
        }
        true
    });
    keys::on_press_at(Turn::Last, move |press| {
        press.cancels().then(|| app.go(&Route::Hub)).is_some()
    });
    let while_playing = move |yes, no| move || if viewer.is_playing.get() { yes } else { no };
    let speed = move || format!("×{}", SPEEDS[viewer.speed.get()]);
    view! {
        <footer class="replay-controls">
            <Slider
                label="Position"
                value=Signal::derive(move || viewer.position.get() as u32)
                most=viewer.end as u32
                on_slide=move |position| viewer.seek(position as usize)
            />
            <span class="replay-count">{move || format!("{}/{}", viewer.position.get(), viewer.end)}</span>
            <Button bare=true icon="ui.step_back" label="Step back" on_press=move || viewer.step_back() />
            <Button
                bare=true
                icon=while_playing("ui.pause", "ui.play")
                label=while_playing("Pause", "Play")
                on_press=move || viewer.toggle()
            />
            <Button bare=true icon="ui.step" label="Step" on_press=move || viewer.step_by_hand() />
            <Button class="replay-speed" icon="ui.fast" label=speed on_press=move || viewer.next_speed() />
        </footer>
    }
}

impl Viewer {
    fn new(screen: ScreenEntry, playback: Playback) -> Self {
        let viewer = Self {
            end: playback.end(),
            playback: StoredValue::new(playback),
            clock: StoredValue::new(0.0),
            position: RwSignal::new(0),
            is_playing: RwSignal::new(true),
            speed: RwSignal::new(0),
            jumps: RwSignal::new(0),
            audience: Audience::default(),
            notices: Notices::new(screen.id()),
        };
        if screen.replay_opens_at_end {
            viewer.seek(viewer.end);
        }
        let last_frame = StoredValue::new(dom::now());
        dom::each_frame(move |now| {
            let elapsed = now - last_frame.get_value();
            last_frame.set_value(now);
            if viewer.is_playing.get() {
                viewer.advance(elapsed.min(LONGEST_FRAME) * f64::from(SPEEDS[viewer.speed.get()]));
            }
        });
        viewer
    }

    fn advance(self, millis: f64) {
        let next_at = move || self.playback.read_value().next_at().map(f64::from);
        let Some(due) = next_at() else {
            return self.is_playing.set(false);
        };
        let mut clock = self.clock.get_value() + millis;
        if self.playback.read_value().run().deadline().is_none() {
            clock = clock.max(due - LONGEST_WAIT);
        }
        while next_at().is_some_and(|due| due <= clock) && self.step() {}
        if next_at().is_some() {
            self.clock.set_value(clock);
        }
    }

    fn step(self) -> bool {
        let stepped = self.playback.write_value().step();
        if stepped {
            self.note_position();
            let happenings = Happenings::of(self.playback.read_value().run());
            self.audience.tell(&happenings);
        }
        stepped
    }

    fn step_by_hand(self) {
        self.is_playing.set(false);
        self.step();
    }

    fn step_back(self) {
        self.seek(self.position.get_untracked().saturating_sub(1));
    }

    fn seek(self, position: usize) {
        self.is_playing.set(false);
        self.playback.write_value().seek(position);
        self.note_position();
        self.jumps.update(|jumps| *jumps += 1);
    }

    fn toggle(self) {
        let was_playing = self.is_playing.get_untracked();
        if !was_playing && self.position.get_untracked() == self.end {
            self.seek(0);
        }
        self.is_playing.set(!was_playing);
    }

    fn next_speed(self) {
        self.speed
            .update(|speed| *speed = (*speed + 1) % SPEEDS.len());
    }

    fn note_position(self) {
        let playback = self.playback.read_value();
        self.clock
            .set_value(f64::from(playback.run().log().millis()));
        self.position.set(playback.position());
    }
}

impl Host for Viewer {
    fn view(&self) -> Box<dyn Any> {
        self.playback.read_value().run().view_any()
    }

    fn listen(&self, listener: AnyListener) {
        self.audience.seat(listener);
    }

    fn act(&self, _encoded: &[u8]) -> bool {
        false
    }

    fn now(&self) -> Millis {
        self.clock.get_value() as Millis
    }

    fn paused(&self) -> Signal<bool> {
        false.into()
    }

    fn ended(&self) -> Signal<bool> {
        let viewer = *self;
        Signal::derive(move || {
            viewer.position.track();
            viewer.playback.read_value().run().outcome().is_some()
        })
    }

    fn is_watching(&self) -> bool {
        true
    }

    fn pause(&self) {
        self.is_playing.set(false);
    }

    fn notify(&self, sprite: &str, line: &str) {
        self.notices.notify(sprite, line);
    }

    // A watcher changes nothing, and is taught nothing.
    fn give_up(&self) {}

    fn teach(&self, _id: &str, _line: &str) {}

    fn start_next(&self) {}
}
