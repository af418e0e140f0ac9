//! What is in view through a stage: health, and the stars at stake or the prologue's one task.

use descent::{Action, Five};
use leptos::prelude::*;
use ui::{Button, Dialog, Journey, Meter, Sprite, Table, focus};

use super::parts;

pub fn hud(table: Table<Five>, index: usize, journey: Journey) -> AnyView {
    let room = table.select(move |view| view.rooms[index].clone());
    let own = table.select(|view| (view.health.cast_signed(), view.max_health.cast_signed()));
    let health = Memo::new(move |_| journey.health.get().unwrap_or_else(|| own.get()));
    let (value, most) = (
        Signal::derive(move || health.get().0),
        Signal::derive(move || health.get().1),
    );
    if table.peek().is_prologue {
        return view! {
            <div class="five-hud five-lesson">
                <Meter label="Health" icon="ui.heart" value most />
                <p class="five-task" role="status">{move || room.read().task}</p>
            </div>
        }
        .into_any();
    }
    let stars = move || {
        let goals = room.get().goals.into_iter();
        goals.map(|goal| parts::star(goal.holds)).collect_view()
    };
    let twist = room.get_untracked().twist;
    let is_open = RwSignal::new(false);
    let terms = move || {
        table.hold();
        let (room, close) = (
            room.get_untracked(),
            UnsyncCallback::new(move |()| is_open.set(false)),
        );
        let forfeit = move || {
            close.run(());
            // The dialog holds the game until it has gone.
            request_animation_frame(move || _ = table.act(Action::Forfeit));
        };
        view! {
            <Dialog title=format!("Stars in {}", room.kind) icon="ui.star" on_close=close>
                {parts::terms(&room, true)}
                <p class="dim">{room.exchange}</p>
                {(!table.is_watching()).then(|| view! { <Button icon="ui.flag" label="Give up this stage" on_press=forfeit /> })}
            </Dialog>
        }
    };
    view! {
        <div class="five-hud">
            <Meter label="Health" icon="ui.heart" value most />
            <button
                type="button"
                class="button quiet five-stake"
                aria-label="Stars and twist"
                on:mousedown=focus::keep_focus
                on:click=move |_| is_open.set(true)
            >
                {stars}
                {twist.map(|(twist, _)| view! { <Sprite id=twist.sprite /> })}
            </button>
        </div>
        <Show when=move || is_open.get()>{untrack(terms)}</Show>
    }
    .into_any()
}
