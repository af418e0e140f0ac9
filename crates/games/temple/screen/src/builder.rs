//! Custom's part of the start screen: a board to paste or build, and how it solves.

use engine::text::capitalised;
use engine::{Options, Rules};
use leptos::prelude::*;
use routes::{Request, Route};
use temple::controls::labels;
use temple::controls::sketch::{Part, Sketch};
use temple::options::{BOARD, CUSTOM, MODE};
use temple::{SIDE, Temple, Wing, custom};
use ui::{Button, Lobby, ShareLink, Sprite, sprites};

use crate::pieces::Still;

/// What a newcomer is given to take apart.
const SAMPLE: &str = "ooBoooooBCooAABCooooDDDooooooooooooo";

const TOOLS: [(Part, &str, &str); 6] = [
    (
        Part::Stone {
            length: 2,
            upright: false,
        },
        "temple.sand_slab_across",
        "Slab, east to west",
    ),
    (
        Part::Stone {
            length: 3,
            upright: false,
        },
        "temple.sand_beam_across",
        "Beam, east to west",
    ),
    (Part::Pillar, "temple.pillar", "Pillar"),
    (
        Part::Stone {
            length: 2,
            upright: true,
        },
        "temple.sand_slab_upright",
        "Slab, north to south",
    ),
    (
        Part::Stone {
            length: 3,
            upright: true,
        },
        "temple.sand_beam_upright",
        "Beam, north to south",
    ),
    (Part::Sarcophagus, "temple.sarcophagus", "The sarcophagus"),
];

#[component]
pub fn Builder(lobby: Lobby<Temple>) -> impl IntoView {
    let options = lobby.options();
    let remembered = options.read_untracked().get(BOARD).to_owned();
    let text = RwSignal::new(if remembered.is_empty() {
        SAMPLE.to_owned()
    } else {
        remembered
    });
    let verdict = Memo::new(move |_| custom::judge(&text.read()));
    // While the text is being typed, the picture keeps the last board that could be read.
    let sketch = Memo::new(move |before: Option<&Sketch>| {
        let board = custom::read(&text.read());
        board.map_or(before.copied().unwrap_or_default(), |board| {
            Sketch::from(&board)
        })
    });
    Effect::new(move || {
        let typed = || {
            text.read()
                .chars()
                .take(custom::MOST_CHARACTERS + 1)
                .collect()
        };
        let board: String = verdict
            .get()
            .map_or_else(|_| typed(), |playable| playable.board.to_string());
        options.write().set(BOARD, &board);
    });

    let tool = RwSignal::new(TOOLS[0].0);
    let misfit = RwSignal::new(None);
    let show = move |sketch: Sketch| text.set(sketch.board().to_string());
    let tap = move |(x, y)| {
        let mut changed = sketch.get_untracked();
        let result = changed.tap(tool.get_untracked(), x, y);
        sound_web::effect(if result.is_ok() {
            "temple.settle"
        } else {
            "ui.refuse"
        });
        misfit.set(result.err());
        show(changed);
    };
    let report = move || match verdict.get() {
        Ok(playable) => {
            view! { <span class="good">{format!("Solves in {} moves.", playable.par)}</span> }
        }
        Err(fault) => {
            view! { <span class="bad">{format!("{}.", capitalised(&fault.to_string()))}</span> }
        }
    };
    let advice = move || {
        misfit.get().map_or(
            "Tap the floor to add, and a stone to remove.".to_owned(),
            |misfit| misfit.to_string(),
        )
    };
    view! {
        <div class="temple-builder">
            <Floor wing=lobby.ruleset().wing(0) sketch on_tap=tap />
            <div class="temple-bench">
                <Tools tool />
                <p class="dim">{advice}</p>
                <p class="temple-report" role="status">{report}</p>
                <div class="copyable">
                    <textarea
                        class="text-field"
                        rows="2"
                        aria-label="The board as text"
                        placeholder="Paste a board"
                        spellcheck="false"
                        autocapitalize="off"
                        bind:value=text
                    ></textarea>
                    <Button label="Clear" on_press=move || show(Sketch::default()) />
                </div>
                {move || verdict.get().ok().map(|playable| view! {
                    <ShareLink label="Share it" route=route_to(lobby.rules(), &playable.board.to_string()) />
                })}
            </div>
        </div>
    }
}

fn route_to(rules: Rules, board: &str) -> Route {
    let options = Options::from_iter([(MODE, CUSTOM), (BOARD, board)]);
    let (seed, rules) = (None, Some(rules));
    Route::play(
        "temple",
        Request::Custom {
            seed,
            rules,
            options,
        },
    )
}

#[component]
fn Floor(
    wing: &'static Wing,
    sketch: Memo<Sketch>,
    on_tap: impl Fn((u8, u8)) + Copy + 'static,
) -> impl IntoView {
    let cell = move |index: u8| {
        let (x, y) = (index % SIDE, index / SIDE);
        let label = move || {
            let sketch = sketch.get();
            let stone = sketch.stones().into_iter().find(|stone| stone.covers(x, y));
            let bare = if sketch.pillars().contains(&(x, y)) {
                labels::PILLAR_TEXT
            } else {
                "Empty"
            };
            format!(
                "Column {}, row {}: {}",
                x + 1,
                y + 1,
                stone.map_or(bare.to_owned(), |stone| labels::describe(&stone))
            )
        };
        view! { <button type="button" aria-label=label on:click=move |_| on_tap((x, y))></button> }
    };
    view! {
        <div class="temple-sketch" style=move || format!("background-image:{}", sprites::css_url("temple.sand_floor"))>
            <span class="temple-exit"><Sprite id="temple.arrow_north" scale=2.0 label="The gate" /></span>
            {(0..SIDE * SIDE).map(cell).collect_view()}
            {move || view! { <Still wing stones=sketch.get().stones() pillars=sketch.get().pillars() /> }}
        </div>
    }
}

#[component]
fn Tools(tool: RwSignal<Part>) -> impl IntoView {
    let button = move |(part, sprite, name): (Part, &'static str, &'static str)| {
        view! {
            <button
                type="button"
                class="button"
                title=name
                aria-label=name
                aria-pressed=move || (tool.get() == part).to_string()
                on:click=move |_| tool.set(part)
            >
                <Sprite id=sprite scale=1.0 />
            </button>
        }
    };
    view! { <div class="temple-tools" role="group" aria-label="What to add">{TOOLS.map(button)}</div> }
}
