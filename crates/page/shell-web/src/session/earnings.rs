//! What a live run adds to the profile before it ends.

use engine::AnyRun;
use leptos::prelude::*;
use profile::Career;
use story::Prisoner;

use super::notices::Notices;
use crate::storage::Store;

/// Adds what the run has met and earned so far, and announces new achievements.
pub(super) fn keep(store: Store, notices: Notices, run: &dyn AnyRun) {
    let (about, report, pack) = (run.about(), run.report(), run.options().pack());
    let news = |career: &Career| (run.keep_earnings(&career.progress), career.is_news(&report));
    let (progress, has_discovered) = untrack(|| store.with_career_on(about.id, pack, news));
    if progress.is_none() && !has_discovered {
        return;
    }
    let earned = store.update(|profile| {
        let career = profile.career_on_mut(about.id, pack);
        if let Some(progress) = progress {
            career.progress = progress;
        }
        career.discover(&report, run.seed())
    });
    for achievement in about.achievements {
        if earned.contains(&achievement.id) {
            sound_web::effect("ui.achievement");
            let line = format!("Achievement: {}", achievement.name);
            notices.notify(achievement.sprite, &line);
        }
    }
    for id in earned {
        if let Some(prisoner) = Prisoner::freed_by(about.id, id) {
            let line = format!("{} is free, and waits in the hall.", prisoner.name);
            notices.notify(&prisoner.sprite, &line);
        }
    }
}
