//! Reading a Strudel program into the score on the bench.

use leptos::prelude::*;
use sound::Score;
use sound::strudel::{self, Remark};
use ui::{Button, Dialog};

/// `id` is that of the score that it replaces.
#[component]
pub fn FromStrudel(
    #[prop(into)] id: Signal<String>,
    #[prop(into)] on_import: UnsyncCallback<(Score,)>,
) -> impl IntoView {
    let (is_open, program) = (RwSignal::new(false), RwSignal::new(String::new()));
    let report = RwSignal::new(None::<Result<Vec<Remark>, String>>);
    let import = move || {
        let imported = strudel::import(&program.get_untracked(), &id.get_untracked());
        report.set(Some(match imported {
            Ok(imported) => {
                on_import.run((imported.score,));
                Ok(imported.remarks)
            }
            Err(refusal) => Err(refusal.to_string()),
        }));
    };
    let told = move || {
        let (class, lines) = match report.get()? {
            Ok(remarks) => {
                let heading = ["The score is on the bench.".to_owned()].into_iter();
                (
                    "dim",
                    heading
                        .chain(remarks.iter().map(Remark::to_string))
                        .collect::<Vec<_>>(),
                )
            }
            Err(cause) => ("bad", cause.lines().map(str::to_owned).collect()),
        };
        Some(
            lines
                .into_iter()
                .map(|line| view! { <p class=class>{line}</p> })
                .collect_view(),
        )
    };
    view! {
        <Button icon="ui.scroll" label="From Strudel" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title="From Strudel" icon="ui.sound" class="wide" on_close=UnsyncCallback::new(move |()| is_open.set(false))>
                <textarea
                    class="text-field bench-entry"
                    rows="10"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-label="Program"
                    placeholder="Paste a whole program. It is read, and never run."
                    bind:value=program
                ></textarea>
                <div role="status">{told}</div>
                <Button class="primary" icon="ui.down" label="Import" on_press=import />
            </Dialog>
        </Show>
    }
}
