//! Sharing the position that a replay stands at.

use leptos::prelude::*;
use routes::Mode;
use shell::Opened;
use ui::{Dialog, ShareLink};

use super::state::Viewer;
use crate::play::picture::picture;

pub fn dialog(viewer: Viewer, on_close: UnsyncCallback<()>) -> AnyView {
    let whole = Opened::new(viewer.transport.read_value().run_at(viewer.end), 0);
    let (watch, play) = (viewer.route(Mode::Watch), viewer.route(Mode::Play));
    let dare = (!viewer.is_at_outcome()).then(
        || view! { <ShareLink label="Can you survive this? To play from here" route=play /> },
    );
    view! {
        <Dialog title="Share this moment" icon="ui.share" on_close>
            <ShareLink label="To watch from here" route=watch />
            {dare}
            {picture(viewer.screen, &whole)}
        </Dialog>
    }
    .into_any()
}
