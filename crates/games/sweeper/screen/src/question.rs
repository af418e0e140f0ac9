//! Asking before a press that looks like a mistake. It goes only by what the player can see.

use leptos::prelude::*;
use sweeper::{Action, Effect, Face, Tile, View};
use ui::dom::Timer;
use ui::{Button, Dialog};

use crate::desk::Desk;

/// The second half of a double tap must not answer the question that the first half raised.
const ARMING_MILLIS: f64 = 400.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    tile: Tile,
    title: &'static str,
    text: String,
    yes: &'static str,
}

impl Question {
    pub fn about(view: &View, tile: Tile) -> Option<Self> {
        let ask = |title, text, yes| {
            Some(Self {
                tile,
                title,
                text,
                yes,
            })
        };
        if let Some(warning) = view.warning(tile) {
            let title = match view.toll {
                Some(_) => "This would lose the hall",
                None => "This would kill you",
            };
            return ask(title, warning, "Press anyway");
        }
        let Face::Standing(kind) = view.sight.face(tile) else {
            return None;
        };
        let hero = view.hero();
        let unscored = view.sight.plan.top_score().saturating_sub(hero.score);
        let is_tidying = view.sight.item(&Effect::Win).is_some();
        if kind.has_effect(&Effect::Heal) && hero.hearts == hero.max_hearts && !is_tidying {
            ask(
                "Waste this heal?",
                "Your hearts are full, and it would be used up.".to_owned(),
                "Use it",
            )
        } else if kind.has_effect(&Effect::Win) && !view.sight.is_cleared() && !view.lesson {
            let text = match unscored {
                0 => {
                    "Something is still on the board, so this would not be a full clear.".to_owned()
                }
                _ => {
                    format!("Taking it ends the hall. There is still {unscored} experience in it.")
                }
            };
            ask("Take the heartstone?", text, "Take it and win")
        } else {
            None
        }
    }
}

#[component]
pub fn Ask(desk: Desk, question: Question) -> impl IntoView {
    let Question {
        tile,
        title,
        text,
        yes,
    } = question;
    let armed = RwSignal::new(false);
    Timer::default().start(ARMING_MILLIS, move || armed.set(true));
    let close = move || desk.question.set(None);
    let go_ahead = move || {
        close();
        desk.table.act(Action::Press(tile));
    };
    view! {
        <Dialog title icon="ui.warning" on_close=UnsyncCallback::new(move |()| close())>
            <p>{text}</p>
            <div class="actions">
                <Button first=true label="Not now" on_press=close />
                <Button class="danger" label=yes disabled=Signal::derive(move || !armed.get()) on_press=go_ahead />
            </div>
        </Dialog>
    }
}
