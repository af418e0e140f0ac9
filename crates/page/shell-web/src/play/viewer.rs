//! The replay viewer: a game's own screen, driven by a record.

use std::any::Any;
use std::rc::Rc;

use engine::{Millis, Record, RecordError};
use leptos::prelude::*;
use routes::Route;
use shell::transport::Transport;
use shell::{past, sharing};
use ui::keys::{self, Turn};
use ui::{AnyListener, Button, Host, ScreenEntry, Slider, dom};

use super::bar::NoticeLine;
use super::replay_end;
use crate::app::use_app;
use crate::browser;
use crate::session::{Ending, Listeners, MoveEvents, Notices};
use crate::widgets::{afresh, leave_on_cancel};

#[derive(Clone, Copy)]
struct Viewer {
    /// With the run's own edition.
    screen: ScreenEntry,
    transport: StoredValue<Transport>,
    end: usize,
    /// These three follow the transport.
    position: RwSignal<usize>,
    is_playing: RwSignal<bool>,
    speed: RwSignal<u32>,
    /// The result covers only the stage, so that the controls stay in reach.
    shows_result: RwSignal<bool>,
    ending: Ending,
    listeners: Listeners,
    notices: Notices,
}

pub fn viewer(screen: ScreenEntry, record: Record) -> Result<AnyView, RecordError> {
    let app = use_app();
    let screen = screen.under(record.rules)?;
    let about = screen.game.about();
    let race = app.races.map(|_| {
        let ghost = Route::ghost(&record.to_code());
        let on_press = move || app.go(&ghost);
        view! { <Button bare=true class="quiet" icon="ui.ghost" label="Race this ghost" on_press /> }
    });
    let transport = Transport::new(screen.game, record)?;
    let caption = transport.caption();
    let same_seed = sharing::link_to(screen.game, transport.run());
    let viewer = Viewer::new(screen, transport);
    browser::set_title(&format!("Replay of {}", about.name));
    sound_web::music(Some(screen.music));
    let try_seed = move || app.go(&same_seed);
    let is_over = viewer.ended();
    let show_result = move || viewer.show_result(true);
    let on_close = UnsyncCallback::new(move |()| viewer.show_result(false));
    let result = move || replay_end::dialog(screen, viewer.transport.read_value().run(), on_close);
    Ok(view! {
        <main class="game watching">
            <header class="bar">
                <Button bare=true class="quiet" icon="ui.back" label="Menu" on_press=move || app.go(&Route::Hub) />
                <NoticeLine notices=viewer.notices name=about.name caption />
                <Show when=move || is_over.get()>
                    <Button bare=true class="quiet" icon="ui.flag" label="Result" on_press=show_result />
                </Show>
                {race}
                <Button bare=true class="quiet" icon="ui.dice" label="Play this seed" on_press=try_seed />
            </header>
            <div class="stage" data-game=about.id>
                {afresh(viewer.listeners.jumps, move || (screen.play)(Rc::new(viewer)))}
                <Show when=move || viewer.shows_result.get()>{untrack(result)}</Show>
            </div>
            <Controls viewer />
        </main>
    }
    .into_any())
}

#[component]
fn Controls(viewer: Viewer) -> impl IntoView {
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
    leave_on_cancel(Turn::Last, Route::Hub);
    let while_playing = move |yes, no| move || if viewer.is_playing.get() { yes } else { no };
    let speed = move || format!("×{}", viewer.speed.get());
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
    fn new(screen: ScreenEntry, transport: Transport) -> Self {
        let viewer = Self {
            screen,
            end: transport.end(),
            position: RwSignal::new(transport.position()),
            is_playing: RwSignal::new(transport.is_playing()),
            speed: RwSignal::new(transport.speed()),
            transport: StoredValue::new(transport),
            shows_result: RwSignal::new(false),
            ending: Ending::default(),
            listeners: Listeners::default(),
            notices: Notices::new(screen.id()),
        };
        if screen.replay_opens_at_end {
            viewer.drive(|transport| transport.seek(viewer.end));
        }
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

    /// Lets `change` act on the transport, and brings the signals level with it.
    fn drive<T>(self, change: impl FnOnce(&mut Transport) -> T) -> T {
        let result = change(&mut self.transport.write_value());
        let transport = self.transport.read_value();
        set_if_changed(self.position, transport.position());
        set_if_changed(self.is_playing, transport.is_playing());
        set_if_changed(self.speed, transport.speed());
        result
    }

    fn tell_move(self) {
        let events = MoveEvents::of(self.transport.read_value().run());
        self.listeners.tell(&events);
        if self.is_over() {
            let show = move || self.show_result(true);
            self.ending.after_last_move(self.screen, show);
        }
    }

    fn is_over(self) -> bool {
        self.transport.read_value().run().outcome().is_some()
    }

    fn show_result(self, is_shown: bool) {
        self.ending.cancel_wait();
        set_if_changed(self.shows_result, is_shown);
    }

    fn step_by_hand(self) {
        if self.drive(Transport::step) {
            self.tell_move();
        }
    }

    fn step_back(self) {
        self.seek(self.position.get_untracked().saturating_sub(1));
    }

    fn seek(self, position: usize) {
        self.drive(|transport| transport.seek(position));
        self.note_jump();
    }

    fn note_jump(self) {
        self.listeners.note_jump();
        self.show_result(self.is_over());
    }

    fn toggle(self) {
        if self.is_playing.get_untracked() {
            return self.drive(Transport::pause);
        }
        let starts_over = self.position.get_untracked() == self.end;
        self.drive(Transport::play);
        if starts_over {
            self.note_jump();
        }
    }

    fn next_speed(self) {
        self.drive(Transport::next_speed);
    }
}

fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

impl Host for Viewer {
    fn view(&self) -> Box<dyn Any> {
        self.transport.read_value().run().view_any()
    }

    fn listen(&self, listener: AnyListener) {
        self.listeners.set_screen(listener);
    }

    fn past_events(&self, moves: usize) -> Vec<Box<dyn Any>> {
        past::events(self.screen.game, self.transport.read_value().run(), moves)
    }

    fn act(&self, _encoded: &[u8]) -> bool {
        false
    }

    fn now(&self) -> Millis {
        self.transport.read_value().now()
    }

    fn paused(&self) -> Signal<bool> {
        false.into()
    }

    fn ended(&self) -> Signal<bool> {
        let viewer = *self;
        Signal::derive(move || {
            viewer.position.track();
            viewer.is_over()
        })
    }

    fn is_watching(&self) -> bool {
        true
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
