//! A law as a small picture, alone or with its sentence.

use leptos::prelude::*;
use sweeper::{Cell, Kind, Picture, Rule};
use ui::Sprite;

use crate::look::Way;

/// `master` takes the place of the heartstone, which stands for it in the strangers' pictures.
pub fn picture(picture: &'static Picture, master: Option<Kind>) -> AnyView {
    let figure = move |kind: Kind| {
        let shown = master.filter(|_| kind.has_effect(&sweeper::Effect::Win));
        view! { <Sprite id=shown.unwrap_or(kind).sprite() /> }.into_any()
    };
    let cell = move |cell: &Cell| {
        let (class, inside) = match *cell {
            Cell::Slab => ("slab".to_owned(), None),
            Cell::Rock => ("rock".to_owned(), None),
            Cell::Lit => ("lit".to_owned(), None),
            Cell::Number(number) => (String::new(), Some(number.into_any())),
            Cell::Blot => ("blot".to_owned(), Some("?".into_any())),
            Cell::Slain(kind) => ("slain".to_owned(), Some(figure(kind))),
            Cell::Standing(kind, bearing) => {
                let way = bearing.and_then(Way::of).map_or("", Way::class);
                (format!("piece {way}"), Some(figure(kind)))
            }
        };
        view! { <span class=class>{inside}</span> }
    };
    view! {
        <span class="sweeper-picture" aria-hidden="true" style=format!("--columns:{}", picture.width)>
            {picture.cells.iter().map(cell).collect_view()}
        </span>
    }
    .into_any()
}

/// `members` are shown under the sentence, with their strengths.
pub fn law_card(rule: &'static Rule, members: &[(Kind, u8)]) -> AnyView {
    let member = |&(kind, count): &(Kind, u8)| {
        let label = format!("{count} of the {}, strength {}", kind.name, kind.strength);
        view! {
            <span class="sweeper-member" role="img" aria-label=label.clone() title=label>
                <Sprite id=kind.sprite() idle=true />
                <b>{kind.strength}</b>
                {(count > 1).then(|| format!("×{count}"))}
            </span>
        }
    };
    view! {
        <li class="sweeper-law">
            {picture(&rule.picture, None)}
            <div>
                <p>{rule.text.as_str()}</p>
                {members.iter().map(member).collect_view()}
            </div>
        </li>
    }
    .into_any()
}
