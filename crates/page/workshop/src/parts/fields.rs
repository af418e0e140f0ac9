use leptos::prelude::*;
use ui::Sprite;

use super::Reader;

/// One of many.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    choices: Vec<String>,
    #[prop(into)] picked: Signal<usize>,
    #[prop(into)] on_pick: UnsyncCallback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || picked.get() == index>{name}</option> }
    };
    let pick = move |event| on_pick.run((event_target_value(&event).parse().unwrap_or(0),));
    view! {
        <div class="bench-row">
            <span class="field-label" aria-hidden="true">{label.clone()}</span>
            <span class="bench-select">
                <select class="text-field" aria-label=label on:change=pick>
                    {choices.into_iter().enumerate().map(option).collect_view()}
                </select>
                <Sprite id="ui.down" scale=1.0 />
            </span>
        </div>
    }
}

/// What is being typed into a field. It is shown in place of the value until it is accepted and the field is left.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    text: RwSignal<Option<String>>,
    fault: RwSignal<Option<String>>,
}

impl Draft {
    pub fn offer(self, text: String, reader: Reader) {
        self.text.set(Some(text.clone()));
        self.fault.set(reader.run(text).err());
    }

    pub fn settle(self) {
        if self.fault.try_with_untracked(Option::is_none) == Some(true) {
            self.text.set(None);
        }
    }

    pub fn or(self, value: Signal<String>) -> String {
        self.text.get().unwrap_or_else(|| value.get())
    }

    pub fn is_faulty(self) -> bool {
        self.fault.with(Option::is_some)
    }

    pub fn fault(self) -> impl IntoView {
        view! { <p class="bench-fault bad" role="alert">{self.fault}</p> }
    }
}

/// Text that takes effect as it is typed. While it is faulty, the last good text stays in force.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    reader: Reader,
) -> impl IntoView {
    let draft = Draft::default();
    view! {
        <div class="bench-text">
            <span class="field-label" aria-hidden="true">{label.clone()}</span>
            <textarea
                class="text-field"
                rows=move || draft.or(value).split('\n').count()
                spellcheck="false"
                autocapitalize="off"
                aria-label=label
                aria-invalid=move || draft.is_faulty().to_string()
                prop:value=move || draft.or(value)
                on:input=move |event| draft.offer(event_target_value(&event), reader)
                on:blur=move |_| draft.settle()
            ></textarea>
            {draft.fault()}
        </div>
    }
}
