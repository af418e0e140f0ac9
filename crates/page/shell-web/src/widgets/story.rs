//! The story's parts of pages: a scene, the Warden's line, and a prisoner's deed and challenge.

use engine::{About, Achievement, CodexEntry};
use leptos::prelude::*;
use routes::{Request, Route};
use story::Prisoner;
use ui::{Button, Sprite, sprites};

use crate::app::use_app;
use crate::screens::find_screen;

/// It plays by itself, and holds nothing up.
pub fn tableau(scene: &'static story::Scene) -> AnyView {
    let cast = scene.cast.iter();
    let cast = cast.map(|id| view! { <Sprite id=id.as_str() idle=true /> });
    let lines = scene.lines.iter().enumerate();
    let lines = lines
        .map(|(order, line)| view! { <p style=format!("--order:{order}")>{line.as_str()}</p> });
    view! {
        <figure class="tableau">
            <div style=format!("--wall:{}", sprites::css_url(&scene.wall))>{cast.collect_view()}</div>
            <figcaption>{lines.collect_view()}</figcaption>
        </figure>
    }
    .into_any()
}

pub fn warden_says(line: String) -> AnyView {
    view! { <p class="warden-says"><strong>"The Warden"</strong>" "{line}</p> }.into_any()
}

/// `None` in a page that lacks the prisoner's game.
pub fn deed_of(prisoner: &Prisoner) -> Option<(&'static About, &'static Achievement)> {
    let about = find_screen(use_app().screens, &prisoner.game)
        .ok()?
        .game
        .about();
    let mut achievements = about.achievements.iter();
    Some((about, achievements.find(|it| it.id == prisoner.deed)?))
}

/// What a freed prisoner offers, and the way into it.
pub fn challenge_of(prisoner: &'static Prisoner) -> Option<AnyView> {
    let app = use_app();
    let game = find_screen(app.screens, &prisoner.game).ok()?.game;
    let challenge = CodexEntry::in_force(game.codex(), &prisoner.options()).pop()?;
    let request = Request::Custom {
        seed: None,
        options: prisoner.options(),
        rules: Some(game.rules()),
    };
    let route = Route::play(game.about().id, request);
    let is_won = app.store.with(|profile| prisoner.is_challenge_won(profile));
    let heading = format!("{}: {}", game.about().name, challenge.name);
    let view = view! {
        <p class="good">{heading}" "{is_won.then(|| view! { <Sprite id="ui.check" scale=1.0 label="won" /> })}</p>
        <p>{challenge.text}</p>
        <Button class="primary" first=true icon="ui.play" label=format!("Play {}", challenge.name)
            on_press=move || app.go(&route) />
    };
    Some(view.into_any())
}
