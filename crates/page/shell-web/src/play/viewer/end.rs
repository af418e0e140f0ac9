//! The end of a replay: the result, and the game's own ending.

use engine::AnyRun;
use leptos::prelude::*;
use profile::Gains;
use shell::Opened;
use shell::summary::Summary;
use ui::{Dialog, ScreenEntry};

use crate::play::result::{Build, Heading};
use crate::widgets::Figures;

/// `None` for a run that has not ended.
pub fn dialog(
    screen: ScreenEntry,
    run: &dyn AnyRun,
    on_close: UnsyncCallback<()>,
) -> Option<AnyView> {
    let ended = Opened::new(run.duplicate(), 0);
    let summary = Summary::of(screen.game, &ended, &Gains::default())?;
    let Heading { title, icon, class } = Heading::of(screen, run);
    let dialog = view! {
        <Dialog title icon class on_close>
            <div class="end-body">
                <div class="end-result">
                    <p class="end-cause">{summary.cause}</p>
                    <p class="end-score">{summary.score}</p>
                    <Build entries=summary.build />
                    {(screen.end_panel)(&*ended.run.view_any())}
                </div>
                <div class="end-facts">
                    <Figures figures=summary.figures />
                    <p class="dim footnote">{summary.footnote}</p>
                </div>
            </div>
        </Dialog>
    };
    Some(dialog.into_any())
}
