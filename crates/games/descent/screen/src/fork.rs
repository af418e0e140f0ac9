//! A fork: the doors to choose from, and the map of what lies beyond them.

use descent::controls::lessons;
use descent::{Action, Badge, DoorView, NodeKind, View};
use leptos::prelude::*;
use ui::{Button, Dialog, KeyCap, Sprite, settings};

use crate::state::{ForkState, ScreenState};
use crate::{briefing, chart, guest, input, parts, room, warden};

pub fn fork(state: ScreenState, view: &View, doors: &[DoorView]) -> AnyView {
    let fork = ForkState::new(state, doors);
    input::bind_fork(fork);
    input::focus_first(state);
    if let Some((lesson, line)) = input::with_taught(|taught| lessons::at_fork(view, taught)) {
        state.table.teach(lesson, &line);
    }

    let (act, hero) = (&view.acts[view.act], view.hero.badge.sprite);
    let Badge { id, name, text, .. } = act.badge;
    let above = format!(
        "{} · Stage {} of {}",
        room::act_title(view.act),
        view.stage,
        view.stages
    );
    let note = chart::first_note(act);
    let doorways = doors.iter().enumerate();
    let doorways = doorways.map(|(index, door)| doorway(fork, id, index, door));
    let details = move || {
        let door = fork.door(fork.inspected.get()?)?;
        Some(untrack(|| details(fork, &door)))
    };
    view! {
        <div class="descent-fork" data-steps=view.path.len()>
            <div class="descent-room" style=format!("--doors:{}", doors.len())>
                {room::sign(id, above, name, text)}
                <div class="descent-doors">{doorways.collect_view()}</div>
                <div class="descent-ground">
                    {room::prop(id, false)}
                    <span class="descent-figure"><Sprite id=hero idle=true /></span>
                    {room::prop(id, true)}
                    {warden::notice(state, view)}
                </div>
                {room::air()}
            </div>
            <div class="descent-ahead">{chart::chart(act, hero, Some(note))}{chart::caption(note)}</div>
        </div>
        {details}
    }
    .into_any()
}

fn glow(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Stage(game) => guest::of(game).glow,
        NodeKind::Guardian(_) | NodeKind::Warden(_) => "red",
        NodeKind::Camp | NodeKind::Merchant | NodeKind::Vases => "sand",
        NodeKind::Event => "blue",
    }
}

fn doorway(fork: ForkState, act: &str, index: usize, door: &DoorView) -> AnyView {
    let node = &door.node;
    let name = node.badge.name;
    let fact = |class: &'static str, lead: &'static str, badge: Badge, text: &str| {
        let text = text.to_owned();
        view! {
            <span class=class>
                {parts::portrait(badge.sprite)}
                <span>{lead}<b>{badge.name}</b>" "<span>{text}</span></span>
            </span>
        }
    };
    let twist = node
        .twist
        .map(|twist| fact("descent-twist", "", twist.badge, twist.effect));
    let told = door.briefing.as_ref();
    let leak = told.and_then(|told| told.leak.as_ref());
    let follows = leak.map(|(mark, does)| format!(" {}: {does}", mark.name));
    let leak = leak.map(|(mark, does)| fact("descent-twist descent-leak", "", *mark, does));
    let leaves = told.and_then(|told| told.leaves);
    let leaves = leaves.map(|mark| fact("descent-leaves", "May leave: ", mark, ""));
    let reward = node
        .reward
        .map(|reward| fact("descent-reward", "Win: ", reward, ""));
    let about = match node.kind {
        NodeKind::Stage(game) => parts::genre(game),
        _ => node.badge.text,
    };
    let danger = node.kind.game().map(|_| parts::danger(node.danger));
    let button = NodeRef::<leptos::html::Button>::new();
    input::bind_door(fork, index, button);
    let inspect = move |_| input::inspect_door(fork, index);
    let is_warden = matches!(node.kind, NodeKind::Warden(_));
    view! {
        <div class="descent-doorway" class:warden=is_warden style=format!("--glow:var(--{})", glow(node.kind))>
            <button
                node_ref=button
                type="button"
                class="descent-door"
                data-lane=door.lane
                data-first=index == 0
                aria-label=format!("Door {}: {name}. {}{}", index + 1, parts::summary(node), follows.unwrap_or_default())
                on:focus=move |_| fork.focused.set_value(index)
            >
                <span class="descent-inside">{parts::portrait(node.badge.sprite)}</span>
                <Sprite id=format!("descent.arch_{act}") />
                <span class="descent-sort">{parts::sort_of(node.kind)}</span>
                <KeyCap name=(index + 1).to_string() />
            </button>
            <button type="button" class="descent-plaque panel" title="Inspect" on:click=inspect>
                <strong>{name}</strong>
                <span class="descent-about">{about}</span>
                {danger}
                {twist}
                {leak}
                {reward}
                {leaves}
            </button>
        </div>
    }
    .into_any()
}

fn details(fork: ForkState, door: &DoorView) -> AnyView {
    let (lane, lesson) = (door.lane, lessons::of_door(door));
    let close = UnsyncCallback::new(move |()| fork.inspected.set(None));
    let enter = move || {
        if let Some(lesson) = &lesson
            && !fork.state.table.is_watching()
        {
            settings::signal().write().taught.insert(lesson.clone());
        }
        fork.state.act(Action::Enter(lane));
    };
    let told = briefing::briefing(&door.node, door.briefing.as_ref(), true);
    view! {
        <Dialog title=door.node.badge.name class="descent-details" on_close=close>
            <div class="descent-pages" tabindex="0">{told}</div>
            <Button class="primary" first=true silent=true icon="ui.down" label="Go in" key="Enter" on_press=enter />
        </Dialog>
    }
    .into_any()
}
