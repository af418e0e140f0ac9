//! The book of a hall's laws, tools and monsters, and its short form beside the board.

use engine::text::capitalised;
use leptos::prelude::*;
use sweeper::BookLine;
use sweeper::Held;
use ui::{Button, Dialog, Sprite};

use crate::laws::law_list;
use crate::state::{Overlay, ScreenState};

/// How many are left of each strength: what a deduction needs most.
#[component]
pub fn Roll(state: ScreenState) -> impl IntoView {
    let lines = state.table.select(|view| {
        let book = view.book();
        // A puzzle has few kinds, and may turn on which is which.
        if view.attempt().is_some() {
            return book.into_iter().filter(|line| line.left > 0).collect();
        }
        let ranks = book.chunk_by(|one, other| one.strength == other.strength);
        let rank = |alike: &[BookLine]| BookLine {
            left: alike.iter().map(|line| line.left).sum(),
            ..*alike.iter().find(|line| line.left > 0).unwrap_or(&alike[0])
        };
        ranks
            .map(rank)
            .filter(|line| line.strength > 0)
            .collect::<Vec<_>>()
    });
    let entry = |line: BookLine| {
        let label = format!("Strength {}: {} left", line.strength, line.left);
        view! {
            <li class:gone={line.left == 0} title=label>
                <b>{line.strength}</b>
                <Sprite id=line.kind.sprite() />
                <span>{format!("×{}", line.left)}</span>
            </li>
        }
    };
    view! {
        <ul class="sweeper-roll well" aria-label="Monsters left, by strength">
            {move || lines.get().into_iter().map(entry).collect_view()}
        </ul>
    }
}

#[component]
pub fn Book(state: ScreenState) -> impl IntoView {
    let close = UnsyncCallback::new(move |()| state.overlay.set(None));
    let entry = |line: BookLine| {
        view! {
            <li class:gone={line.left == 0}>
                <span class="sweeper-plate well">
                    <Sprite id=line.kind.sprite() idle=true />
                    {(line.strength > 0).then(|| view! { <span class="sweeper-badge">{line.strength}</span> })}
                </span>
                <h3>{capitalised(&line.kind.name)}</h3>
                <b>{format!("{} left", line.left)}</b>
                <p>{line.kind.get().text.as_str()}</p>
            </li>
        }
    };
    let view = state.table.peek();
    let close_on_its_key = move || {
        ui::keys::on_press(move |press| {
            if press.key == "b" {
                close.run(());
            }
            press.key == "b"
        });
    };
    view! {
        <Dialog title="Monster book" icon="ui.book" class="wide" on_close=close>
            {close_on_its_key()}
            <div class="sweeper-pages" tabindex="0" data-first=true role="group" aria-label="What this hall holds">
                {(!view.laws().is_empty()).then(|| law_list(&view))}
                {kit(state)}
                <ul class="sweeper-book">
                    {move || state.table.view().book().into_iter().map(entry).collect_view()}
                </ul>
            </div>
        </Dialog>
    }
}

/// The tools and the strangers, where a gamepad can reach them.
fn kit(state: ScreenState) -> Option<AnyView> {
    let view = state.table.peek();
    let delve = view.delve()?;
    let tool = move |(position, held): (u8, Held)| {
        let take_up = move || {
            state.overlay.set(None);
            state.tool(position);
        };
        let is_aimable = delve.aimable().any(|(other, _)| other == position);
        view! {
            <li>
                <Sprite id=held.tool.sprite() />
                <p>{held.describe()}</p>
                {is_aimable.then(|| view! { <Button label="Use" on_press=take_up /> })}
            </li>
        }
    };
    let riddle = view.open_riddle().map(|_| {
        view! {
            <li>
                <Sprite id="sweeper.stranger" />
                <p>"The strangers keep a law that is not shown."</p>
                <Button label="Name it" on_press=move || state.open(Overlay::Riddle) />
            </li>
        }
    });
    let tools = (0..).zip(delve.belt.clone()).map(tool).collect_view();
    Some(view! { <ul class="sweeper-kit">{tools}{riddle}</ul> }.into_any())
}
