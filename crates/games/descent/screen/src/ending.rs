//! Descent's part of the end screen: the path taken, what was carried beside the build, and a text to share.

use descent::{RelicClass, RelicView, View};
use leptos::prelude::*;
use ui::{Copyable, Sprite};

use crate::{chart, parts, room};

pub fn panel(view: &View) -> AnyView {
    let hero = view.hero.badge.sprite;
    let vista = view.ending.as_ref().map(|ending| {
        let (class, cast) = match ending.won {
            true => ("descent-vista won", ["descent.arch_cellars", hero]),
            false => ("descent-vista", ["descent.tomb", "crypt.warden_1"]),
        };
        let tiles = room::tiles(room::act_id(view));
        view! { <div class=class style=tiles>{cast.map(parts::portrait)}</div> }
    });
    let epilogue = view.ending.as_ref().map(|ending| {
        view! { <p class="descent-epilogue"><strong>{ending.title}</strong>{ending.text}</p> }
    });
    let reached = view.path.last().map_or(0, |step| step.act);
    let acts = view.acts[..=reached]
        .iter()
        .enumerate()
        .map(|(number, act)| {
            view! {
                <li data-act=act.badge.id>
                    <span>{room::act_title(number)}</span>
                    {chart::chart(act, hero, None)}
                </li>
            }
        });
    let is_in_build =
        |relic: &&RelicView| matches!(relic.class, RelicClass::Relic | RelicClass::Cursed);
    let carried = view.relics.iter().filter(|relic| !is_in_build(relic)).map(|relic| {
        view! { <span title=relic.badge.name><Sprite id=relic.badge.sprite label=relic.badge.name /></span> }
    });
    view! {
        <div class="descent-ending">
            {vista}
            <ul class="descent-path" aria-label="The path taken">{acts.collect_view()}</ul>
            {epilogue}
            <p class="descent-carried"><span class="dim">"Finds and creeds"</span>{carried.collect_view()}</p>
            <Copyable label="Tell it without spoilers" button="Copy" text=view.share.clone() />
        </div>
    }
    .into_any()
}
