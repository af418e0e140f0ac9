//! A halt between stages: a camp, a merchant, the vases, an event or a choice of spoils.

use descent::controls::halt::first_choice;
use descent::{Action, ChoiceView, HaltKind, HaltView, Scene, View};
use leptos::prelude::*;
use ui::{Button, KeyCap, Sprite, guard};

use crate::state::ScreenState;
use crate::{input, parts, puzzle, relic, room};

pub fn halt(state: ScreenState, view: &View, first: &HaltView) -> AnyView {
    let table = state.table;
    let (site, steps, opening) = (first.badge.id, view.path.len(), first.clone());
    // The scene outlives its halt by a moment, and keeps what it last showed.
    let halt = Memo::new(move |before: Option<&HaltView>| match &table.view().scene {
        Scene::Halt(halt) if halt.badge.id == site => halt.clone(),
        _ => before.unwrap_or(&opening).clone(),
    });
    input::bind_halt(state, halt);
    guard::watch(move || halt.get());
    Effect::new(move || {
        halt.track();
        input::focus_first(state);
    });

    let act = room::act_id(view);
    let above = format!(
        "{}: {}",
        room::act_title(view.act),
        view.acts[view.act].badge.name
    );
    let (kind, beside) = setting(first.kind);
    let beside = beside
        .iter()
        .map(|id| view! { <Sprite id=*id idle=true /> });
    let offer = move || {
        halt.with(|halt| {
            let choices = halt.choices.iter().enumerate();
            let choices =
                choices.map(|(index, offered)| choice(state, halt, index, offered));
            let question = halt.puzzle.as_ref();
            // Every answer has the same stakes, so they are told once.
            let stakes = question.and(halt.choices.first()).map(|answer| answer.text.clone());
            view! {
                <p class="descent-tale">{halt.badge.text}</p>
                {question.map(|asked| view! { <p class="descent-tale descent-question">{asked.question}</p> })}
                {parts::lines(&halt.lines)}
                <div class="descent-choices" class:answers=stakes.is_some()>{choices.collect_view()}</div>
                {stakes.map(|stakes| view! { <p class="descent-stakes">{stakes}</p> })}
            }
        })
    };
    view! {
        <div class="descent-halt" data-halt=kind data-steps=steps>
            <div class="descent-room">
                {room::sign(act, above, first.badge.name, "")}
                <div class="descent-way"><Sprite id=format!("descent.arch_{act}") /></div>
                <div class="descent-ground">
                    {room::prop(act, false)}
                    <span class="descent-figure"><Sprite id=view.hero.badge.sprite idle=true /></span>
                    <span class="descent-subject">
                        <Sprite id=first.badge.sprite idle=true />
                        {beside.collect_view()}
                    </span>
                    {room::prop(act, true)}
                </div>
                {first.puzzle.as_ref().and_then(puzzle::figure)}
                {room::air()}
            </div>
            <div class="descent-offer">
                <div class="descent-pages">{offer}</div>
                {move || halt.with(|halt| onward(state, halt))}
            </div>
        </div>
    }
    .into_any()
}

/// The halt's name in the style sheet, and what stands beside its subject.
fn setting(kind: HaltKind) -> (&'static str, &'static [&'static str]) {
    match kind {
        HaltKind::Camp => ("camp", &["descent.tent"]),
        HaltKind::Merchant => ("merchant", &["descent.stall"]),
        HaltKind::Vases => ("vases", &["temple.vase_glazed", "temple.vase_clay"]),
        HaltKind::Event => ("event", &[]),
        HaltKind::Spoils => ("spoils", &[]),
        HaltKind::Overload => ("overload", &[]),
        HaltKind::Writ => ("writ", &[]),
    }
}

fn onward(state: ScreenState, halt: &HaltView) -> Option<AnyView> {
    let class = if halt.choices.is_empty() {
        "primary"
    } else {
        ""
    };
    let (label, press) = (halt.onward?, move || state.act(Action::Onward));
    let first = first_choice(halt).is_none();
    Some(
        view! { <Button class first silent=true icon="ui.down" label on_press=press /> }.into_any(),
    )
}

fn choice(state: ScreenState, halt: &HaltView, index: usize, choice: &ChoiceView) -> AnyView {
    let is_first = first_choice(halt) == Some(index);
    // Everywhere else, to choose a thing is to take it.
    let loss = match halt.kind {
        HaltKind::Overload => Some("Leave"),
        HaltKind::Writ => Some("Strike out"),
        _ => None,
    };
    let price = (choice.price > 0).then(|| {
        view! { <span class="descent-price">{choice.price}<Sprite id="ui.coin" label="gold" /></span> }
    });
    view! {
        <button
            type="button"
            class="descent-choice"
            data-choice=index
            data-first=is_first
            aria-disabled=choice.refusal.is_some().then_some("true")
            on:click=move |_| state.act(Action::Choose(index as u8))
        >
            {parts::portrait(choice.sprite)}
            <span class="descent-label">
                <strong>{choice.label}</strong>" "{choice.relic.as_ref().map(relic::standing)}
            </span>
            {price}
            {loss.map(|verb| view! { <span class="descent-price descent-loss">{verb}</span> })}
            <span class="descent-does">
                {choice.relic.as_ref().map(relic::effects)}
                {(!choice.text.is_empty()).then(|| view! { <span>{choice.text.clone()}</span> })}
                {choice.refusal.clone().map(|why| view! { <span class="descent-refusal">{why}</span> })}
            </span>
            <KeyCap name=(index + 1).to_string() />
        </button>
    }
    .into_any()
}
