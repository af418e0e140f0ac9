//! The monster book, and its short form beside the board.

use engine::text::capitalised;
use leptos::prelude::*;
use sweeper::BookLine;
use ui::{Dialog, Sprite};

use crate::state::ScreenState;

/// How many are left of each strength: what a deduction needs most.
#[component]
pub fn Roll(state: ScreenState) -> impl IntoView {
    let lines = state.table.select(|view| {
        let book = view.book();
        let ranks = book.chunk_by(|one, other| one.strength == other.strength);
        let rank = |alike: &[BookLine]| BookLine {
            left: alike.iter().map(|line| line.left).sum(),
            ..alike[0]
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
    let close = UnsyncCallback::new(move |()| state.book_open.set(false));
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
            <ul class="sweeper-book" tabindex="0" data-first=true aria-label="What this hall holds">
                {move || state.table.view().book().into_iter().map(entry).collect_view()}
            </ul>
        </Dialog>
    }
}
