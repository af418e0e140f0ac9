//! Under the stage: the timeline, the transport's buttons, and the ways on from here.

use leptos::prelude::*;
use routes::{Mode, Route};
use shell::transport::Transport;
use ui::keys::{self, Turn};
use ui::{Button, Slider};

use super::graph::graph;
use super::state::{Overlay, Viewer};
use crate::widgets::leave_on_cancel;

#[component]
pub fn Controls(viewer: Viewer) -> impl IntoView {
    let app = viewer.app;
    let next_speed = move || viewer.drive(Transport::next_speed);
    keys::on_press_at(Turn::First, move |press| {
        match press.key.as_str() {
            _ if viewer
                .overlay
                .get_untracked()
                .is_some_and(Overlay::covers_page) =>
            {
                return false;
            }
            " " => viewer.toggle(),
            "arrowright" => viewer.step_by_hand(),
            "arrowleft" => viewer.step_back(),
            "home" => viewer.seek(0),
            "end" => viewer.seek(viewer.end),
            "+" | "=" => next_speed(),
            _ => return false,
        }
        true
    });
    leave_on_cancel(Turn::Last, Route::Hub);
    let while_playing = move |yes, no| move || if viewer.is_playing.get() { yes } else { no };
    let speed = move || format!("×{}", viewer.speed.get());
    let take_over = move || {
        // So that Back returns to this position.
        app.rename(&viewer.route(Mode::Watch));
        app.go(&viewer.route(Mode::Play));
    };
    view! {
        <footer class="replay-controls">
            <div class="replay-timeline">
                {graph(viewer)}
                <Slider
                    label="Position"
                    value=Signal::derive(move || viewer.position.get() as u32)
                    most=viewer.end as u32
                    on_slide=move |position| viewer.seek(position as usize)
                />
            </div>
            <div class="replay-buttons">
                <span class="replay-count">{move || format!("{}/{}", viewer.position.get(), viewer.end)}</span>
                <Button bare=true icon="ui.step_back" label="Step back" on_press=move || viewer.step_back() />
                <Button
                    bare=true
                    icon=while_playing("ui.pause", "ui.play")
                    label=while_playing("Pause", "Play")
                    on_press=move || viewer.toggle()
                />
                <Button bare=true icon="ui.step" label="Step" on_press=move || viewer.step_by_hand() />
                <Button class="replay-speed" icon="ui.fast" label=speed on_press=next_speed />
            </div>
            <div class="replay-buttons">
                <Button label="Review" on_press=move || viewer.show(Some(Overlay::Review)) />
                <Button label="Play from here" disabled=Signal::derive(move || viewer.is_at_outcome()) on_press=take_over />
                <Button bare=true icon="ui.share" label="Share this moment" on_press=move || viewer.show(Some(Overlay::Share)) />
            </div>
        </footer>
    }
}
