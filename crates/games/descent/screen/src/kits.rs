//! The journal's page of what is kept in each game.

use descent::{KitView, View};
use leptos::prelude::*;

use crate::parts;

/// The game in play comes first.
pub fn page(view: &View) -> AnyView {
    let playing = view.scene.stage().map(|stage| stage.kind);
    let mut kits: Vec<&KitView> = view.kits.iter().collect();
    kits.sort_by_key(|kit| Some(kit.game) != playing);
    view! {
        <p class="dim">"What you won in a game is there at its next stage."</p>
        {kits.into_iter().map(kit).collect_view()}
    }
    .into_any()
}

fn kit(kit: &KitView) -> AnyView {
    let pieces = kit.pieces.iter().map(|(piece, count)| {
        let name = match count {
            1 => piece.name.to_owned(),
            count => format!("{} ×{count}", piece.name),
        };
        parts::entry(piece.sprite, &name, piece.text)
    });
    view! { <h3>{kit.game.about().name}</h3><div class="descent-kit">{pieces.collect_view()}</div> }
        .into_any()
}
