//! The workshop's painter for a room's template.

use crypt::Ruleset;
use crypt::controls::room_sketch::{self, Brush};
use grid::{Grid, Point};
use leptos::prelude::*;
use tables::Node;
use ui::{Button, Editor, Sprite};

const MAP: &str = "map";

pub fn editor(ruleset: &'static Ruleset, record: RwSignal<Node>) -> Option<Editor> {
    let map = RwSignal::new(Grid::parse(&record.read_untracked().field(MAP)?.text).ok()?);
    let keep = move |map: &Grid<char>, _: Option<&Grid<char>>, _: Option<()>| {
        record
            .write()
            .set_field(MAP, Node::quoted(&map.rows().join("\n")));
    };
    Effect::watch(move || map.get(), keep, false);
    let brushes: &'static [Brush] = room_sketch::brushes(ruleset).leak();
    let held = RwSignal::new(&brushes[1]);
    let size = Memo::new(move |_| map.read().bounds());
    let cell = move |at: Point| {
        let brush = move || {
            let glyph = map.read().get(at).copied();
            brushes
                .iter()
                .find(|brush| Some(brush.glyph) == glyph)
                .unwrap_or(&brushes[0])
        };
        let label = move || format!("Column {}, row {}: {}", at.x + 1, at.y + 1, brush().name);
        view! {
            <button type="button" aria-label=label on:click=move |_| map.write()[at] = held.get_untracked().glyph>
                <Sprite id=brushes[0].sprite />
                <Sprite id=move || brush().sprite />
            </button>
        }
    };
    let tool = move |brush: &'static Brush| {
        let is_held = move || (held.get().glyph == brush.glyph).to_string();
        view! {
            <button type="button" class="button" title=brush.name aria-label=brush.name aria-pressed=is_held on:click=move |_| held.set(brush)>
                <Sprite id=brush.sprite />
            </button>
        }
    };
    let resize = move |(label, wider, taller): (&'static str, i32, i32)| {
        let resized = move || room_sketch::resized(&map.read(), wider, taller);
        let on_press = move || map.set(untrack(resized));
        view! { <Button label disabled=Signal::derive(move || resized().bounds() == size.get()) on_press /> }
    };
    let sizes = [
        ("Narrower", -1, 0),
        ("Wider", 1, 0),
        ("Shorter", 0, -1),
        ("Taller", 0, 1),
    ];
    let view = view! {
        <div class="crypt-painter">
            <div class="crypt-plan" style=move || format!("--columns:{}", map.read().width())>
                {move || size.get().points().map(cell).collect_view()}
            </div>
            <div>
                <div class="crypt-brushes" role="group" aria-label="What to paint">{brushes.iter().map(tool).collect_view()}</div>
                <p class="dim">{move || format!("{}. {}", ui::text::capitalised(held.get().name), held.get().text)}</p>
                <div class="pairs">{Vec::from(sizes.map(resize))}</div>
            </div>
        </div>
    };
    Some(Editor {
        fields: &[MAP],
        view: view.into_any(),
    })
}
