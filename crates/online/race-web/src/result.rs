//! Who won, and why.

use leptos::prelude::*;
use race::Verdict;
use shell_web::parts::{Menu, Route};
use ui::{Button, Dialog};

use crate::duel::Duel;
use crate::parts::{HERO, Plate, plates};

/// The duel's screen, with its result when there is one. `next` gives the result's ways to race again.
pub fn with_result(duel: Duel, next: Callback<(), AnyView>) -> AnyView {
    duel.view(Callback::new(move |()| dialog(duel, next)))
}

fn dialog(duel: Duel, next: Callback<(), AnyView>) -> AnyView {
    let (session, app) = (duel.session, duel.session.app);
    let verdict = Memo::new(move |_| duel.news.read().verdict);
    let heading = Memo::new(move |_| duel.news.read().heading());
    let show = move |is_watching| {
        duel.is_watching.set(is_watching);
        session.notices.lesson.set(None);
        session.menu.set(None);
    };
    let close = UnsyncCallback::new(move |()| show(false));
    let is_over = session.is_over.get_untracked();
    let (icon, label) = if is_over {
        ("ui.eye", "Watch your rival")
    } else {
        ("ui.play", "Play on")
    };
    view! {
        <Dialog title=move || heading.get().0 icon=move || heading.get().1 class="race-result" on_close=close>
            <p class="race-reason" role="status">{move || duel.news.read().reason(duel.about())}</p>
            {move || plates(racers(duel, verdict.get()))}
            <div class="race-actions">
                {next.run(())}
                <Button first=true icon label on_press=move || show(is_over) />
                <div class="pairs">
                    <Button icon="ui.share" label="Share" on_press=move || session.menu.set(Some(Menu::Share)) />
                    <Button icon="ui.back" label="Leave" on_press=move || app.go(&Route::race(session.screen.id())) />
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}

fn racers(duel: Duel, verdict: Option<Verdict>) -> [Plate; 2] {
    let news = duel.news.get();
    let (sprite, side) = duel.rival_look();
    let theirs = news.foretold.unwrap_or_else(|| duel.rival.standing.get());
    let own = Plate {
        name: "You".to_owned(),
        sprite: HERO,
        side: "own",
        badge: matches!(verdict, Some(Verdict::Won(_))).then_some("ui.trophy"),
        lines: duel.own.get().summary(duel.about(), ""),
    };
    let rival = Plate {
        name: news.name,
        sprite,
        side,
        badge: matches!(verdict, Some(Verdict::Lost(_))).then_some("ui.trophy"),
        lines: theirs.summary(duel.about(), &news.absence),
    };
    [own, rival]
}
