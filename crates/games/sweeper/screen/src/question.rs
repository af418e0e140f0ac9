//! The dialog that asks before a press that looks like a mistake.

use leptos::prelude::*;
use sweeper::Action;
use sweeper::controls::Question;
use ui::{Button, Dialog};

use crate::state::ScreenState;

#[component]
pub fn Ask(state: ScreenState, question: Question) -> impl IntoView {
    let Question {
        tile,
        title,
        text,
        yes,
    } = question;
    let close = move || state.question.set(None);
    let go_ahead = move || {
        close();
        state.table.act(Action::Press(tile));
    };
    view! {
        <Dialog title icon="ui.warning" on_close=UnsyncCallback::new(move |()| close())>
            <p>{text}</p>
            <div class="actions">
                <Button first=true label="Not now" on_press=close />
                <Button class="danger" label=yes on_press=go_ahead />
            </div>
        </Dialog>
    }
}
