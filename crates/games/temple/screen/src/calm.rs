//! Calm's part of the start screen: a length, and that length's boards with their stars.

use engine::Options;
use leptos::prelude::*;
use temple::options::{LENGTH, NUMBER};
use temple::{Mark, Shelf, Temple};
use ui::{Button, Lobby, Slider, Sprite};

const PAGE: u32 = 10;

#[component]
pub fn Shelves(lobby: Lobby<Temple>) -> impl IntoView {
    let (options, ruleset) = (lobby.options(), lobby.ruleset());
    let shelves = ruleset.shelves();
    let stars = Memo::new(move |_| lobby.progress());
    let shelf =
        Memo::new(move |_| Shelf::from_options(ruleset, &options.read()).unwrap_or(shelves[0]));
    let index = Signal::derive(move || {
        shelves
            .iter()
            .position(|other| *other == shelf.get())
            .unwrap_or(0) as u32
    });
    let last = shelves.len() as u32 - 1;
    let pick = move |index: u32| {
        options
            .write()
            .set(LENGTH, &shelves[index as usize].option())
    };

    let next = Memo::new(move |_| stars.read().next_on(shelf.get()));
    let page = RwSignal::new(0);
    Effect::new(move || {
        shelf.track();
        page.set((next.get() - 1) / PAGE);
    });
    let board = move |number: u32| {
        let (sprite, state) = match stars.read().mark(shelf.get().length, number) {
            Some(Mark::Star) => ("ui.star", "starred"),
            Some(Mark::Cleared) => ("ui.check", "cleared"),
            None => ("temple.pillar", "new"),
        };
        view! {
            <button
                type="button"
                class="button"
                class:primary=number == next.get()
                aria-label=format!("Board {number}, {state}")
                on:click=move |_| lobby.start(Options::default().with(NUMBER, &number.to_string()))
            >
                <Sprite id=sprite scale=1.0 />
                {number}
            </button>
        }
    };
    let numbers = move || page.get() * PAGE + 1..=((page.get() + 1) * PAGE).min(shelf.get().boards);
    let heading = move || match shelf.get() {
        shelf if shelf.is_path() => "The path".to_owned(),
        shelf => format!("{} moves", shelf.length),
    };
    let leg = move || {
        let leg = ruleset
            .leg_of(*numbers().start())
            .filter(|_| shelf.get().is_path())?;
        Some(view! { <p class="temple-leg">{leg.name.as_str()}</p> })
    };
    let tally = move || {
        let (stars, shelf) = (stars.read(), shelf.get());
        format!(
            "{} of {} starred, {} in all",
            stars.at_length(shelf.length),
            shelf.boards,
            stars.total()
        )
    };
    view! {
        <div class="temple-shelves">
            <p>"No lava. Par without the oracle earns a star."</p>
            <div class="temple-stepper">
                <Button bare=true icon="ui.left" label="Shorter"
                    disabled=Signal::derive(move || index.get() == 0)
                    on_press=move || pick(index.get_untracked() - 1) />
                <h2>{heading}</h2>
                <Button bare=true icon="ui.right" label="Longer"
                    disabled=Signal::derive(move || index.get() == last)
                    on_press=move || pick(index.get_untracked() + 1) />
            </div>
            <Slider label="Length" value=index most=last on_slide=pick />
            {leg}
            <div class="temple-boards">{move || numbers().map(board).collect_view()}</div>
            <div class="temple-stepper">
                <Button bare=true icon="ui.left" label="Earlier boards"
                    disabled=Signal::derive(move || page.get() == 0)
                    on_press=move || *page.write() -= 1 />
                <p class="dim">{tally}</p>
                <Button bare=true icon="ui.right" label="Later boards"
                    disabled=Signal::derive(move || *numbers().end() == shelf.get().boards)
                    on_press=move || *page.write() += 1 />
            </div>
        </div>
    }
}
