//! The figure of an event's puzzle, on the room's wall.

use descent::PuzzleView;
use descent::controls::puzzle::{self, Piece};
use leptos::prelude::*;
use ui::Sprite;

pub fn figure(asked: &PuzzleView) -> Option<AnyView> {
    let columns = asked.figure.iter().map(Vec::len).max()?;
    let gate = puzzle::gate(asked).map(|column| {
        view! { <span class="descent-gate" style=format!("--column:{column}")><Sprite id="temple.arrow_north" /></span> }
    });
    let figure = view! {
        <div
            class="descent-puzzle"
            role="img"
            aria-label=puzzle::spoken(asked)
            style=format!("--columns:{columns};--rows:{}", asked.figure.len())
        >
            {puzzle::pieces(asked).into_iter().map(piece).collect_view()}
            {gate}
        </div>
    };
    Some(figure.into_any())
}

fn piece(piece: Piece) -> AnyView {
    let (row, column) = (piece.row + 1, piece.column + 1);
    let place = format!(
        "grid-area:{row}/{column}/span {}/span {}",
        piece.height, piece.width
    );
    view! {
        <span style=place>
            {piece.sprite.map(|id| view! { <Sprite id /> })}
            {piece.label.map(|label| view! { <b>{label}</b> })}
        </span>
    }
    .into_any()
}
