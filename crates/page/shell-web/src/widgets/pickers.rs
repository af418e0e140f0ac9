//! Rows of buttons that choose an option, an edition or a variant.

use engine::{AnyGame, EditionSpec, OptionSpec, Options, Rules};
use leptos::prelude::*;
use shell::{choices, editions};
use ui::Picker;
use ui::text::capitalised;

/// More choices than this go in a drop-down list.
const MOST_BUTTONS: usize = 4;

pub fn option_picker(
    label: &'static str,
    spec: &'static OptionSpec,
    options: RwSignal<Options>,
) -> Option<impl IntoView> {
    let values = spec.kind.choices();
    if values.is_empty() {
        return None;
    }
    // With text of the player's own, no button is on.
    let picked =
        Signal::derive(move || choices::picked(spec, &options.read()).unwrap_or(values.len()));
    let choices = values.iter().map(|value| capitalised(value)).collect();
    let on_pick = move |index: usize| options.write().set(spec.key, values[index]);
    Some(view! { <Picker label choices picked on_pick /> })
}

/// `None` for a game that has one edition.
pub fn edition_picker(
    game: &dyn AnyGame,
    picked: Signal<Rules>,
    on_pick: impl Fn(Rules) + 'static,
) -> Option<AnyView> {
    let editions = game.editions();
    let numbers = editions.iter().map(|edition| edition.rules()).collect();
    picker("Edition", numbers, editions::label, picked, on_pick)
}

/// `None` unless there is more than one of the edition's `variants` to choose from.
pub fn variant_picker(
    edition: &'static EditionSpec,
    variants: Vec<Option<&'static str>>,
    picked: Signal<Option<&'static str>>,
    on_pick: impl Fn(Option<&'static str>) + 'static,
) -> Option<AnyView> {
    let label = edition.variant_options().next()?.label;
    let name = |variant| editions::variant_label(edition, variant);
    picker(label, variants, name, picked, on_pick)
}

fn picker<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    values: Vec<T>,
    name: impl Fn(T) -> String,
    picked: Signal<T>,
    on_pick: impl Fn(T) + 'static,
) -> Option<AnyView> {
    if values.len() < 2 {
        return None;
    }
    let choices = values.iter().copied().map(name).collect();
    let listed = values.clone();
    let picked = Signal::derive(move || {
        let position = listed.iter().position(|value| *value == picked.get());
        position.unwrap_or(0)
    });
    let is_long = values.len() > MOST_BUTTONS;
    let on_pick = move |index: usize| on_pick(values[index]);
    Some(match is_long {
        true => drop_down(label, choices, picked, on_pick),
        false => view! { <Picker label choices picked on_pick /> }.into_any(),
    })
}

fn drop_down(
    label: &'static str,
    choices: Vec<String>,
    picked: Signal<usize>,
    on_pick: impl Fn(usize) + 'static,
) -> AnyView {
    let option = |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || picked.get() == index>{name}</option> }
    };
    let change = move |event| on_pick(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <label class="field">
            <span class="field-label">{label}</span>
            <select class="text-field" aria-label=label on:change=change>{choices.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}
