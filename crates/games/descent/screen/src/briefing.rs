//! All there is to know of a place: told at its door, and again in the journal.

use descent::{Briefing, NodeView};
use leptos::prelude::*;

use crate::parts;

/// The journal lists the relics itself, and so asks for none.
pub fn briefing(node: &NodeView, briefing: Option<&Briefing>, with_relics: bool) -> AnyView {
    let game = node.kind.game();
    let twist = node
        .twist
        .map(|twist| parts::entry(twist.badge.sprite, twist.badge.name, twist.effect));
    let reward = node
        .reward
        .zip(briefing.and_then(|briefing| briefing.reward.as_deref()))
        .map(|(badge, gives)| parts::entry(badge.sprite, "Reward", gives));
    let lesson = briefing.zip(game).map(|(briefing, game)| {
        let lines = briefing
            .lesson
            .iter()
            .map(|line| view! { <li>{*line}</li> });
        view! {
            <h3>{format!("How {game} is played")}</h3>
            <ul class="descent-lesson">{lines.collect_view()}</ul>
        }
    });
    let exchange = briefing.zip(game);
    let exchange =
        exchange.map(|(briefing, _)| parts::entry("ui.heart", "Health", briefing.exchange));
    let relics = briefing.filter(|briefing| with_relics && !briefing.relics.is_empty());
    let relics = relics.map(|briefing| {
        let relics = briefing.relics.iter();
        let relics = relics.map(|(badge, does)| parts::entry(badge.sprite, badge.name, does));
        view! { <h3>"Your relics there"</h3>{relics.collect_view()} }
    });
    view! {
        <div class="descent-lead">
            {parts::portrait(node.badge.sprite)}
            <p>{node.badge.text}{game.map(|_| parts::danger(node.danger))}</p>
        </div>
        {exchange}
        {twist}
        {reward}
        {lesson}
        {relics}
    }
    .into_any()
}
