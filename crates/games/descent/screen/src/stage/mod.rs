//! A stage: another game's screen, and what came of it.

mod host;

use std::rc::Rc;

use descent::{Action, NodeKind, NodeView, Scene, StageResult, StageView, View};
use leptos::prelude::*;
use ui::dom::Timer;
use ui::keys::{self, Turn};
use ui::{Button, Dialog, Sprite, feel};

use self::host::StageHost;
use crate::play::Trip;
use crate::{guest, parts};

/// A stage's last moment stays in view for this share of the time that its game gives a whole run's.
const LINGER: f64 = 0.7;

pub fn of(view: &View) -> Option<&StageView> {
    match &view.scene {
        Scene::Stage(stage) => Some(stage),
        _ => None,
    }
}

/// How much of a stage's result is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reckoning {
    NotYet,
    Shown,
    /// Put aside, to look at the board.
    Aside,
}

pub fn stage(trip: Trip, stage: &StageView) -> AnyView {
    let (table, guest) = (trip.table, guest::of(stage.kind));
    let screen = (guest.play)(Rc::new(StageHost::new(trip, stage)));
    let ended = table.ended();
    let result = table.select(|view| of(view)?.result.clone());
    let result = Memo::new(move |_| result.get().filter(|_| !ended.get()));
    reckon_when_over(trip, result, guest.ending_millis * LINGER);
    let node = stage.node.clone();
    let dialog = move || {
        let is_shown = trip.reckoning.get() == Reckoning::Shown;
        let result = result.get().filter(|_| is_shown)?;
        Some(untrack(|| result_dialog(trip, &node, &result)))
    };
    view! {
        <div class="descent-stage" data-kind=stage.kind.about().id>{screen}</div>
        {dialog}
    }
    .into_any()
}

fn reckon_when_over(trip: Trip, result: Memo<Option<StageResult>>, linger: f64) {
    let timer = Timer::default();
    let show = move || {
        timer.cancel();
        if let Some(result) = result.get_untracked() {
            sound_web::effect(match result.cleared {
                true => "descent.cleared",
                false => "descent.failed",
            });
            trip.reckoning.set(Reckoning::Shown);
        }
    };
    if result.read_untracked().is_some() {
        trip.reckoning.set(Reckoning::Shown);
    }
    Effect::new(move || {
        if result.read().is_some() && trip.reckoning.get_untracked() == Reckoning::NotYet {
            timer.start(feel::scaled(linger), show);
        }
    });
    // Ahead of the stage's own keys, which have nothing left to do.
    keys::on_press_at(Turn::First, move |press| {
        let is_covered =
            trip.table.paused().get_untracked() || trip.has_journal_open.get_untracked();
        let is_over = result.read_untracked().is_some() && !trip.table.is_watching();
        if press.key != "enter" || press.repeat || is_covered || !is_over {
            return false;
        }
        match trip.reckoning.get_untracked() {
            Reckoning::NotYet => show(),
            Reckoning::Shown | Reckoning::Aside => trip.act(Action::Onward),
        }
        true
    });
}

fn result_dialog(trip: Trip, node: &NodeView, result: &StageResult) -> AnyView {
    let sign = node.badge.sprite;
    let (icon, class, sprite) = match (result.cleared, node.kind, node.reward) {
        (false, ..) => ("ui.warning", "descent-result lost", sign),
        (_, NodeKind::Stage(_), Some(reward)) => (sign, "descent-result", reward.sprite),
        (_, NodeKind::Warden(_), _) => ("ui.sword", "descent-result", sign),
        _ => ("ui.trophy", "descent-result felled", sign),
    };
    let put_aside = UnsyncCallback::new(move |()| trip.reckoning.set(Reckoning::Aside));
    let (hero, lines) = (
        trip.table.peek().hero.badge.sprite,
        parts::lines(&result.lines),
    );
    view! {
        <Dialog title=result.title icon class on_close=put_aside>
            <div class="descent-rivals">
                <Sprite id=hero idle=true />
                {parts::portrait(sprite)}
            </div>
            {lines}
            <Button class="primary" first=true silent=true icon="ui.down" label="Onward" key="Enter"
                on_press=move || trip.act(Action::Onward) />
        </Dialog>
    }
    .into_any()
}
