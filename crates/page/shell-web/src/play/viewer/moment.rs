//! The card beside the board, for one moment of the review.

use engine::review::{Kind, Moment};
use leptos::prelude::*;
use routes::Mode;
use shell::trial::{Step, Trial};
use ui::keys::{self, Turn};
use ui::{Button, Sprite, guard};

use super::graph::sprite_of;
use super::state::{Overlay, Viewer};
use crate::app::use_app;

pub fn card(viewer: Viewer, moment: Moment) -> AnyView {
    let app = use_app();
    let to_review = move || {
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
    let next = viewer.with_review(|review| {
        let mut later = review.decisive().into_iter();
        later.find(|other| other.action > moment.action).cloned()
    });
    let onward = match next.flatten() {
        Some(next) => {
            view! { <Button label="Next" on_press=move || viewer.open(next.clone()) /> }.into_any()
        }
        None => view! { <Button label="Done" on_press=to_review /> }.into_any(),
    };
    let take_over = move || {
        app.rename(&viewer.route(Mode::Review));
        app.go(&viewer.route(Mode::Play));
    };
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
                <Sprite id=sprite_of(moment.kind) />
                <h2>{moment.topic}<small class="dim">{moment.place}</small></h2>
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
