//! The hero's figures, and the buttons.

use leptos::prelude::*;
use sweeper::{Action, Hero, Stage};
use ui::text::clock;
use ui::{Button, Counter, Meter, Sprite, dom};

use crate::state::{Overlay, REMAINDERS, ScreenState};

#[component]
pub fn Hud(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let hero = table.select(|view| view.hero());
    let figure =
        move |part: fn(&Hero) -> u32| Signal::derive(move || hero.with(part).cast_signed());
    let toll = table.select(|view| view.toll);
    let score = table.select(|view| view.score.cast_signed());
    let puzzle = table.peek().attempt().map(|attempt| attempt.puzzle);
    let rank = move || match puzzle {
        Some(puzzle) => format!("No. {}", puzzle.number),
        None => format!("Level {}", hero.get().level),
    };
    let progress = match puzzle {
        Some(puzzle) => view! { <h2 class="outlined">{puzzle.teaches.title()}</h2> }.into_any(),
        None => view! {
            <Meter
                label="Experience for the next level"
                icon="sweeper.spark"
                colour="blue"
                value=figure(|hero| hero.xp)
                most=figure(|hero| hero.next_level)
            />
        }
        .into_any(),
    };
    let hinted =
        table.select(|view| view.hints_taken > 0 && view.toll.is_none() && view.stage().is_none());
    view! {
        <div class="sweeper-hud">
            <span class="sweeper-torch"><Sprite id="ui.torch" idle=true /></span>
            <div class="sweeper-hero">
                <Sprite id=table.hero_sprite("ui.hero") idle=true />
                <span class="outlined">{rank}</span>
            </div>
            <span class="sweeper-torch"><Sprite id="ui.torch" idle=true mirror=true /></span>
            <Hearts state />
            <div class="sweeper-xp">{progress}</div>
            <div class="sweeper-figures">
                {move || match toll.get() {
                    Some(toll) => view! {
                        <span class="counter" title="Health that this hall has cost">
                            <span class="dim">"Toll"</span>{toll}<Sprite id="ui.heart" label="health" />
                        </span>
                    }.into_any(),
                    None if table.peek().stage().is_some() => view! { <Toll state /> }.into_any(),
                    None => view! {
                        {puzzle.is_none().then(|| view! { <Counter label="Score" icon="ui.star" value=score /> })}
                        <Clock state />
                    }.into_any(),
                }}
                <Show when=move || hinted.get()>
                    <span class="counter" title="Hints used: unranked">
                        <Sprite id="ui.hint" label="Hints used: unranked" />
                    </span>
                </Show>
            </div>
        </div>
    }
}

/// What a deadly press costs in a stage, and the wards that would cancel it.
#[component]
fn Toll(state: ScreenState) -> impl IntoView {
    let figure =
        |part: fn(&Stage) -> u32| state.table.select(move |view| view.stage().map_or(0, part));
    let (toll, wards) = (
        figure(|stage| stage.tolls.deadly_press),
        figure(|stage| stage.wards),
    );
    view! {
        <span class="counter sweeper-toll" title="The health that a deadly press costs">
            <Sprite id="ui.skull" label="A deadly press costs" />
            {move || format!("-{}", toll.get())}
            <Sprite id="ui.heart" label="health" />
        </span>
        <Show when=move || { wards.get() > 0 }>
            <span class="counter" title="Wards: each cancels one toll">
                <Sprite id="ui.shield" label="Wards" />{wards}
            </span>
        </Show>
    }
}

#[component]
fn Hearts(state: ScreenState) -> impl IntoView {
    let hero = state.table.select(|view| view.hero());
    let most = Memo::new(move |_| (hero.get().max_hearts, hero.get().grows_next));
    let row = move || {
        let (most, grows_next) = most.get();
        let heart = |index: u8| {
            let id = move || match index {
                _ if index == most => "sweeper.heart_next",
                _ if index < hero.get().hearts => "sweeper.heart",
                _ => "sweeper.heart_spent",
            };
            view! { <Sprite id /> }
        };
        (0..most + u8::from(grows_next)).map(heart).collect_view()
    };
    let label = move || {
        let Hero {
            hearts,
            max_hearts,
            reserve,
            ..
        } = hero.get();
        match reserve {
            0 => format!("{hearts} of {max_hearts} hearts"),
            _ => format!("{hearts} of {max_hearts} hearts, and {reserve} in reserve"),
        }
    };
    view! {
        <div class="sweeper-hearts" role="img" aria-label=label title=label>
            <b class="outlined">{move || hero.get().hearts}</b>
            <span class:many={move || most.get().0 > 9}>{row}</span>
            <Show when=move || { hero.get().reserve > 0 }>
                <em class="sweeper-reserve outlined"><Sprite id="sweeper.heart_reserve" />{move || hero.get().reserve}</em>
            </Show>
        </div>
    }
}

/// The time on this board, which leaves out the teaching board's.
#[component]
fn Clock(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let seconds = RwSignal::new(0);
    dom::each_frame(move |_| {
        let view = table.peek();
        let now = if view.ending.is_some() {
            view.latest
        } else {
            table.now().max(view.latest)
        };
        let elapsed = now.saturating_sub(view.began) / 1000;
        if elapsed != seconds.get_untracked() {
            seconds.set(elapsed);
        }
    });
    view! {
        <span class="counter sweeper-clock" title="Time">
            <Sprite id="ui.hourglass" label="Time" />
            {move || clock(seconds.get() * 1000)}
        </span>
    }
}

#[component]
pub fn Tools(state: ScreenState) -> impl IntoView {
    let table = state.table;
    let idle = Signal::derive(move || table.ended().get() || table.is_watching());
    let ready = table.select(|view| view.hero().can_level_up() && view.sight.spare.is_none());
    let due = table.select(|view| {
        let advised = view
            .hint
            .as_ref()
            .is_some_and(|hint| hint.action == Some(Action::LevelUp));
        advised || (view.hero().can_level_up() && view.hero().hearts == 0)
    });
    let allows_hint = table.select(|view| view.allows_hint());
    let hint_toll = table.select(|view| {
        let stage = view.stage().filter(|_| view.hint.is_none());
        stage.map(|stage| stage.tolls.hint)
    });
    let hint_label = move || match hint_toll.get() {
        Some(toll) => format!("Hint -{toll}"),
        None => "Hint".to_owned(),
    };
    let grows = table.select(|view| view.hero().grows_next);
    view! {
        <div class="sweeper-tools" class:grows=grows class:due=due class:aided=|| ui::settings::is_on(REMAINDERS)>
            <Button
                class="primary sweeper-level"
                icon="ui.up"
                label="Level up"
                key="L"
                silent=true
                disabled=Signal::derive(move || idle.get() || !ready.get())
                on_press=move || state.send(Action::LevelUp)
            />
            <Button
                class="sweeper-ask"
                icon="ui.hint"
                label=hint_label
                key="H"
                silent=true
                disabled=Signal::derive(move || idle.get() || !allows_hint.get())
                on_press=move || state.hint()
            />
            <Button bare=true icon="ui.book" label="Monster book" key="B" on_press=move || state.open(Overlay::Book) />
            <Button
                bare=true
                class="sweeper-aid"
                icon="sweeper.pencil"
                label=|| if ui::settings::is_on(REMAINDERS) { "Hide remainders" } else { "Show remainders" }
                key="R"
                on_press=move || state.toggle_remainders()
            />
        </div>
    }
}
