//! What the hall's fixtures and lodgers open.

use engine::{OptionSpec, Options};
use leptos::prelude::*;
use routes::{Request, Route};
use scenery::hall::{Fixture, Purpose};
use ui::{Button, Dialog, ScreenEntry};

use super::walker::Opening;
use crate::app::use_app;
use crate::screens::find_screen;
use crate::session::lobby::lobby;
use crate::session::{launch, saved};
use crate::settings::KeyWarning;
use crate::widgets::{challenge_of, option_picker};

#[component]
pub fn Dialogs(opened: RwSignal<Option<Opening>>) -> impl IntoView {
    let on_close = UnsyncCallback::new(move |()| opened.set(None));
    let dialog = move |fixture: &'static Fixture| {
        let (class, content) = match &fixture.purpose {
            Purpose::Panel { game, id } => ("wide", game_panel(game, id).into_any()),
            Purpose::Difficulty => ("", difficulties().into_any()),
            _ => ("", farewell().into_any()),
        };
        view! { <Dialog title=fixture.name.as_str() class on_close>{content}</Dialog> }
    };
    let children = move |opening| {
        untrack(|| match opening {
            Opening::Fixture(fixture) => dialog(fixture).into_any(),
            Opening::Lodger(prisoner, line) => view! {
                <Dialog title=prisoner.name.as_str() icon=prisoner.sprite.as_str() on_close>
                    <p class="hub-speech">{format!("“{line}”")}</p>
                    {challenge_of(prisoner)}
                </Dialog>
            }
            .into_any(),
        })
    };
    let key = |opening: &Opening| match *opening {
        Opening::Fixture(fixture) => fixture.name.as_str(),
        Opening::Lodger(_, line) => line,
    };
    view! { <For each=move || opened.get() key children /> }
}

/// The options that the game's next run will have. Changing them saves them.
fn kept_options(screen: ScreenEntry) -> RwSignal<Options> {
    let app = use_app();
    let options = RwSignal::new(launch::chosen_options(app, screen));
    let keep = move |options: &Options, _: Option<&Options>, _: Option<()>| {
        saved::forget_unplayed(app, screen);
        launch::remember_options(app, screen, options.clone());
    };
    Effect::watch(move || options.get(), keep, false);
    options
}

fn game_panel(game: &str, id: &str) -> Option<AnyView> {
    let app = use_app();
    let screen = find_screen(app.screens, game).ok()?;
    let enter = move |_| app.go(&Route::play(screen.id(), Request::Any));
    (screen.hub_panel)(
        id,
        lobby(app, screen, kept_options(screen), Callback::new(enter)),
    )
}

fn difficulties() -> impl IntoView {
    let picker = |screen: &ScreenEntry| {
        let spec = screen.game.edition().option(OptionSpec::DIFFICULTY.key)?;
        option_picker(screen.game.about().name, spec, kept_options(*screen))
    };
    view! {
        <p class="dim">"For the next run of each game. A run in progress keeps its own."</p>
        {use_app().screens.iter().filter_map(picker).collect_view()}
    }
}

fn farewell() -> impl IntoView {
    let app = use_app();
    let saved =
        "Your profile and every run in progress are saved in this browser. You can close the page.";
    let state = move || match app.store.failure() {
        Some(cause) => format!("{cause} Export your profile before you go."),
        None => saved.to_owned(),
    };
    view! {
        <p>{state}</p>
        <div class="pairs">
            <Button icon="ui.share" label="Export a copy" on_press=move || app.store.export() />
            <Button icon="ui.gear" label="Settings" on_press=move || app.go(&Route::Settings) />
        </div>
        <KeyWarning />
        <Button class="primary" first=true icon="ui.up" label="Up to the title" on_press=move || app.go(&Route::Menu) />
    }
}
