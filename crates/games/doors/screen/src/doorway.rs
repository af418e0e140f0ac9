//! One door, whose frame shows the odds.

use doors::controls::Panel;
use doors::{Door, Odds, View};
use leptos::html::Button;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::gesture::{self, Gesture};
use ui::{KeyCap, Sprite};

use crate::journey::{self, Mark};
use crate::parts::{Figure, band_name, gain, trend};
use crate::plaque::Plaque;
use crate::state::{Scene, ScreenState};

#[component]
pub fn Doorway(state: ScreenState, index: u8, door: Door) -> impl IntoView {
    let odds_in = move |view: &View| {
        let door = view.room.doors.get(usize::from(index));
        door.map_or(Odds::CERTAIN, |door| view.odds(door))
    };
    let now = state.select(odds_in);
    let shown = Memo::new(move |_| state.foreseen().map_or(now.get(), |view| odds_in(&view)));
    let band = Memo::new(move |_| {
        let odds = shown.get();
        let is_stand_off = odds.win + odds.defeat < 0.5;
        if (door.foe().is_none() || is_stand_off) && odds.warning().is_none() {
            "plain"
        } else {
            band_name(odds.band())
        }
    });
    let is_too_dear = state
        .select(move |view| matches!(door, Door::Wares { price, .. } if price > view.hero.coins));

    let node = NodeRef::<Button>::new();
    Effect::new(move || {
        let Some(button) = node.get() else { return };
        if index == 0 && state.passes_focus.get_value() && ui::keys::topmost_dialog().is_none() {
            let _ = button.focus();
        }
        gesture::on_gesture(&button, move |gesture| match gesture {
            Gesture::Tap(_) => journey::press_door(state, index),
            Gesture::Inspect(_) => state.show(Panel::Door(index)),
            _ => {}
        });
    });
    // A click with no count of presses comes from the keyboard or a screen reader.
    let press = move |click: web_sys::MouseEvent| {
        if click.detail() == 0 {
            journey::press_door(state, index);
        }
    };
    let mark = Memo::new(move |_| journey::mark(state, index));
    let label = state.select(move |view| spoken(view, index));
    let plate = move || match door {
        Door::Foe(_) => {
            view! { {shown.get().percent()} {trend(gain(&now.get(), &shown.get()))} }.into_any()
        }
        _ if shown.get().warning().is_some() => "Fatal".into_any(),
        Door::Wares { price, .. } => {
            view! { <Figure icon="ui.coin" label="Price">{price}</Figure> }.into_any()
        }
        Door::Find(_) | Door::Spring if shown.get().loss > 0.0 => "Open".into_any(),
        Door::Find(_) | Door::Spring => "Free".into_any(),
        Door::Chute | Door::Stairs => "Down".into_any(),
        Door::Altar => "Enter".into_any(),
        Door::Camp => "Sure".into_any(),
    };
    view! {
        <div
            class=move || format!("doors-doorway {}", band.get())
            class:dear=is_too_dear
            class:chosen=move || state.scene.get() == Scene::Walking(index)
        >
            <button
                node_ref=node
                type="button"
                class="doors-door"
                class:target=move || matches!(mark.get(), Some(Mark::Target | Mark::Focused))
                class:aimed=move || mark.get() == Some(Mark::Focused)
                class:spared=move || mark.get() == Some(Mark::Spared)
                data-door=index
                data-first=index == 0
                aria-label=label
                on:mousedown=keep_focus
                on:click=press
            >
                <span class="doors-opening"></span>
                <Sprite id=move || format!("doors.arch_{}", band.get()) />
                <span class="doors-inside" class:ware=door.foe().is_none()>
                    <Sprite id=door.sprite() idle=true mirror={door.foe().is_some() && index > 0} />
                </span>
                <span class="doors-plate outlined">{plate}</span>
                <KeyCap name=(index + 1).to_string() />
            </button>
            <Plaque state index door odds=shown />
        </div>
    }
}

/// What a screen reader calls a door.
fn spoken(view: &View, index: u8) -> Option<String> {
    let door = view.room.doors.get(usize::from(index))?;
    let odds = view.odds(door);
    let (chance, loss) = (odds.percent(), odds.loss);
    let terms = match door {
        Door::Foe(_) if view.has_stakes() => Some(format!(
            "{chance} to win, adding {} to the pot.",
            view.pays(door)
        )),
        Door::Foe(_) => Some(format!("{chance} to win, losing about {loss:.1} health.")),
        Door::Camp => Some(format!("It banks {} coins.", view.camp_terms().banks)),
        _ => None,
    };
    let sentences = [
        Some(format!("Door {}: {door}.", index + 1)),
        terms,
        odds.warning(),
        door.foe().and_then(|_| view.toll_warning()),
    ];
    Some(
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
    )
}
