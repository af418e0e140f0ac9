//! What the checks say of the draft.

use leptos::prelude::*;

use crate::work::Work;

fn list(class: &'static str, lines: &[String]) -> AnyView {
    let items = lines.iter().map(|line| view! { <li>{line.clone()}</li> });
    view! { <ul class=class>{items.collect_view()}</ul> }.into_any()
}

pub fn in_full(work: Work) -> AnyView {
    // The last findings stay while the next are awaited, so that the page does not jump.
    let latest = Memo::new(move |before: Option<&Option<_>>| {
        work.check.trial.get().or(before.cloned().flatten())
    });
    let findings = move || {
        let trial = latest.get()?;
        let (title, lines) = match (&trial.faults[..], &trial.changes[..]) {
            ([], []) => ("It changes nothing yet", ().into_any()),
            ([], changes) => ("What it changes", list("", changes)),
            (faults, _) => ("It cannot be played yet", list("bad", faults)),
        };
        Some(view! { <h2>{title}</h2>{lines}{list("dim", &trial.warnings)} })
    };
    view! { <div class="pack-findings" role="status">{findings}</div> }.into_any()
}

/// In one line.
pub fn status(work: Work) -> AnyView {
    let line = move || match work.check.trial.get().map(|trial| trial.faults) {
        None => ("dim", "Checking…".to_owned()),
        Some(faults) => match faults.first() {
            Some(fault) => ("bad", fault.clone()),
            None => ("good", "No faults. It is kept in this browser.".to_owned()),
        },
    };
    view! { <p class=move || format!("pack-status {}", line().0) role="status">{move || line().1}</p> }.into_any()
}
