//! A stage: another game's screen, and what came of it.

use std::rc::Rc;

use descent::controls::lessons;
use descent::controls::result::Panel;
use descent::{Action, Descent, NodeKind, NodeView, StageResult, StageView, View};
use leptos::prelude::*;
use ui::dom::{self, Timer};
use ui::{Button, Dialog, Journey, Sprite, feel, guard};

use crate::host::{Hosting, StageHost, Staging};
use crate::state::ScreenState;
use crate::{aim, guest, input, parts};

/// A stage's last moment stays in view for this share of the time that its game gives a whole run's.
pub const LINGER: f64 = 0.7;

impl Hosting for Descent {
    fn staging(view: &View) -> Option<Staging<'_>> {
        view.scene.stage().map(|stage| Staging {
            serial: stage.serial,
            kind: stage.kind,
            began: stage.began,
            game: &stage.game,
            is_over: stage.result.is_some(),
            has_lessons: true,
        })
    }
}

fn journey(state: ScreenState) -> Journey {
    let hero = state.table.peek().hero.badge;
    Journey {
        hero: hero.sprite,
        hero_name: hero.name,
        health: state.stage_health,
        purse: state.purse,
        aim: aim::shown(state).into(),
        pick: Callback::new(move |target| aim::pick(state, target)),
    }
}

pub fn stage(state: ScreenState, stage: &StageView) -> AnyView {
    let (table, guest) = (state.table, guest::of(stage.kind));
    let host = StageHost::new(table, state.stage_listener, journey(state));
    let screen = (guest.play)(Rc::new(host));
    let lesson = table.select(|view| lessons::of_hand(view, dom::is_touch()));
    Effect::new(move || {
        if let Some((id, line)) = lesson.get() {
            table.teach(id, &line);
        }
    });
    let ended = table.ended();
    let result = table.select(|view| view.scene.stage()?.result.clone());
    let result = Memo::new(move |_| result.get().filter(|_| !ended.get()));
    guard::watch(move || result.read().is_some());
    show_result_when_over(state, result, guest.ending_millis * LINGER);
    let node = stage.node.clone();
    let dialog = move || {
        let is_shown = state.result_panel.get() == Panel::Shown;
        let result = result.get().filter(|_| is_shown)?;
        Some(untrack(|| result_dialog(state, &node, &result)))
    };
    view! {
        <div class="descent-stage" data-kind=stage.kind.about().id>{screen}</div>
        {dialog}
    }
    .into_any()
}

fn show_result_when_over(state: ScreenState, result: Memo<Option<StageResult>>, linger: f64) {
    let timer = Timer::default();
    let show = move || {
        timer.cancel();
        if let Some(result) = result.get_untracked() {
            sound_web::effect(match result.cleared {
                true => "descent.cleared",
                false => "descent.failed",
            });
            state.result_panel.set(Panel::Shown);
        }
    };
    if result.read_untracked().is_some() {
        state.result_panel.set(Panel::Shown);
    }
    Effect::new(move || {
        if result.read().is_some() && state.result_panel.get_untracked() == Panel::NotYet {
            timer.start(feel::scaled(linger), show);
        }
    });
    input::bind_result(state, result, show);
}

fn result_dialog(state: ScreenState, node: &NodeView, result: &StageResult) -> AnyView {
    let sign = node.badge.sprite;
    let (icon, class, sprite) = match (result.cleared, node.kind, node.reward) {
        (false, ..) => ("ui.warning", "descent-result lost", sign),
        (_, NodeKind::Stage(_), Some(reward)) => (sign, "descent-result", reward.sprite),
        (_, NodeKind::Warden(_), _) => ("ui.sword", "descent-result", sign),
        _ => ("ui.trophy", "descent-result felled", sign),
    };
    let put_aside = UnsyncCallback::new(move |()| state.result_panel.set(Panel::Aside));
    let (hero, lines) = (
        state.table.peek().hero.badge.sprite,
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
                on_press=move || state.act(Action::Onward) />
        </Dialog>
    }
    .into_any()
}
