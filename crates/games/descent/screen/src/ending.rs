//! Descent's part of the end screen: the path taken, what was carried beside the build, and a text to share.

use descent::{Badge, RelicClass, RelicView, View};
use leptos::prelude::*;
use ui::Copyable;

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
    let carried = view.relics.iter().filter(|relic| !is_in_build(relic));
    let carried = shelf("Also carried", carried.map(|relic| relic.badge).collect());
    let kits = view.kits.iter().map(|kit| {
        let pieces = kit.pieces.iter().map(|(piece, _)| *piece);
        shelf(kit.game.about().name, pieces.collect())
    });
    let struck = view.warden.iter().filter(|twist| twist.struck);
    let struck = shelf("Struck out", struck.map(|twist| twist.badge).collect());
    view! {
        <div class="descent-ending">
            {vista}
            <ul class="descent-path" aria-label="The path taken">{acts.collect_view()}</ul>
            {epilogue}
            <div class="descent-shelves">{kits.collect_view()}{carried}{struck}</div>
            <Copyable label="Tell it without spoilers" button="Copy" text=view.share.clone() />
        </div>
    }
    .into_any()
}

/// A row of pictures, if there are any.
fn shelf(label: &'static str, things: Vec<Badge>) -> Option<AnyView> {
    if things.is_empty() {
        return None;
    }
    let pictures = things.into_iter().map(|thing| {
        view! { <span role="img" title=thing.name aria-label=thing.name>{parts::portrait(thing.sprite)}</span> }
    });
    let row = view! { <span class="dim">{label}</span><p>{pictures.collect_view()}</p> };
    Some(row.into_any())
}
