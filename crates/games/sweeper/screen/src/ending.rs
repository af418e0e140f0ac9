//! The game's part of the end screen: a delve's accounts, stamps or a star, and after a death what was knowable.

use leptos::prelude::*;
use sweeper::controls::Page;
use sweeper::{Delve, Ending, Takings, Tile, View};
use ui::Sprite;

use crate::board::grid_style;
use crate::look::Look;
use crate::stamps::Stamps;
use crate::tile::{TileView, slab_images, stonework};

/// An excerpt is this many tiles each way.
const EXCERPT: u8 = 5;
const EXCERPT_TILE: f64 = 32.0;

pub fn end_panel(view: &View) -> Option<AnyView> {
    match (view.ending, view.delve()) {
        (_, Some(delve)) => Some((inquest(view), accounts(delve)).into_any()),
        (Some(Ending::Won { .. }), _) => {
            Some(view! { <Stamps earned=view.stamps.clone() /> }.into_any())
        }
        (Some(Ending::Solved), _) => Some(star(view.hints_taken == 0)),
        _ => inquest(view),
    }
}

fn star(is_earned: bool) -> AnyView {
    let (sprite, line) = match is_earned {
        true => ("ui.star", "This puzzle keeps its star."),
        false => ("ui.hint", "Solve it without a hint to earn its star."),
    };
    view! { <p><Sprite id=sprite />" "{line}</p> }.into_any()
}

/// What each hall scored, and for what.
fn accounts(delve: &Delve) -> AnyView {
    let head = |hall: &Takings| {
        let sprite = hall.door.master.kind().sprite();
        view! { <th scope="col"><Sprite id=sprite label=hall.door.title() /></th> }
    };
    let row = |label: &'static str, part: fn(&Takings) -> u32| {
        let parts: Vec<u32> = delve.ledger.iter().map(part).collect();
        let cells = parts
            .iter()
            .map(|points| view! { <td>{*points}</td> })
            .collect_view();
        parts
            .iter()
            .any(|points| *points > 0)
            .then(|| view! { <tr><th scope="row">{label}</th>{cells}</tr> })
    };
    view! {
        <table class="sweeper-accounts">
            <tr><th scope="col">"Score"</th>{delve.ledger.iter().map(head).collect_view()}</tr>
            {row("Experience", |hall| hall.experience)}
            {row("Thrift", |hall| hall.thrift)}
            {row("Gilding", |hall| hall.gilding)}
            {row("Tools", |hall| hall.tools)}
            {row("Strangers", |hall| hall.naming)}
        </table>
    }
    .into_any()
}

fn inquest(view: &View) -> Option<AnyView> {
    let inquest = view.inquest.as_ref()?;
    let before = view.before_death();
    let fatal = Page::new(
        &inquest.finding,
        Some(inquest.tile),
        inquest.reasons.first(),
    );
    let safe = Page::new(
        &inquest.instead.advice,
        inquest.instead.target(),
        inquest.instead.reasons.first(),
    );
    let safe_title = if inquest.instead.action.is_some() {
        "What was safe"
    } else {
        "Nothing looked safe"
    };
    let findings = view! {
        <div class="sweeper-inquest" style=slab_images>
            {finding(&before, "Your last press", fatal)}
            {finding(&before, safe_title, safe)}
        </div>
    };
    Some(findings.into_any())
}

fn finding(view: &View, title: &'static str, page: Page) -> impl IntoView + use<> {
    let excerpt = page
        .spotlight
        .ringed
        .map(|centre| excerpt(view, centre, &page));
    view! {
        <section>
            {excerpt}
            <div>
                <h3>{title}</h3>
                <p>{page.reasoning}" "<strong>{page.advice}</strong></p>
            </div>
        </section>
    }
}

/// The tiles around `centre`, the same way up as the board behind the dialog.
fn excerpt(view: &View, centre: Tile, page: &Page) -> AnyView {
    let shape = view.sight.shape();
    let turned = matches!(document().query_selector(".sweeper.wide"), Ok(Some(_)));
    let span = |middle: u8, length: u8| {
        let first = middle
            .saturating_sub(EXCERPT / 2)
            .min(length.saturating_sub(EXCERPT));
        first..first + EXCERPT
    };
    let (columns, rows) = (
        span(centre.x(), shape.width),
        span(centre.y(), shape.height),
    );
    let tiles = shape
        .frame
        .filter(|tile| columns.contains(&tile.x()) && rows.contains(&tile.y()));
    let draw = |tile| {
        let (look, role) = (
            Look::new(view, tile, turned, false),
            page.spotlight.role(tile),
        );
        view! { <TileView tile stone=stonework(shape, tile) look role /> }
    };
    let style = grid_style(
        EXCERPT_TILE,
        EXCERPT.min(shape.width),
        EXCERPT.min(shape.height),
    );
    view! {
        <div class="sweeper-grid" class:turned=turned aria-hidden="true" style=style>
            {tiles.iter().map(draw).collect_view()}
        </div>
    }
    .into_any()
}
