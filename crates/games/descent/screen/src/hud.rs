//! What is in view through the whole journey: the hero, health, gold and relics.

use descent::controls::result::Panel;
use descent::{Action, Badge, View};
use leptos::prelude::*;
use ui::{Button, Counter, Meter, Sprite};

use crate::parts;
use crate::state::ScreenState;

/// One picture in the strip of relics.
#[derive(Clone, PartialEq)]
struct Token {
    badge: Badge,
    does: &'static str,
    class: &'static str,
}

pub fn hud(state: ScreenState) -> AnyView {
    let table = state.table;
    let own = table.select(|view| (view.hero.health, view.hero.max_health));
    let health = Memo::new(move |_| {
        let in_stage = state.stage_health.get();
        let in_stage = in_stage.filter(|_| state.result_panel.get() == Panel::NotYet);
        let (health, most) = own.get();
        in_stage.unwrap_or((health.cast_signed(), most.cast_signed()))
    });
    let (value, most) = (
        Signal::derive(move || health.get().0),
        Signal::derive(move || health.get().1),
    );
    let outside = move || {
        let (own, own_most) = own.get();
        (own_most.cast_signed() != most.get()).then(|| format!("{own}/{own_most} outside"))
    };
    let (gold, haul) = (
        table.select(|view| view.hero.gold.cast_signed()),
        table.select(haul),
    );
    let whereabouts = table.select(|view| format!("Stage {} of {}", view.stage, view.stages));
    let hero = table.peek().hero.badge;
    let onward = move || {
        let press = move || state.act(Action::Onward);
        view! { <Button class="primary descent-onward" silent=true label="Onward" key="Enter" on_press=press /> }
    };
    let is_waiting = move || state.result_panel.get() == Panel::Aside && !table.ended().get();
    view! {
        <div class="descent-hud" class:failing=move || value.get() * 4 <= most.get()>
            <span class="descent-who">
                <Sprite id=hero.sprite idle=true label=hero.name />
                <span><strong>{hero.name}</strong><span class="dim">{whereabouts}</span></span>
            </span>
            <span node_ref=state.heart class="descent-health">
                <Meter label="Health" icon="ui.heart" value most />
                <small title="Your health, were you to leave this stage now">{outside}</small>
            </span>
            <span class="descent-purse">
                <Counter label="Gold" icon="ui.coin" value=gold node_ref=state.purse />
                <small title="Gold to carry out of this stage">{haul}</small>
            </span>
            {relics(state)}
            {move || is_waiting().then(onward)}
        </div>
    }
    .into_any()
}

fn haul(view: &View) -> Option<String> {
    let gold = view.scene.stage()?.haul?;
    (gold > 0).then(|| format!("+{gold}"))
}

fn relics(state: ScreenState) -> AnyView {
    let tokens = state.table.select(tokens);
    let count = state.table.select(|view| view.relic_count);
    let badge = move || (count.get() > 0).then(|| view! { <b aria-hidden="true">{count}</b> });
    let picture = |Token { badge, does, class }| {
        view! { <span class=class title=format!("{}: {does}", badge.name)>{parts::portrait(badge.sprite)}</span> }
    };
    view! {
        <button
            type="button"
            class="descent-relics"
            title="Journal (J)"
            aria-label=move || format!("Journal. Relics: {}", count.get())
            on:mousedown=ui::focus::keep_focus
            on:click=move |_| state.has_journal_open.set(true)
        >
            <span node_ref=state.relics class="descent-tokens">
                {move || tokens.get().into_iter().map(picture).collect_view()}
            </span>
            <span class="descent-book"><Sprite id="descent.journal" />{badge}</span>
        </button>
    }
    .into_any()
}

/// What matters most comes first, as a phone shows only a few: the foe or twist, then what acts here, newest first.
fn tokens(view: &View) -> Vec<Token> {
    let stage = view.scene.stage();
    let twist = stage.and_then(|stage| stage.node.twist).map(|twist| Token {
        badge: twist.badge,
        does: twist.effect,
        class: "twist",
    });
    let boss = stage.filter(|stage| parts::is_boss(stage.node.kind));
    let boss = boss.map(|stage| Token {
        badge: stage.node.badge,
        does: stage.node.badge.text,
        class: "twist",
    });
    let relics = [true, false].into_iter().flat_map(|is_active| {
        let relics = view.relics.iter().rev();
        relics.filter(move |relic| relic.active == is_active)
    });
    let relics = relics.map(|relic| Token {
        badge: relic.badge,
        does: match (relic.active, relic.here, relic.always) {
            (false, _, "") => "Does nothing in this stage.",
            (_, "", "") => relic.badge.text,
            (_, "", always) => always,
            (_, here, _) => here,
        },
        class: if relic.active { "" } else { "dormant" },
    });
    boss.into_iter().chain(twist).chain(relics).collect()
}
