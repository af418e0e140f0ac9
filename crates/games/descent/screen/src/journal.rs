//! The journal: the stage in hand, all that the hero has won, the Warden's twists and the map of every act.

use descent::controls::journal::{self, Page};
use descent::{RelicView, View};
use leptos::prelude::*;
use ui::{Dialog, Picker};

use crate::state::ScreenState;
use crate::{briefing, chart, input, kits, parts, relic, room, warden};

pub fn journal(state: ScreenState, first: Page) -> AnyView {
    sound_web::effect("ui.open");
    state.table.hold();
    let view = state.table.peek();
    let close = UnsyncCallback::new(move |()| state.journal.set(None));
    let close_on_key = move || input::on_journal_key(move || close.run(()));
    let pages = journal::pages(&view);
    let choices = pages.iter().map(|page| page.name().to_owned()).collect();
    let picked = RwSignal::new(pages.iter().position(|page| *page == first).unwrap_or(0));
    let page = move || match (pages[picked.get()], view.scene.stage()) {
        (Page::Relics, _) => relics(&view),
        (Page::Kits, _) => kits::page(&view),
        (Page::Warden, _) => warden::page(&view),
        (Page::Map, _) | (Page::Stage, None) => maps(&view),
        (Page::Stage, Some(stage)) => briefing::briefing(&stage.node, Some(&stage.briefing), false),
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
    let count = match (view.relic_count, view.most_relics) {
        (0, _) => Some("No relics yet. Stages and merchants have them.".to_owned()),
        (held, most) => {
            most.map(|most| format!("You hold {held} of the {most} relics that you can carry."))
        }
    };
    let relics = view.relics.iter().rev();
    let relics = relics.map(|held| entry(held, stage.is_some()));
    view! {
        {twist}
        {count.map(|count| view! { <p class="dim">{count}</p> })}
        <ul class="descent-held">{relics.collect_view()}</ul>
    }
    .into_any()
}

fn entry(held: &RelicView, is_in_stage: bool) -> AnyView {
    let here = match held.here {
        _ if !is_in_stage => None,
        _ if held.waiting => Some((
            "descent-here",
            "Ready: it waits for something to act on.".to_owned(),
        )),
        "" if held.active => None,
        "" => Some(("dim", "Does nothing in this stage.".to_owned())),
        here => Some(("descent-here", format!("Here: {here}"))),
    };
    let here = here.map(|(class, words)| view! { <span class=class>{words}</span> });
    view! {
        <li class:dormant=!held.active>
            {parts::portrait(held.badge.sprite)}
            <div>
                <p><strong>{held.badge.name}</strong>" "{relic::standing(held)}</p>
                {relic::effects(held)}
                {here}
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
