//! The hub: a small hall that the hero walks, with a gate to each game. Everything in it is also a real
//! link or button, so a tap, the Tab key or a screen reader gets there without the walk.

mod blocks;
mod dialogs;
mod fixtures;
mod notices;
mod walker;

use grid::{Dir, Rect};
use leptos::html::Div;
use leptos::prelude::*;
use profile::Profile;
use routes::Route;
use scenery::hall::{Block, Hall};
use shell::prologue;
use story::Prisoner;
use ui::keys::Turn;
use ui::{Button, Sprite, dom, sprites};

use self::blocks::place;
use self::dialogs::Dialogs;
use self::walker::{Hero, Walker};
use crate::app::use_app;
use crate::browser;
use crate::settings::BackupOffer;
use crate::widgets::{self, MuteButton};

pub fn hub() -> AnyView {
    let app = use_app();
    if app.store.save_of(prologue::SLOT).is_some() {
        app.store.drop_save(prologue::SLOT);
    }
    let is_ending_due =
        |profile: &Profile| Prisoner::are_all_free(profile) && !profile.chronicle.has_seen_ending;
    if app.store.with(is_ending_due) {
        request_animation_frame(move || app.replace(&Route::Ending));
    }
    browser::set_title("");
    widgets::play_menu_music();
    widgets::enter_games_by_number();
    widgets::leave_on_cancel(Turn::InPlace, Route::Menu);

    let window = NodeRef::<Div>::new();
    let size = dom::size_of(window);
    let fit =
        Memo::new(move |_| (size.get().0 > 0.0).then(|| Hall::fit(size.get(), dom::whole_scale)));
    let opened = RwSignal::new(None);
    let style = move || {
        let image = |name| format!("--{name}:{};", sprites::css_url(&format!("hall.{name}")));
        format!(
            "--scale:{};{}",
            fit.get().map_or(1.0, |(_, scale)| scale),
            ["rug", "steps"].map(image).concat()
        )
    };
    view! {
        <main class="hub">
            {notices::daily_card()}
            <div node_ref=window class="hub-window" style=style>
                <For
                    each=move || fit.get().map(|(index, _)| index)
                    key=|index| *index
                    children=move |index| untrack(|| room(Walker::new(Hall::get(index), opened)))
                />
            </div>
            <div class="hub-foot">{notices::greeting()}<BackupOffer /></div>
            {notices::deeds()}
            <div class="hub-corner left">
                <Button bare=true icon="ui.menu" label="Plain menu (Esc)" on_press=move || app.go(&Route::Menu) />
            </div>
            <div class="hub-corner right"><MuteButton /></div>
            <Dialogs opened />
        </main>
    }
    .into_any()
}

fn room(walker: Walker) -> impl IntoView {
    let hall = walker.hall;
    let floor = NodeRef::<Div>::new();
    walker.follow_input(floor);
    let is_in_wall = |gate: &Block| hall.map.get(gate.area.min.step(Dir::North)) == Some(&'#');
    let is_wall = |letter: char| {
        let mut gates = hall.blocks.iter().filter(|block| block.is_gate());
        "#!".contains(letter) || gates.any(|gate| gate.letter == letter && is_in_wall(gate))
    };
    let surface = move |class: &'static str, test: &dyn Fn(char) -> bool| {
        let stretch = |area: Rect| {
            let is_foot = !hall
                .map
                .get(area.min.step(Dir::South))
                .is_some_and(|below| test(*below));
            view! {
                <div
                    class=format!("hub-block {class}")
                    class:to-west=area.min.x == 0
                    class:to-east=area.max.x + 1 == hall.map.width()
                    class:to-north=area.min.y == 0
                    class:foot=is_foot
                    style=place(area)
                ></div>
            }
        };
        hall.stretches(test).into_iter().map(stretch).collect_view()
    };
    view! {
        <div class="hub-hall" data-plan=hall.map.height() style=format!("--across:{};--down:{}", hall.map.width(), hall.map.height())>
            {surface("hub-rug", &|letter| "=@j".contains(letter))}
            {surface("hub-steps", &|letter| letter == '^')}
            {surface("hub-wall", &is_wall)}
            <div node_ref=floor class="hub-floor"></div>
            <h1 class="hub-logo"><Sprite id="ui.logo" label="Undercroft" /></h1>
            {hall.blocks.iter().map(|block| fixtures::draw(walker, *block)).collect_view()}
            {fixtures::lodgers(walker)}
            <Hero walker />
        </div>
    }
}
