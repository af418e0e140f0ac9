//! The skills' buttons, and the card that tells what the raised one would do.

use crypt::SkillView;
use crypt::content::Recharge;
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{KeyCap, Sprite};

use crate::input::respond;
use crate::state::{Pockets, ScreenState};

#[component]
pub fn SkillBar(state: ScreenState, pockets: Pockets) -> impl IntoView {
    let slot = move |slot: usize| {
        let held = state
            .table
            .select(move |view| view.hero.skills.get(slot).copied());
        view! {
            <span class="crypt-slot" node_ref=pockets.skills[slot]>
                {move || match held.get() {
                    Some(held) => button(state, slot as u8, held).into_any(),
                    None => view! { <span class="crypt-none well">"A third skill lies below"</span> }.into_any(),
                }}
            </span>
        }
    };
    view! {
        <div class="crypt-skills" role="group" aria-label="Skills">
            {(0..pockets.skills.len()).map(slot).collect_view()}
        </div>
    }
}

fn button(state: ScreenState, slot: u8, held: SkillView) -> impl IntoView {
    let skill = held.skill.get();
    let note = match (held.charges, held.recharge) {
        (0, Recharge::Kill) => "On a kill".to_owned(),
        (0, Recharge::Dodge) => "On a miss".to_owned(),
        (0, Recharge::Room) => "Next room".to_owned(),
        (1, _) => "Ready".to_owned(),
        (charges, _) => format!("{charges} uses"),
    };
    let is_raised = move || state.aim.get().is_some_and(|aim| aim.slot == slot);
    view! {
        <button
            type="button"
            class="button crypt-skill"
            class:spent=held.charges == 0
            title=state.table.peek().inspect_skill(held).lines.join(" ")
            aria-pressed=move || is_raised().to_string()
            on:mousedown=keep_focus
            on:click=move |_| respond(state, |controls| controls.skill(slot))
        >
            <Sprite id=skill.sprite.as_str() />
            <span class="crypt-skill-words"><span>{skill.name.as_str()}</span>" "<small>{note}</small></span>
            <KeyCap name=(slot + 1).to_string() />
        </button>
    }
}

/// It takes the place of the log while a skill is raised.
#[component]
pub fn AimCard(state: ScreenState) -> impl IntoView {
    move || {
        let (aim, view) = (state.aim.get()?, state.table.view());
        let (held, outlook) = (
            view.hero.skills.get(usize::from(aim.slot))?,
            view.outlook(aim.action())?,
        );
        let steps = outlook
            .lines
            .iter()
            .map(|line| view! { <p class="crypt-step">{line.clone()}</p> });
        Some(view! {
            <div class="crypt-aim" data-clips>
                <p class="crypt-verdict" class:bad={outlook.cost > 0}>{outlook.summary()}</p>
                <p>{held.skill.text.clone()}" "{held.quick.then_some("It takes no turn.")}</p>
                {steps.collect_view()}
            </div>
        })
    }
}
