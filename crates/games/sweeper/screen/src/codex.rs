//! The game's part of the codex: the placement rules, and a board being dealt by them.

use std::sync::Arc;

use engine::content::Handle;
use engine::{Difficulty, Seed};
use leptos::prelude::*;
use sweeper::controls::Spotlight;
use sweeper::proof::{self, Terms};
use sweeper::{DealStep, Kind, Rule, Ruleset, Tile, TileMap};
use ui::dom::Timer;
use ui::{Button, Slider, Sprite};

use crate::board::grid_style;
use crate::look::{Content, Figure, Look};
use crate::picture::law_card;
use crate::tile::{TileView, slab_images, stonework};

const STEP_MILLIS: f64 = 420.0;
const TILE: f64 = 32.0;

#[component]
pub fn CodexPanel(ruleset: &'static Ruleset) -> impl IntoView {
    let rule = |rule: &'static Rule| {
        view! { <li><Sprite id=rule.about.sprite() />{rule.text.as_str()}</li> }
    };
    let watching = RwSignal::new(false);
    let laws = ruleset.delve.as_ref().map(|tables| {
        let families = tables.families.iter().map(|family| law_card(&family.get().rule, &family.members));
        let masters = tables.masters.iter().map(|master| law_card(&master.get().rule, &[(master.kind(), 1)]));
        view! {
            <details class="sweeper-fold">
                <summary class="button"><Sprite id="sweeper.door" />"The delve's laws, in pictures"</summary>
                <ul class="sweeper-laws">{families.chain(masters).collect_view()}</ul>
            </details>
        }
    });
    view! {
        {laws}
        <details class="sweeper-fold">
            <summary class="button"><Sprite id="ui.eye" />"Placement rules (spoilers)"</summary>
            <p class="dim">"Every great hall keeps all of these. Noticing them for yourself is part of the fun."</p>
            <ul class="sweeper-rules">{ruleset.rules.iter().map(Handle::get).map(rule).collect_view()}</ul>
        </details>
        <details class="sweeper-fold" on:toggle=move |_| watching.update(|open| *open = !*open)>
            <summary class="button"><Sprite id="ui.dice" />"Watch a board being dealt (spoilers)"</summary>
            <Show when=move || watching.get()><Dealing ruleset /></Show>
        </details>
    }
}

/// The making of one example board.
#[derive(Default, PartialEq)]
struct Film {
    steps: Vec<DealStep>,
    verdict: String,
}

impl Film {
    fn new(ruleset: &Ruleset, seed: Seed) -> Self {
        let deal = proof::deal(&ruleset.great_hall, &Terms::of(Difficulty::Normal), seed);
        let film = deal.map(|deal| Self {
            steps: deal.steps(seed),
            verdict: format!(
                "The deducer then played it blind, and cleared it with {} hearts to spare. It was try {}.",
                deal.spare, deal.boards
            ),
        });
        film.unwrap_or_default()
    }

    fn layout_after(&self, count: usize) -> TileMap<Option<Kind>> {
        let mut layout = TileMap::filled(None);
        for step in self.steps.iter().take(count) {
            match *step {
                DealStep::Put { kind, tile, .. } => layout[tile] = Some(kind),
                DealStep::Rewind { tile, .. } => layout[tile] = None,
            }
        }
        layout
    }

    fn narrate(&self, count: usize) -> (String, Spotlight) {
        match count.checked_sub(1).and_then(|index| self.steps.get(index)) {
            None if count == 0 => (
                "The piece with the fewest tiles open to it always goes next.".to_owned(),
                Spotlight::default(),
            ),
            None => (self.verdict.clone(), Spotlight::default()),
            Some(&DealStep::Put {
                kind,
                tile,
                choices,
            }) => {
                let words = match choices.len() {
                    1 => format!("The {} has only one tile open to it.", kind.name),
                    open => format!(
                        "The {} has {open} tiles open to it, and takes one at random.",
                        kind.name
                    ),
                };
                (words, Spotlight::over(choices, Some(tile)))
            }
            Some(&DealStep::Rewind {
                kind,
                tile,
                starved,
            }) => {
                let words = format!(
                    "No room is left for {}. The {} is taken back, and that tile is struck off.",
                    starved.with_article(),
                    kind.name
                );
                (words, Spotlight::new(Some(tile), None))
            }
        }
    }
}

fn placed(kind: Option<Kind>) -> Look {
    Look {
        hidden: false,
        content: kind.map_or(Content::Nothing, |_| Content::Standing {
            strength: 0,
            deadly: false,
        }),
        figure: kind.map(Figure::plain),
        mark: None,
        unveiled: false,
        killer: false,
        lava: false,
    }
}

#[component]
fn Dealing(ruleset: &'static Ruleset) -> impl IntoView {
    let example = RwSignal::new(0);
    let film = Memo::new(move |_| {
        let seed = Seed::from_text(&format!("example {}", example.get()));
        Arc::new(Film::new(ruleset, seed))
    });
    // The last frame is the verdict.
    let last = Memo::new(move |_| film.get().steps.len() + 1);
    let (shown, playing) = (RwSignal::new(0), RwSignal::new(!ui::feel::is_calm()));
    let layout = Memo::new(move |_| film.get().layout_after(shown.get()));
    let frame = Memo::new(move |_| film.get().narrate(shown.get()));

    let timer = Timer::default();
    Effect::new(move || match playing.get() && shown.get() < last.get() {
        true => timer.start(STEP_MILLIS, move || shown.update(|shown| *shown += 1)),
        false => timer.cancel(),
    });
    let seek = move |to: usize| {
        playing.set(false);
        shown.set(to.min(last.get_untracked()));
    };
    let step_back = move || seek(shown.get().saturating_sub(1));
    let deal_another = move || {
        example.update(|example| *example += 1);
        shown.set(0);
    };
    let shape = &ruleset.great_hall.shape;
    let draw = move |tile: Tile| {
        let look = Memo::new(move |_| placed(layout.with(|layout| layout[tile])));
        let role = Memo::new(move |_| frame.with(|(_, spotlight)| spotlight.role(tile)));
        view! { <TileView tile stone=stonework(shape, tile) look role /> }
    };
    view! {
        <div class="sweeper-dealing" style=slab_images>
            <div class="sweeper-grid" aria-hidden="true" style=grid_style(TILE, shape.width, shape.height)>
                {shape.tiles.iter().map(draw).collect_view()}
            </div>
            <div class="sweeper-projector">
                <p>{move || frame.get().0}</p>
                <div class="actions">
                    <Button bare=true icon="ui.step_back" label="Step back" on_press=step_back />
                    <Button
                        bare=true
                        icon=move || if playing.get() { "ui.pause" } else { "ui.play" }
                        label=move || if playing.get() { "Pause" } else { "Play" }
                        on_press=move || playing.update(|playing| *playing = !*playing)
                    />
                    <Button bare=true icon="ui.step" label="Step on" on_press=move || seek(shown.get() + 1) />
                    <Button icon="ui.dice" label="Another" on_press=deal_another />
                </div>
                <Slider
                    label="Step"
                    most=Signal::derive(move || last.get() as u32)
                    value=Signal::derive(move || shown.get() as u32)
                    on_slide=move |step| seek(step as usize)
                />
            </div>
        </div>
    }
}
