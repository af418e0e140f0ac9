//! The hero as a run left them.

use doors::{Attribute, Ending, Hero, Item};
use engine::content::Handle;
use leptos::prelude::*;
use ui::Sprite;

use crate::parts::Framed;

#[component]
pub fn Summary(hero: Hero, ending: Option<Ending>) -> impl IntoView {
    let attribute = |attribute: Attribute| {
        view! {
            <li><Sprite id=attribute.sprite() /> {format!("{} {}", attribute.name(), hero.attribute(attribute))}</li>
        }
    };
    let item = |(item, count): (Handle<Item>, u32)| {
        view! {
            <span role="img" aria-label=item.name.clone() title=item.name.clone()><Framed item count /></span>
        }
    };
    let things = hero
        .outfit()
        .map(|worn| (worn, 1))
        .chain(hero.inventory.stacks().iter().copied());
    view! {
        <div class="doors-summary">
            {ending.and_then(Ending::epilogue).map(|line| view! { <p class="dim">{line}</p> })}
            <h3><Sprite id=hero.class.sprite() /> {format!("{}, level {}", hero.class.name, hero.level)}</h3>
            <ul>{Attribute::ALL.map(attribute)}</ul>
            <div class="doors-grid">{things.map(item).collect_view()}</div>
        </div>
    }
}
