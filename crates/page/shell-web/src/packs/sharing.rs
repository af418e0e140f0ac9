//! Passing a pack on.

use engine::Pack;
use leptos::prelude::*;
use routes::{Route, links};
use ui::{Button, Copyable, dom};

use crate::browser;

pub fn download(name: &str, code: &str) {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() {
        "undercroft".to_owned()
    } else {
        words.join("-")
    };
    browser::download(
        &format!("{}.pack", stem.to_lowercase()),
        &format!("{code}\n"),
    );
}

/// Its link, if it is small enough for one, and its file.
pub fn share_fields(pack: &Pack) -> AnyView {
    let code = match pack.to_code() {
        Ok(code) => code,
        Err(error) => {
            return view! { <p class="bad" role="alert">{error.to_string()}</p> }.into_any();
        }
    };
    let text = dom::share_link(&Route::pack(&code));
    let advice = match (code.len() <= links::LONGEST_PACK, text.starts_with('#')) {
        (true, false) => "The whole pack is in the link, so no server keeps it.",
        (true, true) => "Your friend pastes this under Menu, Packs, in their own copy.",
        (false, _) => {
            "It is too large for a link. Send its file: your friend drops it on the page."
        }
    };
    let link = (code.len() <= links::LONGEST_PACK)
        .then(|| view! { <Copyable label="Link to this pack" button="Copy link" text /> });
    let name = pack.manifest().name.clone();
    view! {
        {link}
        <p class="dim">{advice}</p>
        <Button icon="ui.scroll" label="Save the pack as a file" on_press=move || download(&name, &code) />
    }
    .into_any()
}
