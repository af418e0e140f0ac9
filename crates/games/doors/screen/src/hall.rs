//! The room: its wall and doors, the hero on its floor, and what was last found.

use doors::controls::{self, Panel};
use doors::{Command, Door, Ending, Item, Verdict, View};
use engine::content::Handle;
use leptos::html::Div;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Sprite, dom, sprites};

use crate::camp::Camp;
use crate::doorway::Doorway;
use crate::duel::Duel;
use crate::feedback::element;
use crate::journey::Toll;
use crate::parts::{Framed, Previewed};
use crate::stakes::{Boss, Pot};
use crate::state::{Scene, ScreenState};
use crate::summary::epitaph;

/// A door frame's size in sprite pixels.
const FRAME: (f64, f64) = (32.0, 46.0);
const SCALES: (f64, f64) = (2.0, 8.0);

/// The height that the sign, the plaques and the floor need, in each layout of `hall.css`.
fn furniture_height(width: f64, height: f64) -> f64 {
    match height {
        ..=440.0 => 220.0,
        ..=560.0 => 315.0,
        _ if width >= 700.0 => 365.0,
        _ => 410.0,
    }
}

/// The scale of a fight, whose doorway has the room that `duel.css` leaves it.
fn arena_scale(width: f64, height: f64) -> f64 {
    let (width, height) = match height {
        ..=440.0 if width > 480.0 => (width / 2.0, height - 90.0),
        _ => (width, height - 270.0),
    };
    dom::whole_scale(
        (width / 2.0 / FRAME.0)
            .min(height / FRAME.1)
            .clamp(SCALES.0, SCALES.1),
    )
}

#[component]
pub fn Hall(state: ScreenState) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let size = dom::size_of(node);
    let count = state.select(|view| view.room.doors.len());
    let depth = state.select(|view| {
        (
            view.location.level().id.as_str(),
            view.location.level().light.as_str(),
        )
    });
    let style = move || {
        let (width, height) = size.get();
        let fitting = |doors: usize| {
            let fit = ((width - 8.0) / doors as f64 / FRAME.0)
                .min((height - furniture_height(width, height)) / FRAME.1);
            dom::whole_scale(fit.clamp(SCALES.0, SCALES.1))
        };
        let (id, light) = depth.get();
        let [wall, floor] =
            ["wall", "floor"].map(|part| sprites::css_url(&format!("doors.{part}_{id}")));
        let (door, scene) = (fitting(count.get().max(2)), fitting(3));
        let arena = arena_scale(width, height);
        format!(
            "--door:{door};--scene:{scene};--arena:{arena};--wall:{wall};--floor:{floor};--light:var(--{light})"
        )
    };
    let room = state.select(|view| {
        let doors: Vec<String> = view.room.doors.iter().map(Door::to_string).collect();
        (view.location.number(), doors)
    });
    let is_over = Memo::new(move |_| {
        state.table.ended().get() && matches!(state.scene.get(), Scene::Choosing | Scene::Wavering)
    });
    let is_fighting = Memo::new(move |_| state.struck().is_some() && !is_over.get());
    let is_at_camp = Memo::new(move |_| state.view().is_at_camp() && !is_over.get());
    Effect::new(move || sound_web::set_danger(controls::danger(&state.view())));
    dom::on_removal(|| sound_web::set_danger(0.0));
    view! {
        <div
            node_ref=node
            class="doors-hall"
            style=style
            data-room=move || room.with(|(number, _)| *number)
        >
            <Show when=move || !is_at_camp.get() fallback=move || view! { <Camp state /> }>
                <div class="doors-chamber" inert=is_fighting>
                    {move || {
                        room.track();
                        let view = untrack(|| state.view());
                        room_view(state, &view, is_over.get())
                    }}
                    <Floor state />
                </div>
            </Show>
            <Show when=move || is_fighting.get()><Duel state /></Show>
        </div>
    }
}

fn room_view(state: ScreenState, view: &View, is_over: bool) -> AnyView {
    if is_over && state.table.is_stage() {
        return view! { <div class="doors-room">{sign(state, view)}</div> }.into_any();
    }
    if is_over {
        return view! {
            <div class="doors-room">
                {sign(state, view)}
                {epitaph(view)}
            </div>
        }
        .into_any();
    }
    let doors = (0..)
        .zip(view.room.doors.clone())
        .map(|(index, door)| view! { <Doorway state index door /> });
    view! {
        <div class="doors-room">
            {sign(state, view)}
            <div class="doors-row" style=format!("--doors:{}", view.room.doors.len().max(1))>{doors.collect_view()}</div>
        </div>
    }
    .into_any()
}

fn sign(state: ScreenState, view: &View) -> impl IntoView + use<> {
    let (location, template) = (view.location, view.room.template);
    let (room, rooms) = view.rooms();
    let name = ui::text::capitalised(&location.level().name);
    let whereabouts = match view.stage_rooms {
        Some(_) => format!("{name}, room {room} of {rooms}"),
        None => format!("Depth {}: {name}, room {room}", location.depth),
    };
    let lair = match view.stage_rooms {
        Some(_) => view.has_stakes().then_some(rooms),
        None => Some(location.boss_step()),
    };
    let mark = |step: u32| match Some(step) == lair {
        true => view! { <Sprite id="ui.skull" /> }.into_any(),
        false => view! { <i class:passed={step < room} class:here=step == room></i> }.into_any(),
    };
    view! {
        <div class="doors-sign outlined">
            <span class="doors-torch"><Sprite id="ui.torch" idle=true /></span>
            <div>
                <p class="doors-whereabouts">{whereabouts}</p>
                <span class="doors-trail" aria-hidden="true">{(1..=rooms).map(mark).collect_view()}</span>
                <h2>{template.name.clone()}</h2>
                <p class="doors-flavour">{template.text.clone()}</p>
                {(!view.faces_boss()).then(|| view! { <Boss state /> })}
            </div>
            <span class="doors-torch"><Sprite id="ui.torch" idle=true /></span>
        </div>
    }
}

#[component]
fn Floor(state: ScreenState) -> impl IntoView {
    let prop = state.select(|view| view.room.template.sprite());
    let (standing, _) = state.figure();
    let figure = state.select(move |view| match view.ending {
        Some(Ending::Slain(_) | Ending::Lacked(_)) => "doors.prop_tomb".to_owned(),
        _ => standing.clone(),
    });
    let walk = Memo::new(move |_| {
        let Scene::Walking(index) = state.scene.get() else {
            return None;
        };
        let (x, y) = dom::centre_of(&element("hero")?);
        let door = element(&format!("row > :nth-child({}) .doors-inside", index + 1))?;
        let (door_x, door_y) = dom::centre_of(&door);
        Some(format!(
            "--to-x:{:.0}px;--to-y:{:.0}px",
            door_x - x,
            door_y - y
        ))
    });
    let spoil = move |(order, (item, count))| view! { <Spoil state item count order /> };
    let spoils = move || controls::stacked(&state.spoils.get());
    let furniture = move |mirror: bool| {
        view! {
            <span class="doors-prop"><Sprite id=move || prop.get() idle=true mirror /></span>
        }
    };
    view! {
        <div class="doors-floor">
            <div class="doors-standing">
                {furniture(false)}
                <Toll state />
                <span class="doors-hero" class:walking=move || walk.with(Option::is_some) style=move || walk.get()>
                    <Sprite id=move || figure.get() idle=true />
                </span>
                {state.ruleset.stakes().map(|_| view! { <Pot state /> })}
                {furniture(true)}
            </div>
            <div class="doors-spoils">
                <LastFight state />
                {move || spoils().into_iter().enumerate().map(spoil).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn Spoil(state: ScreenState, item: Handle<Item>, count: u32, order: usize) -> impl IntoView {
    let is_upgrade = state.select(move |view| controls::is_spare_upgrade(view, item));
    let press = move |_| {
        let shown = untrack(|| state.view());
        state.carry_out(state.controls().tap_spoil(&shown, item));
    };
    view! {
        <Previewed state command=Command::Wear(item)>
            <button
                type="button"
                class="doors-spoil outlined"
                style=format!("--order:{order}")
                title=format!("{}: {}", item.name, state.ruleset.facts(item))
                on:mousedown=keep_focus
                on:click=press
            >
                <Framed item count upgrade=is_upgrade />
                <span>{item.name.clone()}</span>
            </button>
        </Previewed>
    }
}

#[component]
fn LastFight(state: ScreenState) -> impl IntoView {
    let caption = Memo::new(move |_| {
        let bout = state
            .bout
            .get()
            .filter(|_| state.scene.get() == Scene::Choosing)?;
        Some(match (bout.fight.verdict, bout.fight.health_lost) {
            (Verdict::StandOff, _) => "Stand-off".to_owned(),
            (Verdict::Fled, _) => "Fled".to_owned(),
            (Verdict::Lost, _) => "You lost".to_owned(),
            (_, 0) => "Unhurt".to_owned(),
            (_, lost) => format!("-{lost} health"),
        })
    });
    move || {
        let caption = caption.get()?;
        Some(view! {
            <button
                type="button"
                class="doors-spoil doors-last outlined"
                title="The dice of the last fight"
                on:mousedown=keep_focus
                on:click=move |_| state.show(Panel::LastFight)
            >
                <Sprite id="ui.dice" />
                <span>{caption}</span>
            </button>
        })
    }
}
