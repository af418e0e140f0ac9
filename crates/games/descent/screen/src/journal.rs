//! The journal: the stage in hand, the relics, and the map of every act.

use descent::{RelicView, View};
use leptos::prelude::*;
use ui::{Dialog, Picker};

use crate::state::ScreenState;
use crate::{briefing, chart, input, parts, room};

const PAGES: [&str; 3] = ["Relics", "Map", "This stage"];

pub fn journal(state: ScreenState) -> AnyView {
    sound_web::effect("ui.open");
    state.table.hold();
    let view = state.table.peek();
    let close = UnsyncCallback::new(move |()| state.has_journal_open.set(false));
    let close_on_key = move || input::on_journal_key(move || close.run(()));
    let count = PAGES.len() - usize::from(view.scene.stage().is_none());
    let choices = PAGES[..count].iter().map(ToString::to_string).collect();
    let picked = RwSignal::new(0);
    let page = move || match (picked.get(), view.scene.stage()) {
        (0, _) => relics(&view),
        (1, _) | (_, None) => maps(&view),
        (_, Some(stage)) => briefing::briefing(&stage.node, Some(&stage.briefing), false),
    };
    view! {
        <Dialog title="Journal" icon="descent.journal" class="wide descent-journal" on_close=close>
            {close_on_key()}
            <Picker label="Page" choices picked on_pick=move |page| picked.set(page) />
            <div class="descent-pages" tabindex="0">{page}</div>
        </Dialog>
    }
    .into_any()
}

fn relics(view: &View) -> AnyView {
    let stage = view.scene.stage();
    let twist = stage.and_then(|stage| stage.node.twist);
    let twist = twist.map(|twist| parts::entry(twist.badge.sprite, twist.badge.name, twist.effect));
    let relics = view.relics.iter().rev();
    let relics = relics.map(|held| relic(held, stage.is_some()));
    view! {
        {twist}
        {view.relics.is_empty().then(|| view! { <p class="dim">"No relics yet. Stages and merchants have them."</p> })}
        <ul class="descent-held">{relics.collect_view()}</ul>
    }
    .into_any()
}

fn relic(relic: &RelicView, is_in_stage: bool) -> AnyView {
    let here = is_in_stage.then(|| match relic.here {
        "" => view! { <span class="dim">"Does nothing in this stage."</span> }.into_any(),
        here => view! { <span class="descent-here">"Here: "{here}</span> }.into_any(),
    });
    view! {
        <li class:dormant=!relic.active>
            {parts::portrait(relic.badge.sprite)}
            <div>
                <p><strong>{relic.badge.name}</strong>" "{parts::standing(relic)}</p>
                {here}
                {parts::effects(relic)}
            </div>
        </li>
    }
    .into_any()
}

fn maps(view: &View) -> AnyView {
    let note = chart::first_note(&view.acts[view.act]);
    let acts = view.acts.iter().enumerate().skip(view.act);
    let acts = acts.map(|(number, act)| {
        view! {
            <h3>{room::act_title(number)}": "{act.badge.name}</h3>
            {chart::chart(act, view.hero.badge.sprite, Some(note))}
        }
    });
    view! { {acts.collect_view()} {chart::caption(note)} }.into_any()
}
