//! The dialog that asks before a press that looks like a mistake.

use leptos::prelude::*;
use sweeper::Action;
use sweeper::controls::Question;
use ui::dom::Timer;
use ui::{Button, Dialog};

use crate::state::ScreenState;

/// The second half of a double tap must not answer the question that the first half raised.
const ARMING_MILLIS: f64 = 400.0;

#[component]
pub fn Ask(state: ScreenState, question: Question) -> impl IntoView {
    let Question {
        tile,
        title,
        text,
        yes,
    } = question;
    let armed = RwSignal::new(false);
    Timer::default().start(ARMING_MILLIS, move || armed.set(true));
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
                <Button class="danger" label=yes disabled=Signal::derive(move || !armed.get()) on_press=go_ahead />
            </div>
        </Dialog>
    }
}
