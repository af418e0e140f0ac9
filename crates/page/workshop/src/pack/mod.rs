//! The draft as a whole: its name, what it changes, and the ways to try it and pass it on.

mod balance;
mod bench;
mod findings;
mod play;

use engine::text::with_article;
use leptos::prelude::*;
use ui::{Button, Workbench};

pub use self::findings::status;
pub use self::play::play;
use crate::forms::copy_dialog;
use crate::work::{Tab, Work};

pub fn overview(work: Work) -> AnyView {
    let is_copying = RwSignal::new(false);
    let begin = move |bench: &Workbench| {
        let table = work
            .draft
            .read_untracked()
            .position_of(bench.file)
            .unwrap_or(0);
        work.subject.set((table, 0));
        if bench.is_from_example {
            work.draft.write().take_example(table);
            work.tab.set(Tab::Tables);
        } else {
            is_copying.set(true);
        }
    };
    let starts = work.screen.workbenches.iter().map(|bench| {
        let label = format!("Make {}", with_article(bench.noun));
        view! { <Button class="primary" icon=bench.sprite label on_press=move || begin(bench) /> }
    });
    view! {
        <div class="workshop-page overview">
            <section class="bench frame" aria-label="The pack">
                <div class="bench-body">
                    <div class="pack-starts">
                        {starts.collect_view()}
                        <Button icon="ui.book" label="Change any table" on_press=move || work.tab.set(Tab::Tables) />
                        <Button icon="ui.hero" label="Paint a sprite" on_press=move || work.tab.set(Tab::Sprite) />
                    </div>
                    {findings::in_full(work)}
                    {balance::panel(work)}
                </div>
            </section>
            {bench::bench(work)}
        </div>
        {copy_dialog(work, is_copying)}
    }
    .into_any()
}
