//! Trying the draft at once.

use engine::Seed;
use leptos::prelude::*;
use shell_web::parts::{entropy, practice};
use ui::{Button, ScreenEntry};

use super::findings;
use crate::parts::keyed;
use crate::work::Work;

pub fn play(work: Work) -> AnyView {
    let seed = RwSignal::new(Seed::short(entropy()).0);
    let game = move || packs::game_of(&[work.screen.game], &work.sound_pack()?).ok();
    let room = move |(is_sound, seed): (bool, u64)| match game().filter(|_| is_sound) {
        Some(game) => practice(
            ScreenEntry {
                game,
                ..work.screen
            },
            Seed(seed),
        ),
        None => view! { <div class="bench-body">{findings::in_full(work)}</div> }.into_any(),
    };
    sound_web::music(Some(work.screen.music));
    on_cleanup(|| sound_web::music(None));
    view! {
        <section class="workshop-trial" aria-label="Your pack in play">
            {keyed(move || (work.sound_pack().is_some(), seed.get()), room)}
            <div class="bench-row">
                <p class="dim">{move || format!("Seed {}. Nothing is saved.", Seed(seed.get()).code())}</p>
                <Button icon="ui.dice" label="Another run" on_press=move || seed.set(Seed::short(entropy()).0) />
            </div>
        </section>
    }
    .into_any()
}
