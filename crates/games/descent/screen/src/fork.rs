//! A fork: the doors to choose from, and the map of what lies beyond them.

use descent::{Action, Badge, DoorView, NodeKind, View};
use leptos::prelude::*;
use ui::gesture::{self, Gesture};
use ui::{Button, Dialog, KeyCap, Sprite, keys, settings};
use web_sys::MouseEvent;

use crate::play::Trip;
use crate::{briefing, chart, guest, parts, room};

#[derive(Clone, Copy)]
struct Fork {
    trip: Trip,
    doors: StoredValue<Vec<DoorView>>,
    /// The door being looked at closely.
    examined: RwSignal<Option<usize>>,
    /// The door that last had the focus.
    focused: StoredValue<usize>,
}

impl Fork {
    fn door(self, index: usize) -> Option<DoorView> {
        self.doors.read_value().get(index).cloned()
    }

    /// A game that has never been taught is taught at its door, before any clock starts.
    fn choose(self, index: usize) {
        match self.door(index) {
            Some(door) if is_untaught(&door) => self.examine(index),
            Some(door) => self.trip.act(Action::Enter(door.lane)),
            None => {}
        }
    }

    fn examine(self, index: usize) {
        if self.door(index).is_some() {
            sound_web::effect("ui.open");
            self.examined.set(Some(index));
        }
    }
}

fn lesson_id(door: &DoorView) -> Option<String> {
    Some(format!("descent/{}", door.node.kind.game()?.about().id))
}

fn is_untaught(door: &DoorView) -> bool {
    let is_first = door.briefing.as_ref().is_some_and(|told| told.first_visit);
    let is_new = |id| settings::signal().with_untracked(|settings| !settings.taught.contains(&id));
    is_first && lesson_id(door).is_some_and(is_new)
}

pub fn fork(trip: Trip, view: &View, doors: &[DoorView]) -> AnyView {
    let fork = Fork {
        trip,
        doors: StoredValue::new(doors.to_vec()),
        examined: RwSignal::new(None),
        focused: StoredValue::new(0),
    };
    keys::on_press(move |press| {
        match parts::numbered(press) {
            Some(index) if press.shift => fork.examine(index),
            Some(index) => fork.choose(index),
            None if press.key == "i" => fork.examine(fork.focused.get_value()),
            None => return false,
        }
        true
    });
    trip.focus_first();
    teach(trip, view);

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
        let door = fork.door(fork.examined.get()?)?;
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
                </div>
                {room::air()}
            </div>
            <div class="descent-ahead">{chart::chart(act, hero, Some(note))}{chart::caption(note)}</div>
        </div>
        {details}
    }
    .into_any()
}

fn teach(trip: Trip, view: &View) {
    let (id, line) = match view.path.len() {
        0 => ("doors", "Pick a door. Health, gold and relics go with you."),
        _ if view.relics.len() > 1 => ("journal", "The green book tells what your relics do."),
        _ => ("map", "Plan on the map: a door decides what you can reach."),
    };
    trip.table.teach(id, line);
}

fn glow(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Stage(game) => guest::of(game).glow,
        NodeKind::Guardian(_) | NodeKind::Warden(_) => "red",
        NodeKind::Camp | NodeKind::Merchant | NodeKind::Vases => "sand",
        NodeKind::Event => "blue",
    }
}

fn doorway(fork: Fork, act: &str, index: usize, door: &DoorView) -> AnyView {
    let node = &door.node;
    let name = node.badge.name;
    let fact = |class: &'static str, lead: &'static str, badge: Badge, text: &'static str| {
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
    let reward = node
        .reward
        .map(|reward| fact("descent-reward", "Win: ", reward, ""));
    let about = match node.kind {
        NodeKind::Stage(game) => parts::genre(game),
        _ => node.badge.text,
    };
    let danger = node.kind.game().map(|_| parts::danger(node.danger));
    let button = NodeRef::<leptos::html::Button>::new();
    Effect::new(move || {
        let Some(button) = button.get() else { return };
        gesture::on_gesture(&button, move |gesture| match gesture {
            Gesture::Tap(_) => fork.choose(index),
            Gesture::Inspect(_) => fork.examine(index),
            _ => {}
        });
    });
    // A click with no count of presses comes from the keyboard or a screen reader.
    let press = move |click: MouseEvent| {
        if click.detail() == 0 {
            fork.choose(index);
        }
    };
    let is_warden = matches!(node.kind, NodeKind::Warden(_));
    view! {
        <div class="descent-doorway" class:warden=is_warden style=format!("--glow:var(--{})", glow(node.kind))>
            <button
                node_ref=button
                type="button"
                class="descent-door"
                data-lane=door.lane
                data-first=index == 0
                aria-label=format!("Door {}: {name}. {}", index + 1, parts::summary(node))
                on:focus=move |_| fork.focused.set_value(index)
                on:click=press
            >
                <span class="descent-inside">{parts::portrait(node.badge.sprite)}</span>
                <Sprite id=format!("descent.arch_{act}") />
                <span class="descent-sort">{parts::sort_of(node.kind)}</span>
                <KeyCap name=(index + 1).to_string() />
            </button>
            <button type="button" class="descent-plaque panel" title="Inspect" on:click=move |_| fork.examine(index)>
                <strong>{name}</strong>
                <span class="descent-about">{about}</span>
                {danger}
                {twist}
                {reward}
            </button>
        </div>
    }
    .into_any()
}

fn details(fork: Fork, door: &DoorView) -> AnyView {
    let (lane, lesson) = (door.lane, lesson_id(door));
    let close = UnsyncCallback::new(move |()| fork.examined.set(None));
    let enter = move || {
        if let Some(lesson) = lesson.clone().filter(|_| !fork.trip.table.is_watching()) {
            settings::signal().write().taught.insert(lesson);
        }
        fork.trip.act(Action::Enter(lane));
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
