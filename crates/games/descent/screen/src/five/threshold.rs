//! Between stages: how the five stand, and the door of the next.

use descent::five::{HERO, RoomView, View};
use descent::{Action, Five};
use engine::text::counted;
use leptos::prelude::*;
use ui::{Button, Sprite, Table, keys};

use super::parts;
use crate::{guest, room};

/// The acts whose masonry each threshold has, in turn.
const ACTS: [&str; 6] = ["gaol", "cellars", "cisterns", "cellars", "furnace", "gaol"];

pub fn threshold(table: Table<Five>) -> AnyView {
    let view = table.peek();
    let act = ACTS[view.present.min(ACTS.len() - 1)];
    let next = view.rooms.get(view.present);
    let go_in = move || _ = table.act(Action::Onward);
    if next.is_some() {
        keys::on_press(move |press| {
            let is_taken = press.confirms() && !table.is_watching();
            if is_taken && !press.repeat {
                go_in();
            }
            is_taken
        });
    }
    sound_web::set_danger(0.0);
    let door = next.map(|room| {
        view! {
            <div class="five-next panel">
                {last_result(&view)}
                {words(room)}
                <Button class="primary" icon="ui.down" label="Go in" key="Enter" on_press=go_in />
            </div>
        }
    });
    view! {
        <div class="five-threshold" data-act=act style=room::tiles(act)>
            {room::air()}
            {parts::gates(&view, true)}
            <div class="five-lamps" aria-hidden="true">{[false, true].map(|mirror| room::lamp(act, mirror))}</div>
            <div class="five-cast" class:falls=view.is_prologue && view.present == 0>
                <span class="five-hero"><Sprite id=HERO idle=true /></span>
                {next.map(arch)}
                {view.is_prologue.then(|| view! { <span class="five-warden"><Sprite id="crypt.warden_1" idle=true /></span> })}
            </div>
            {door}
        </div>
    }
    .into_any()
}

fn arch(room: &RoomView) -> AnyView {
    view! {
        <span class="gate-arch" style=format!("--glow:var(--{})", guest::of(room.kind).glow)>
            <Sprite id="ui.arch" />
            <span class="gate-emblem"><Sprite id=room.kind.about().emblem idle=true /></span>
        </span>
    }
    .into_any()
}

fn last_result(view: &View) -> Option<AnyView> {
    let room = view.rooms.get(view.present.checked_sub(1)?)?;
    let (class, line) = match room.cleared.filter(|_| !view.is_prologue)? {
        true => (
            "good",
            format!(
                "{} cleared, for {}.",
                room.kind,
                counted(room.stars, "star")
            ),
        ),
        false => ("bad", format!("{} is lost. The day goes on.", room.kind)),
    };
    Some(view! { <p class=class role="status">{line}</p> }.into_any())
}

fn words(room: &RoomView) -> AnyView {
    match room.story {
        Some(story) => view! { <p class="five-story" role="status">{story}</p> }.into_any(),
        None => view! { <h2>{format!("Next: {}", room.kind)}</h2>{parts::terms(room, false)} }
            .into_any(),
    }
}
