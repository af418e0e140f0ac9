//! Tiles, colours and sprites, beside a live room that shows them.

mod easel;
mod palette;
mod sprite;
mod studio;
mod tiles;

use engine::Seed;
use leptos::prelude::*;
use shell_web::parts::practice;
use ui::Button;

pub use self::studio::Studio;
use crate::parts::{Select, keyed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Tiles,
    Palette,
    Sprite,
}

#[component]
pub fn Looks(studio: Studio, tool: Signal<Option<Tool>>) -> impl IntoView {
    let room = move |(game, _): (usize, u32)| match studio.screens.get(game) {
        Some(screen) => practice(*screen, Seed(1)),
        None => ().into_any(),
    };
    let bench = move |tool| match tool {
        Some(Tool::Tiles) => view! { <tiles::Tiles studio /> }.into_any(),
        Some(Tool::Palette) => view! { <palette::Colours studio /> }.into_any(),
        Some(Tool::Sprite) => view! { <sprite::Painter studio /> }.into_any(),
        None => ().into_any(),
    };
    Effect::new(move || {
        sound_web::music(
            studio
                .screens
                .get(studio.game.get())
                .map(|screen| screen.music),
        )
    });
    on_cleanup(|| sound_web::music(None));
    let is_whole = RwSignal::new(false);
    Effect::watch(
        move || tool.get(),
        move |_, _, _| is_whole.set(false),
        false,
    );
    let is_painting = move || tool.get() == Some(Tool::Sprite);
    view! {
        <div class="workshop-page looks" class:painting=is_painting class:whole-room=is_whole>
            <section class="workshop-room" aria-label="Live room">
                {keyed(move || (studio.game.get(), studio.restarts.get()), room)}
                <Button
                    bare=true
                    class="room-toggle"
                    icon=move || if is_whole.get() { "ui.gear" } else { "ui.eye" }
                    label=move || if is_whole.get() { "Show the controls" } else { "Show the whole room" }
                    on_press=move || is_whole.set(!is_whole.get_untracked())
                />
            </section>
            {keyed(move || tool.get(), bench)}
        </div>
    }
}

/// Chooses whose room is shown.
#[component]
fn RoomPicker(studio: Studio) -> impl IntoView {
    let names = studio
        .screens
        .iter()
        .map(|screen| screen.game.about().name.to_owned())
        .collect();
    let restart = move || studio.restarts.update(|count| *count += 1);
    view! {
        <div class="bench-row">
            <Select label="Room" choices=names picked=studio.game on_pick=move |game| studio.game.set(game) />
            <Button bare=true icon="ui.step_back" label="Start the room again" on_press=restart />
        </div>
    }
}

/// A sprite as painted, whatever stands in its place in the room.
#[component]
fn Thumbnail(
    studio: Studio,
    id: String,
    #[prop(into)] is_picked: Signal<bool>,
    #[prop(into)] on_pick: UnsyncCallback<()>,
) -> impl IntoView {
    let picture = untrack(|| studio.sprite(&id).svg(0, &studio.palette.get()));
    let pick = move |_| {
        sound_web::effect("ui.click");
        on_pick.run(());
    };
    view! {
        <button
            type="button"
            class="thumbnail"
            title=id.clone()
            aria-label=id
            aria-pressed=move || is_picked.get().to_string()
            inner_html=picture
            on:click=pick
        ></button>
    }
}
