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
    let terms = briefing.map(terms);
    let leaves = briefing.and_then(|briefing| briefing.leaves);
    let leaves = leaves.map(|mark| {
        let name = format!("May leave: {}", mark.name);
        parts::entry(mark.sprite, &name, mark.text)
    });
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
        {twist}
        {terms}
        {exchange}
        {reward}
        {leaves}
        {lesson}
        {relics}
    }
    .into_any()
}

/// What the journey so far brings to this stage.
fn terms(briefing: &Briefing) -> Vec<AnyView> {
    let leak = briefing
        .leak
        .iter()
        .map(|(mark, does)| (mark, does.as_str()));
    let twists = briefing.twists.iter().map(|(twist, does)| (twist, *does));
    let terms = leak.chain(twists);
    let mut terms: Vec<AnyView> = terms
        .map(|(badge, does)| parts::entry(badge.sprite, badge.name, does))
        .collect();
    let picks = match briefing.picks {
        0 => None,
        1 => Some("You choose one of this game's rewards before play.".to_owned()),
        picks => Some(format!(
            "You choose {picks} of this game's rewards before play."
        )),
    };
    terms.extend(picks.map(|picks| parts::entry("ui.chest", "Head start", &picks)));
    terms
}
