//! The strip of what acts by itself, which opens the journal.

use descent::controls::journal::Page;
use descent::{Badge, RelicClass, RelicView, View};
use leptos::prelude::*;
use ui::Sprite;

use crate::parts;
use crate::state::ScreenState;

/// One picture in the strip.
#[derive(Clone, PartialEq)]
struct Token {
    badge: Badge,
    does: &'static str,
    class: &'static str,
    /// How far it is towards its next firing, and how far that is.
    count: Option<(u32, u32)>,
}

pub fn journal_button(state: ScreenState) -> AnyView {
    let tokens = state.table.select(tokens);
    let count = state.table.select(|view| view.relic_count);
    let badge = move || (count.get() > 0).then(|| view! { <b aria-hidden="true">{count}</b> });
    view! {
        <button
            type="button"
            class="descent-relics"
            title="Journal (J)"
            aria-label=move || format!("Journal. Relics: {}", count.get())
            on:mousedown=ui::focus::keep_focus
            on:click=move |_| state.open_journal(Page::Relics)
        >
            <span node_ref=state.relics class="descent-tokens" data-clips>
                {move || tokens.get().into_iter().map(picture).collect_view()}
            </span>
            <span class="descent-book"><Sprite id="descent.journal" />{badge}</span>
        </button>
    }
    .into_any()
}

fn picture(token: Token) -> AnyView {
    let Badge {
        id, name, sprite, ..
    } = token.badge;
    let progress = token.count.map(|(count, needed)| {
        view! { <i style=format!("--count:{count};--needed:{needed}")></i> }
    });
    view! {
        <span class=token.class data-relic=id title=format!("{name}: {}", token.does)>
            {parts::portrait(sprite)}
            {progress}
        </span>
    }
    .into_any()
}

/// What matters most comes first, as a phone shows only a few. Where relics are limited, they keep their places.
fn tokens(view: &View) -> Vec<Token> {
    let mut relics: Vec<&RelicView> = view.relics.iter().filter(|relic| !relic.by_hand).collect();
    if view.most_relics.is_some() {
        relics.sort_by_key(|relic| !matches!(relic.class, RelicClass::Relic | RelicClass::Cursed));
        return relics
            .into_iter()
            .map(of_relic)
            .chain(perils(view))
            .collect();
    }
    relics.reverse();
    relics.sort_by_key(|relic| !relic.active);
    let relics = relics.into_iter().map(of_relic);
    perils(view).into_iter().chain(relics).collect()
}

/// The stage's foe and twists.
fn perils(view: &View) -> Vec<Token> {
    let Some(stage) = view.scene.stage() else {
        return Vec::new();
    };
    let node = &stage.node;
    // A boss who brings twists is shown by them.
    let is_plain_boss = parts::is_boss(node.kind) && view.warden.is_empty();
    let boss = is_plain_boss.then_some((node.badge, node.badge.text));
    let twist = node.twist.map(|twist| (twist.badge, twist.effect));
    let wardens = stage.briefing.twists.iter().copied();
    let perils = boss.into_iter().chain(twist).chain(wardens);
    let token = |(badge, does)| Token {
        badge,
        does,
        class: "twist",
        count: None,
    };
    perils.map(token).collect()
}

fn of_relic(relic: &RelicView) -> Token {
    let words = [relic.rule, relic.here, relic.always];
    let fallback = match relic.active {
        true => relic.badge.text,
        false => "Does nothing in this stage.",
    };
    let class = match (relic.waiting, relic.active) {
        (true, _) => "primed",
        (false, true) => "",
        (false, false) => "dormant",
    };
    Token {
        badge: relic.badge,
        does: words
            .into_iter()
            .find(|words| !words.is_empty())
            .unwrap_or(fallback),
        class,
        count: relic.count,
    }
}
