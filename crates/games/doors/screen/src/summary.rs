//! The hero as a run left them, and how lucky they were.

use doors::{Attribute, CERTAIN, Ending, Gamble, Item, Verdict, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::Sprite;

use crate::parts::Framed;

/// For the end screen, which lists the class and the build itself.
pub fn reckoning(view: &View) -> impl IntoView + use<> {
    let attribute = |attribute: Attribute| {
        let line = format!("{} {}", attribute.name(), view.hero.attribute(attribute));
        view! { <li><Sprite id=attribute.sprite() /> {line}</li> }
    };
    let attributes = Attribute::ALL.map(attribute);
    let epilogue = view.ending.and_then(Ending::epilogue);
    let luck = (!view.gambles().is_empty()).then(|| luck(view));
    view! {
        <div class="doors-summary">
            {epilogue.map(|line| view! { <p class="dim">{line}</p> })}
            {luck}
            <ul>{attributes}</ul>
        </div>
    }
}

/// That, and all that the hero had.
pub fn epitaph(view: &View) -> impl IntoView + use<> {
    let hero = &view.hero;
    let item = |(item, count): (Handle<Item>, u32)| {
        view! {
            <span role="img" aria-label=item.name.clone() title=item.name.clone()><Framed item count /></span>
        }
    };
    let worn = hero.outfit().map(|worn| (worn, 1));
    let things = worn
        .chain(hero.inventory.stacks().iter().copied())
        .map(item)
        .collect_view();
    let (sprite, title) = (
        hero.class.sprite(),
        format!("{}, level {}", hero.class.name, hero.level),
    );
    let reckoning = reckoning(view);
    view! {
        <div class="doors-epitaph doors-summary frame" tabindex="0" role="group" aria-label="The hero at the end">
            <h2><Sprite id=sprite /> {title}</h2>
            {reckoning}
            <div class="doors-grid">{things}</div>
        </div>
    }
}

/// A bar for each fight, as tall as its odds.
fn luck(view: &View) -> impl IntoView + use<> {
    let bar = |gamble: &Gamble| {
        let (foe, percent) = (&gamble.monster.name, gamble.chance * 100 / CERTAIN);
        let outcome = match gamble.verdict {
            Verdict::Won => "won",
            Verdict::Lost => "lost",
            _ => "fled",
        };
        let title = format!("{foe}, {percent}%: {outcome}");
        view! { <i class=outcome style=format!("--share:{percent}%") title=title></i> }
    };
    let bars = view.gambles().iter().map(bar).collect_view();
    let luck = view.luck();
    view! {
        <div class="doors-luck">
            <p><strong>{luck.verdict()}</strong> " " {luck.to_string()}</p>
            <div class="doors-bars well" role="img" aria-label="The odds of each fight, and how it came out">{bars}</div>
            <p class="doors-legend dim"><i class="won"></i> "Won" <i class="lost"></i> "Lost" <i class="fled"></i> "Fled"</p>
        </div>
    }
}
