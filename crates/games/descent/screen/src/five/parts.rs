//! What the Daily Five shows in more than one place.

use descent::five::{Goal, RoomView, STARS_A_STAGE, View};
use leptos::prelude::*;
use ui::Sprite;

use crate::guest;

/// The five stages in a row, each with its stars so far. `marks_next` lights the one that comes next.
pub fn gates(view: &View, marks_next: bool) -> AnyView {
    let gate = |(index, room): (usize, &RoomView)| {
        let about = room.kind.about();
        let label = match room.cleared {
            Some(_) if view.is_prologue => format!("{}: done", about.name),
            Some(_) => format!("{}: {} of {STARS_A_STAGE} stars", about.name, room.stars),
            None => format!("{}: not played", about.name),
        };
        let stars = (0..room.goals.len() as u32).map(|place| star(place < room.stars));
        view! {
            <li
                aria-label=label
                class:next=marks_next && index == view.present
                class:waiting=room.cleared.is_none()
                style=format!("--glow:var(--{})", guest::of(room.kind).glow)
            >
                <span class="five-door"><Sprite id=about.emblem idle=true /></span>
                <span aria-hidden="true">{about.name}</span>
                <span class="five-stars">{stars.collect_view()}</span>
            </li>
        }
    };
    let gates = view.rooms.iter().enumerate().map(gate).collect_view();
    view! { <ol class="five-gates" aria-label="Stages">{gates}</ol> }.into_any()
}

/// One that is not earned is only a shadow.
pub fn star(is_lit: bool) -> AnyView {
    view! { <span class="five-star" class:unlit=!is_lit><Sprite id="ui.star" /></span> }.into_any()
}

/// A room's twist, and what each of its stars takes. With `is_told`, those that hold so far are lit.
pub fn terms(room: &RoomView, is_told: bool) -> AnyView {
    let goal = |goal: &Goal| {
        let state = is_told.then_some(if goal.holds {
            "So far, yes: "
        } else {
            "Not yet: "
        });
        view! { <li>{star(goal.holds || !is_told)}<span class="spoken">{state}</span>{goal.text.clone()}</li> }
    };
    let twist = room.twist.map(|(twist, does)| {
        view! { <li><Sprite id=twist.sprite /><span><strong>{twist.name}"."</strong>" "{does}</span></li> }
    });
    view! { <ul class="five-terms">{room.goals.iter().map(goal).collect_view()}{twist}</ul> }
        .into_any()
}
