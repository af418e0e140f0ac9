//! The hall's laws: at its door, and beside the board with the tools and the strangers.

use leptos::prelude::*;
use sweeper::controls::TOOL_KEYS;
use sweeper::{Action, Held, Riddle, Rule, Stranger, Twist, View};
use ui::{Button, Dialog, KeyCap, Sprite};

use crate::picture::{law_card, picture};
use crate::state::{Overlay, ScreenState};

/// With more buttons than this, the strip needs more room before it shows more than sprites.
const FEW: usize = 3;

pub fn law_list(view: &View) -> AnyView {
    let families = view.sight.plan.families.iter().map(|family| family.get());
    let mut cards: Vec<AnyView> = families
        .map(|family| law_card(&family.rule, &family.members))
        .collect();
    if let Some(delve) = view.delve() {
        let master = delve.takings().door.master.get();
        cards.push(law_card(&master.rule, &[(master.kind(), 1)]));
    }
    for twist in view.twists() {
        let card = view! {
            <li class="sweeper-law twist"><Sprite id=twist.sprite.clone() /><p>{twist.describe()}</p></li>
        };
        cards.push(card.into_any());
    }
    view! { <ul class="sweeper-laws" aria-label="This hall's laws">{cards}</ul> }.into_any()
}

#[component]
pub fn Strip(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let subjects = table.select(|view| {
        view.laws()
            .iter()
            .map(|rule| rule.about)
            .collect::<Vec<_>>()
    });
    let belt = table.select(|view| {
        view.delve()
            .map(|delve| delve.belt.clone())
            .unwrap_or_default()
    });
    let has_riddle = table.select(|view| view.open_riddle().is_some());
    let law = move |rule: &'static Rule| {
        view! {
            <button
                type="button"
                class="button sweeper-chip law"
                aria-label=rule.text.as_str()
                title=rule.text.as_str()
                on:mousedown=ui::focus::keep_focus
                on:click=move |_| state.open(Overlay::Book)
            >
                <Sprite id=rule.about.sprite() />
                {picture(&rule.picture, None)}
                <span class="sweeper-chip-text">{rule.text.as_str()}</span>
            </button>
        }
    };
    let laws = move || {
        subjects.track();
        table.peek().laws().into_iter().map(law).collect_view()
    };
    let twists = table.peek().twists().to_vec();
    let twist = move |twist: &Twist| {
        view! {
            <Button
                bare=true
                class="sweeper-chip twist"
                icon=twist.sprite.clone()
                label=twist.describe()
                on_press=move || state.open(Overlay::Book)
            />
        }
    };
    let (twist_count, twists) = (twists.len(), twists.iter().map(twist).collect_view());
    let tool = move |(position, held): (u8, Held)| {
        let key = TOOL_KEYS
            .get(usize::from(position))
            .filter(|_| held.tool.when == sweeper::Trigger::Aim);
        view! {
            <button
                type="button"
                class="button sweeper-chip tool"
                class:gone=held.is_spent()
                class:targeted=move || state.relic_fits_tool(position)
                data-tool=held.tool.id.clone()
                aria-label=held.describe()
                title=held.describe()
                aria-pressed=move || (state.aiming.get() == Some(position)).to_string()
                on:mousedown=ui::focus::keep_focus
                on:click=move |_| state.tool(position)
            >
                <Sprite id=held.tool.sprite() />
                {held.uses.map(|uses| view! { <span class="sweeper-badge">{uses}</span> })}
                {key.map(|name| view! { <KeyCap name=*name /> })}
            </button>
        }
    };
    let is_crowded = move || subjects.read().len() + belt.read().len() + twist_count > FEW;
    view! {
        <div class="sweeper-strip" class:many=is_crowded>
            <div role="group" aria-label="Laws and tools">
                {laws}
                {twists}
                <Show when=move || has_riddle.get()>
                    <Button
                        bare=true
                        class="sweeper-chip riddle"
                        icon="sweeper.stranger"
                        label="Name the strangers' law"
                        key="N"
                        on_press=move || state.open(Overlay::Riddle)
                    />
                </Show>
                {move || (0..).zip(belt.get()).map(tool).collect_view()}
            </div>
        </div>
    }
}

/// Shown before the first press of each hall.
#[component]
pub fn Doorway(state: ScreenState) -> impl IntoView {
    let view = state.table.peek();
    let delve = view.delve()?;
    let door = &delve.takings().door;
    let (hall, halls) = (delve.ledger.len(), delve.halls);
    let points = delve.tables.tuning.points_a_spare_heart;
    let line = match (delve.is_custom, door.has_stranger) {
        (true, _) => "These laws hold here. They stay in the book.".to_owned(),
        (_, false) => {
            format!(
                "Hall {hall} of {halls}. These laws hold here. Slay every monster, and each heart to spare scores {points}."
            )
        }
        (_, true) => format!(
            "Hall {hall} of {halls}. These laws hold here. So does the strangers', which you never need."
        ),
    };
    let line = view.stage().map_or(line, |stage| stage.tolls.sentence());
    let close = move || state.overlay.set(None);
    Some(view! {
        <Dialog title=door.title() icon=door.sprite() class="wide sweeper-door" on_close=UnsyncCallback::new(move |()| close())>
            <p class="dim">{line}</p>
            {law_list(&view)}
            <div class="actions"><Button class="primary" first=true label="Go in" on_press=close /></div>
        </Dialog>
    })
}

#[component]
pub fn Naming(state: ScreenState) -> impl IntoView {
    let view = state.table.peek();
    let (delve, riddle) = (view.delve()?, view.open_riddle()?);
    let master = delve.takings().door.master.kind();
    let prize = Riddle::prize(delve.tables, &view.sight);
    let close = move || state.overlay.set(None);
    let choice = move |(position, law): (u8, Stranger)| {
        let rule = &law.get().rule;
        let name = move |_| {
            close();
            state.send(Action::Name(position));
        };
        view! {
            <button type="button" class="choice-card sweeper-guess" on:click=name>
                {picture(&rule.picture, Some(master))}
                <span>{rule.text.as_str()}</span>
            </button>
        }
    };
    let choices = (0..).zip(riddle.laws.clone()).map(choice).collect_view();
    Some(view! {
        <Dialog title="The strangers' law" icon="sweeper.stranger" class="wide sweeper-door" on_close=UnsyncCallback::new(move |()| close())>
            <p class="dim">{format!("You have one guess, and the right one scores {prize} now. Each stranger that you see lowers that.")}</p>
            <div class="sweeper-guesses">{choices}</div>
            <div class="actions"><Button first=true label="Not yet" on_press=close /></div>
        </Dialog>
    })
}
