//! The choices between two halls: a tool, and then a door.

use leptos::prelude::*;
use sweeper::{Action, Door, Rule, Takings, Tool};
use ui::dom::Timer;
use ui::{ChoiceCard, ChoiceDialog, Dialog, KeyCap, Sprite, feel};

use crate::picture::picture;
use crate::state::ScreenState;

/// The hall that has been won stays in view for this long.
const LINGER_MILLIS: f64 = 900.0;

#[component]
pub fn Landing(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let landing = table.select(|view| view.landing().cloned());
    let is_due = RwSignal::new(table.peek().stage().is_some());
    Timer::default().start(feel::scaled(LINGER_MILLIS), move || is_due.set(true));
    let is_due = Memo::new(move |_| is_due.get());
    move || {
        let landing = landing.get().filter(|_| is_due.get())?;
        Some(match landing.tools.is_empty() {
            true => view! { <Doors state doors=landing.doors /> }.into_any(),
            false => view! { <Tools state tools=landing.tools /> }.into_any(),
        })
    }
}

fn account(takings: &Takings) -> String {
    let total = takings.total();
    match takings.spare {
        Some(spare) => format!(
            "The hall scored {total}, with {} for thrift. Hearts to spare: {spare}.",
            takings.thrift
        ),
        None => {
            format!("The hall scored {total}. It was not cleared, so none of that is for thrift.")
        }
    }
}

#[component]
fn Tools(state: ScreenState, tools: Vec<Tool>) -> impl IntoView {
    let card = |tool: Tool| ChoiceCard {
        sprite: tool.sprite(),
        name: tool.name.clone(),
        text: tool.text.clone(),
        verb: "Take".to_owned(),
        ..ChoiceCard::default()
    };
    let cards: Vec<ChoiceCard> = tools.into_iter().map(card).collect();
    let view = state.table.peek();
    let text = match view.stage() {
        Some(_) => Some("It is yours in every hall from now on.".to_owned()),
        None => view.delve().map(|delve| account(delve.takings())),
    };
    view! {
        <ChoiceDialog
            title="Take a tool"
            icon="sweeper.heartstone"
            text=text.unwrap_or_default()
            cards=Signal::stored(cards)
            on_pick=move |position| state.send(Action::Take(position as u8))
        />
    }
}

#[component]
fn Doors(state: ScreenState, doors: Vec<Door>) -> impl IntoView {
    let count = doors.len();
    let take_keys = move || {
        ui::keys::on_press(move |press| {
            let picked = press
                .index()
                .filter(|position| *position < count && !press.repeat);
            if let Some(position) = picked {
                state.send(Action::Enter(position as u8));
            }
            picked.is_some()
        });
    };
    let law = |rule: &'static Rule| {
        view! {
            <span><Sprite id=rule.about.sprite() />{picture(&rule.picture, None)}{rule.text.as_str()}</span>
        }
    };
    let card = move |(position, door): (u8, Door)| {
        let families = door.families.iter().map(|family| &family.get().rule);
        let laws = families
            .chain([&door.master.get().rule])
            .map(law)
            .collect_view();
        view! {
            <button
                type="button"
                class="choice-card sweeper-way"
                class:gilded=door.gilded
                on:click=move |_| state.send(Action::Enter(position))
            >
                <KeyCap name=(position + 1).to_string() />
                <span class="sweeper-lintel">
                    <Sprite id=door.sprite() />
                    <strong>{door.title()}</strong>
                    <span class="choice-verb">"Enter"</span>
                </span>
                <span class="sweeper-dwellers">{laws}</span>
            </button>
        }
    };
    let terms = state
        .table
        .peek()
        .delve()
        .map(|delve| delve.tables.gilded_terms());
    view! {
        <Dialog title="Choose a door" icon="sweeper.door" class="wide sweeper-door">
            {take_keys()}
            <p class="dim">{terms}</p>
            <div class="sweeper-ways">{(0..).zip(doors).map(card).collect_view()}</div>
        </Dialog>
    }
}
