//! The twelve prisoners, and the ending that follows the last.

use leptos::prelude::*;
use routes::{Request, Route};
use story::Prisoner;
use ui::{Button, Meter, Sprite, guard, keys};

use crate::app::use_app;
use crate::widgets::{Scene, Sheet, challenge_of, dead_end, deed_of, tableau};

pub fn prisoners() -> AnyView {
    let app = use_app();
    let freed = app.store.with(|profile| Prisoner::freed(profile).count());
    let all = Prisoner::all();
    let ending = (freed == all.len()).then(|| {
        view! { <Button icon="ui.key" label="The thirteenth cell" on_press=move || app.go(&Route::Ending) /> }
    });
    view! {
        <Sheet title="Prisoners" icon="ui.lock" class="wide">
            <Meter label="Freed" icon="ui.key" colour="rust" value=freed as i32 most=all.len() as i32 />
            {ending}
            <ul class="prisoners" aria-label="Prisoners">{all.iter().filter_map(cell).collect_view()}</ul>
        </Sheet>
    }
    .into_any()
}

fn cell(prisoner: &'static Prisoner) -> Option<AnyView> {
    let app = use_app();
    let (about, deed) = deed_of(prisoner)?;
    let is_free = app.store.with(|profile| prisoner.is_free(profile));
    let play = move || app.go(&Route::play(about.id, Request::Any));
    let rest = match is_free {
        true => challenge_of(prisoner)?,
        false => view! {
            <p class="dim">{prisoner.held.as_str()}</p>
            <p>{deed.text}</p>
            <p class="dim">"Once free, offers a challenge."</p>
            <Button icon=about.emblem label=format!("Play {}", about.name) on_press=play />
        }
        .into_any(),
    };
    let cell = view! {
        <li class="prisoner" class:held=!is_free>
            <span class="prisoner-cell well"><Sprite id=prisoner.sprite.as_str() idle=true /></span>
            <strong>{prisoner.name.as_str()}<span class="spoken">{if is_free { ", free" } else { ", held" }}</span></strong>
            {rest}
        </li>
    };
    Some(cell.into_any())
}

pub fn ending() -> AnyView {
    let app = use_app();
    if !app.store.with(Prisoner::are_all_free) {
        return dead_end(
            "Not yet",
            "this cell opens when all twelve prisoners are free",
        );
    }
    app.store
        .update(|profile| profile.chronicle.has_seen_ending = true);
    let scenes = story::Scene::ending();
    let shown = RwSignal::new(0);
    guard::watch(move || shown.get());
    let go_on = move || match shown.get_untracked() + 1 {
        next if next < scenes.len() => shown.set(next),
        _ => app.replace(&Route::Hub),
    };
    keys::on_press(move |press| {
        if press.confirms() && !press.repeat {
            go_on();
        }
        press.confirms()
    });
    view! {
        <Scene title="The thirteenth cell" class="ending">
            <h1>"The thirteenth cell"</h1>
            <div class="frame" aria-live="polite">{move || tableau(&scenes[shown.get()])}</div>
            <Button class="primary" icon="ui.play" label="Go on" key="Enter" on_press=go_on />
        </Scene>
    }
    .into_any()
}
