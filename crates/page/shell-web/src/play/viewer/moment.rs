//! The card beside the board, for one moment of the review.

use engine::review::{Kind, Moment};
use leptos::prelude::*;
use routes::{Cue, Mode, Route};
use shell::trial::{Step, Trial};
use ui::keys::{self, Turn};
use ui::{Button, Sprite, guard};

use super::graph::sprite_of;
use super::state::{Overlay, Viewer};

pub fn card(viewer: Viewer, moment: Moment) -> AnyView {
    let app = viewer.app;
    let to_review = move || {
        app.rename(&viewer.review_route());
        viewer.close_moment();
        viewer.show(Some(Overlay::Review));
    };
    keys::on_press_at(Turn::Last, move |press| {
        if press.cancels() {
            to_review();
        }
        press.cancels()
    });
    guard::watch(move || viewer.step.get());
    let decisive =
        viewer.with_review(|review| review.decisive().into_iter().cloned().collect::<Vec<_>>());
    let decisive = decisive.unwrap_or_default();
    let go_to = move |next: Moment| {
        viewer.open(next);
        app.rename(&viewer.route(Mode::Review));
    };
    let onward = match decisive
        .iter()
        .find(|other| other.action > moment.action)
        .cloned()
    {
        Some(next) => {
            view! { <Button label="Next" on_press=move || go_to(next.clone()) /> }.into_any()
        }
        None => view! { <Button label="Done" on_press=to_review /> }.into_any(),
    };
    let place = match decisive.iter().position(|other| *other == moment) {
        Some(index) => format!("{} · {} of {}", moment.place, index + 1, decisive.len()),
        None => moment.place.clone(),
    };
    let take_over = move || {
        if let Some(record) = viewer
            .trial
            .with_value(|trial| trial.as_ref().map(Trial::onward))
        {
            let cue = Cue::new(record.log.actions().len(), Mode::Play);
            app.go(&Route::cued(&record.to_code(), cue));
        }
    };
    let sprite = sprite_of(&moment);
    let words = move || {
        viewer.step.track();
        viewer.trial.read_value().as_ref().map(Trial::words)
    };
    let is_mistake = moment.kind == Kind::Mistake;
    let is_secret = Memo::new(move |_| !matches!(viewer.step.get(), Step::Found | Step::Told));
    view! {
        <section class="moment" aria-label="Moment">
            <style>{move || rings(viewer)}</style>
            <header>
                <Sprite id=sprite />
                <h2>{moment.topic}<small class="dim">{place}</small></h2>
                <Button class="quiet" label="Play on" on_press=take_over />
                <Button bare=true class="quiet" icon="ui.close" label="Back to the review" on_press=to_review />
            </header>
            <p role="status" tabindex="0" class:good=move || viewer.step.get() == Step::Found>{words}</p>
            <div class="moment-buttons">
                <Show when=move || is_secret.get() fallback=move || showings(viewer, is_mistake)>
                    <Button class="primary" label="Try again" disabled=Signal::derive(move || viewer.step.get() == Step::Trying)
                        on_press=move || viewer.set_back(Trial::try_again) />
                    <Button label="Show me" on_press=move || viewer.demonstrate(Trial::show_better) />
                </Show>
                {onward}
            </div>
        </section>
    }
    .into_any()
}

/// Rules that ring what was played and what was better, wherever the screen has drawn them.
fn rings(viewer: Viewer) -> Option<String> {
    viewer.step.track();
    let trial = viewer.trial.read_value();
    let (played, better) = trial.as_ref()?.marked();
    let ring = |(encoded, colour): (Option<&[u8]>, &str)| {
        let subject = (viewer.screen.subject)(encoded?)?;
        Some(format!(
            ".reviewing .stage {subject}{{outline:4px solid var(--{colour});outline-offset:-2px;z-index:2}}"
        ))
    };
    Some(
        [(played, "red"), (better, "lime")]
            .into_iter()
            .filter_map(ring)
            .collect(),
    )
}

fn showings(viewer: Viewer, is_mistake: bool) -> AnyView {
    let label = if is_mistake { "As played" } else { "Watch it" };
    let better = move || viewer.demonstrate(Trial::show_better);
    view! {
        <Button label on_press=move || viewer.demonstrate(Trial::show_played) />
        {is_mistake.then(|| view! { <Button label="Better" on_press=better /> })}
    }
    .into_any()
}
