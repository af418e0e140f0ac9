//! The choice of a board.

use engine::Rules;
use leptos::prelude::*;
use ranking::By;
use shell::selection::Period;
use ui::Picker;
use ui::text::capitalised;

use super::boards::Boards;
use crate::browser;
use crate::network::server_url;
use crate::widgets::{edition_picker, variant_picker};

pub(super) fn pickers(boards: Boards) -> impl IntoView {
    const ORDERS: [By; 2] = [By::Score, By::Time];
    let names = |words: &[&str]| {
        words
            .iter()
            .map(|word| capitalised(word))
            .collect::<Vec<_>>()
    };
    let order = Signal::derive(move || usize::from(boards.board.read().by == By::Time));
    let pick_order = move |index: usize| boards.choose(|selection| selection.by = ORDERS[index]);

    let period = Signal::derive(move || match boards.selection.read().period {
        Period::AllTime => 0_usize,
        Period::Daily(_) => 1,
        Period::Mine => 2,
    });
    let pick_period = move |index: usize| {
        let periods = [
            Period::AllTime,
            Period::Daily(browser::today()),
            Period::Mine,
        ];
        boards.choose(|selection| selection.period = periods[index].clone());
    };

    // A daily has one difficulty.
    let offered = Memo::new(move |_| {
        let all = ranking::difficulties(boards.screen().game.edition());
        boards.board.read().date.is_none().then_some(all)
    });
    let difficulties = move |all: &'static [&'static str]| {
        let picked = Signal::derive(move || {
            let board = boards.board.read();
            all.iter()
                .position(|one| *one == board.difficulty)
                .unwrap_or(0)
        });
        let on_pick = move |index: usize| {
            boards.choose(|selection| selection.difficulty = all[index].to_owned())
        };
        view! { <Picker label="Difficulty" choices=names(all) picked on_pick /> }
    };
    view! {
        <Picker label="Order" choices=names(&ORDERS.map(By::word)) picked=order on_pick=pick_order />
        <Show when=|| server_url().is_some()>
            <Picker label="Period" choices=names(&["all time", "daily", "mine"]) picked=period on_pick=pick_period />
        </Show>
        {move || offered.get().map(difficulties)}
        {variants(boards)}
        {editions(boards)}
    }
}

/// Built afresh only for another game, so that it keeps the focus.
fn editions(boards: Boards) -> impl IntoView {
    let picked = Signal::derive(move || boards.board.read().rules);
    let on_pick =
        move |rules: Rules| boards.choose(|selection| selection.rules = rules.to_string());
    let children = move |_| untrack(|| edition_picker(boards.screen().game, picked, on_pick));
    view! { <For each=move || [boards.screen().id()] key=|game| *game children /> }
}

fn variants(boards: Boards) -> impl IntoView {
    let offered = move || {
        let edition = boards.screen().game.edition();
        boards.selection.read().variants(edition)
    };
    let picked = Signal::derive(move || {
        let variant = boards.board.get().variant;
        offered()
            .into_iter()
            .flatten()
            .find(|one| Some(*one) == variant.as_deref())
    });
    let on_pick = move |variant: Option<&'static str>| {
        boards.choose(|selection| selection.variant = variant.unwrap_or_default().to_owned());
    };
    // A daily has no variants.
    let edition = move || {
        let board = boards.board.get();
        board
            .date
            .is_none()
            .then(|| (board.game, board.rules, offered()))
    };
    let children = move |_| {
        untrack(|| variant_picker(boards.screen().game.edition(), offered(), picked, on_pick))
    };
    view! { <For each=edition key=|edition| edition.clone() children /> }
}
