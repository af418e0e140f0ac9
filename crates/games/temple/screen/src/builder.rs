//! Custom's part of the start screen: a board to paste or build, and how it solves.

use engine::Options;
use engine::text::sentence_case;
use leptos::prelude::*;
use routes::{Request, Route};
use tables::Node;
use temple::controls::labels;
use temple::controls::sketch::{Part, Sketch};
use temple::custom::{Fault, Playable};
use temple::options::{BOARD, CUSTOM, MODE};
use temple::{Board, Plate, Ruleset, SIDE, Stone, Temple, Wing, custom};
use ui::{Button, Editor, Lobby, ShareLink, Sprite, sprites};

use crate::pieces::Still;

const PUZZLE: &str = "puzzle";
const PAR: &str = "par";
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
    let (options, ruleset) = (lobby.options(), lobby.ruleset());
    let remembered = options.read_untracked().get(BOARD).to_owned();
    let text = RwSignal::new(if remembered.is_empty() {
        SAMPLE.to_owned()
    } else {
        remembered
    });
    let verdict = Memo::new(move |_| custom::judge(ruleset, &text.read()));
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
    let link = move || {
        let route = route_to(lobby, &verdict.get().ok()?.board.to_string());
        Some(view! { <ShareLink label="Share it" route /> })
    };
    bench(ruleset, text, verdict, link.into_any())
}

/// The workshop's builder, for a board of a table.
pub fn editor(ruleset: &'static Ruleset, record: RwSignal<Node>) -> Option<Editor> {
    let text = RwSignal::new(record.read_untracked().field(PUZZLE)?.text.clone());
    let verdict = Memo::new(move |_| custom::judge(ruleset, &text.read()));
    let keep = move |typed: &String, _: Option<&String>, _: Option<()>| {
        let mut record = record.write();
        record.children.retain(|field| field.key_text() != PAR);
        let playable = verdict.get_untracked().ok();
        let board = playable.map_or_else(|| typed.clone(), |playable| playable.board.to_string());
        record.set_field(PUZZLE, Node::quoted(&board));
        if let Some(playable) = playable {
            record.set_field(PAR, Node::word(&playable.par.to_string()));
        }
    };
    Effect::watch(move || text.get(), keep, false);
    Some(Editor {
        fields: &[PUZZLE, PAR],
        view: bench(ruleset, text, verdict, ().into_any()),
    })
}

fn bench(
    ruleset: &'static Ruleset,
    text: RwSignal<String>,
    verdict: Memo<Result<Playable, Fault>>,
    more: AnyView,
) -> AnyView {
    // While the text is being typed, the picture keeps the last board that could be read.
    let board = Memo::new(move |before: Option<&Board>| {
        let last_good = before.copied().unwrap_or(Sketch::default().board);
        custom::read(ruleset, &text.read()).unwrap_or(last_good)
    });
    let half_yoked = RwSignal::new(None);
    let sketch = Memo::new(move |_| Sketch {
        board: board.get(),
        half_yoked: half_yoked.get(),
    });
    let tool = RwSignal::new(TOOLS[0].0);
    let misfit = RwSignal::new(None);
    let show = move |sketch: Sketch| {
        text.set(sketch.board.to_string());
        half_yoked.set(sketch.half_yoked);
    };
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
            view! { <span class="bad">{format!("{}.", sentence_case(&fault.to_string()))}</span> }
        }
    };
    let advice = move || {
        misfit
            .get()
            .map_or(tool.get().advice().to_owned(), |misfit| misfit.to_string())
    };
    view! {
        <div class="temple-builder">
            <h2 class="spoken">"Your board"</h2>
            <Floor wing=ruleset.wing(0) sketch on_tap=tap />
            <div class="temple-bench">
                <Tools ruleset tool />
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
                {more}
            </div>
        </div>
    }
    .into_any()
}

fn route_to(lobby: Lobby<Temple>, board: &str) -> Route {
    let options = Options::from_iter([(MODE, CUSTOM), (BOARD, board)]);
    let (seed, rules) = (None, Some(lobby.rules()));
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
            let contents = contents(&sketch.get().board, x, y);
            format!("Column {}, row {}: {contents}", x + 1, y + 1)
        };
        view! { <button type="button" aria-label=label on:click=move |_| on_tap((x, y))></button> }
    };
    view! {
        <div class="temple-sketch" style=move || format!("background-image:{}", sprites::css_url("temple.sand_floor"))>
            <span class="temple-exit"><Sprite id="temple.arrow_north" scale=2.0 label="The gate" /></span>
            {(0..SIDE * SIDE).map(cell).collect_view()}
            {move || view! { <Still wing board=sketch.get().board marked=sketch.get().half_yoked /> }}
        </div>
    }
}

fn contents(board: &Board, x: u8, y: u8) -> String {
    if let Some(stone) = Stone::all(board).iter().find(|stone| stone.covers(x, y)) {
        labels::describe(stone)
    } else if temple::pillars(board).contains(&(x, y)) {
        labels::PILLAR_TEXT.to_owned()
    } else if Plate::all(board)
        .iter()
        .any(|plate| (plate.x, plate.y) == (x, y))
    {
        labels::PLATE_TEXT.to_owned()
    } else {
        "Empty".to_owned()
    }
}

#[component]
fn Tools(ruleset: &'static Ruleset, tool: RwSignal<Part>) -> impl IntoView {
    let button = move |(part, sprite, name): (Part, String, &'static str)| {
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
    let plain = TOOLS.map(|(part, sprite, name)| (part, sprite.to_owned(), name));
    let specials = ruleset.special_stones().iter().map(|stone| {
        let stone = stone.get();
        (Part::of(stone), stone.sprite(), stone.name.as_str())
    });
    let buttons = plain.into_iter().chain(specials).map(button).collect_view();
    view! { <div class="temple-tools" role="group" aria-label="What to add">{buttons}</div> }
}
