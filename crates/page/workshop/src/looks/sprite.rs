//! Painting a sprite's grid.

use art::Sprite;
use art::edit::{flood, follow_in_idle};
use leptos::prelude::*;
use ui::{Button, Dialog, Picker};

use super::easel::{Easel, Touch};
use super::palette::Swatches;
use super::studio::owner_of;
use super::{RoomPicker, Studio, Thumbnail};
use crate::parts::{Bench, keyed};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Brush {
    Paint,
    Fill,
    Erase,
    /// Takes a pixel's colour.
    Pick,
}

const BRUSHES: [Brush; 4] = [Brush::Paint, Brush::Fill, Brush::Erase, Brush::Pick];

#[component]
pub fn Painter(studio: Studio) -> impl IntoView {
    let sprite = Memo::new(move |_| studio.sprite(&studio.subject.read()));
    // The sprite as it was before each stroke.
    let history = RwSignal::new(Vec::new());
    let reset = move || {
        history.write().push(sprite.get_untracked());
        studio.keep(studio.original(&studio.subject.read_untracked()));
    };
    let is_choosing = RwSignal::new(false);
    let desk = move |_| view! { <Desk studio sprite history is_choosing /> }.into_any();
    view! {
        <Bench
            entry=Signal::derive(move || sprite.read().table_entry())
            destination="the owner's sprite table"
            on_reset=reset
        >
            {keyed(move || studio.subject.get(), desk)}
            <RoomPicker studio />
        </Bench>
        <Show when=move || is_choosing.get()>
            <Chooser studio is_choosing />
        </Show>
    }
}

#[component]
fn Desk(
    studio: Studio,
    sprite: Memo<Sprite>,
    history: RwSignal<Vec<Sprite>>,
    is_choosing: RwSignal<bool>,
) -> impl IntoView {
    history.write().clear();
    let (brush, frame) = (RwSignal::new(Brush::Paint), RwSignal::new(0));
    let touch = move |Touch {
                          x,
                          y,
                          starts_stroke,
                      }| {
        let mut painted = sprite.get_untracked();
        if starts_stroke && brush.get_untracked() != Brush::Pick {
            history.write().push(painted.clone());
        }
        let (bitmap, paint) = (
            painted.bitmap_mut(frame.get_untracked()),
            studio.paint.get_untracked(),
        );
        match brush.get_untracked() {
            Brush::Paint => bitmap.set(x, y, Some(paint)),
            Brush::Fill => flood(bitmap, x, y, paint),
            Brush::Erase => bitmap.set(x, y, None),
            Brush::Pick => studio.paint.set(bitmap.get(x, y).unwrap_or(paint)),
        }
        follow_in_idle(&sprite.read_untracked(), &mut painted);
        studio.keep(painted);
    };
    let undo = move || {
        let before = history.write().pop();
        if let Some(before) = before {
            studio.keep(before);
        }
    };
    let brush_button = move |kind: Brush| {
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (brush.get() == kind).to_string()
                on:click=move |_| brush.set(kind)
            >
                {format!("{kind:?}")}
            </button>
        }
    };
    let id = studio.subject.get();
    let frames = vec!["First".to_owned(), "Idle".to_owned()];
    view! {
        <div class="bench-row">
            <Button class="subject" icon=id.clone() label=id on_press=move || is_choosing.set(true) />
            <Button
                bare=true
                icon="ui.undo"
                label="Undo"
                disabled=Signal::derive(move || history.read().is_empty())
                on_press=undo
            />
        </div>
        <div class="easel-row">
            <Easel
                bitmap=Signal::derive(move || sprite.read().bitmap(frame.get()).clone())
                palette=studio.palette
                on_touch=UnsyncCallback::new(touch)
            />
            <div class="brushes" role="group" aria-label="Brush">{BRUSHES.map(brush_button)}</div>
        </div>
        <Swatches studio />
        {(sprite.read().frames() > 1).then(|| view! {
            <Picker label="Frame" choices=frames picked=frame on_pick=move |index| frame.set(index) />
        })}
    }
}

#[component]
fn Chooser(studio: Studio, is_choosing: RwSignal<bool>) -> impl IntoView {
    let search = RwSignal::new(String::new());
    let thumbnail = move |id: String| {
        let (is_picked, picked) = (id == studio.subject.get_untracked(), id.clone());
        let pick = move || {
            studio.subject.set(picked.clone());
            is_choosing.set(false);
        };
        view! { <Thumbnail studio id is_picked on_pick=pick /> }
    };
    // Without a search, the sprites that can be seen in the room.
    let found = move || {
        let (words, owner) = (search.read().trim().to_lowercase(), studio.owner());
        studio.ids(|sprite| match words.as_str() {
            "" => [owner, "ui"].contains(&owner_of(&sprite.id)),
            words => sprite.id.contains(words),
        })
    };
    view! {
        <Dialog title="Choose a sprite" class="wide" on_close=UnsyncCallback::new(move |()| is_choosing.set(false))>
            <input class="text-field" aria-label="Search" placeholder="Search every game's sprites" bind:value=search />
            <div class="thumbnails">
                <For each=found key=String::clone children=thumbnail />
            </div>
        </Dialog>
    }
}
