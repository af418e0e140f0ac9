//! Who won, and why.

use leptos::prelude::*;
use race::{Margin, Standing, Verdict};
use shell_web::parts::{Menu, Route};
use ui::text::{capitalised, clock};
use ui::{Button, Dialog};

use crate::duel::Duel;
use crate::parts::{HERO, Plate, plates};

pub fn dialog(duel: Duel, next: Callback<(), AnyView>) -> AnyView {
    let (session, app) = (duel.session, duel.session.app);
    let verdict = Memo::new(move |_| duel.news.read().verdict);
    let heading = move || match verdict.get() {
        Some(Verdict::Won(_)) => ("You win", "ui.trophy"),
        Some(Verdict::Lost(_)) => ("You lose", "ui.flag"),
        Some(Verdict::Drawn) => ("A draw", "ui.race"),
        Some(Verdict::Off) => ("Race called off", "ui.warning"),
        None => ("Your run is over", "ui.hourglass"),
    };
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
        <Dialog title=move || heading().0 icon=move || heading().1 class="race-result" on_close=close>
            <p class="race-reason" role="status">{move || reason(duel, verdict.get())}</p>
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

fn reason(duel: Duel, verdict: Option<Verdict>) -> String {
    let news = duel.news.read();
    let depth_name = duel.session.screen.game.about().depth_name;
    let reason = match verdict {
        None if news.absence.is_empty() => format!("{} is still running.", news.name),
        None => format!(
            "{} is out of reach. The result follows if the link comes back.",
            news.name
        ),
        Some(Verdict::Off) => String::new(),
        Some(Verdict::Drawn) => "You finished level.".to_owned(),
        Some(Verdict::Won(margin) | Verdict::Lost(margin)) => match margin {
            Margin::FirstWin => "The first win decides it.".to_owned(),
            Margin::Depth => format!("The furthest {depth_name} decides it."),
            Margin::Score => "The score decides it.".to_owned(),
            Margin::Forfeit => "A forfeit decides it.".to_owned(),
        },
    };
    format!("{reason} {}", news.ending)
}

fn racers(duel: Duel, verdict: Option<Verdict>) -> [Plate; 2] {
    let news = duel.news.get();
    let lines = |standing: Standing, absence: &str| {
        let place = format!("{} · {}", duel.place(&standing), clock(standing.millis));
        match standing.outcome {
            Some(outcome) => vec![
                place,
                format!("Score {}", outcome.score),
                capitalised(&outcome.cause),
            ],
            None if absence.is_empty() => vec![place, "Still running".to_owned()],
            None => vec![place, absence.to_owned()],
        }
    };
    let (sprite, side) = duel.rival_look();
    let theirs = news.foretold.unwrap_or_else(|| duel.rival.standing.get());
    let own = Plate {
        name: "You".to_owned(),
        sprite: HERO,
        side: "own",
        badge: matches!(verdict, Some(Verdict::Won(_))).then_some("ui.trophy"),
        lines: lines(duel.own.get(), ""),
    };
    let rival = Plate {
        name: news.name,
        sprite,
        side,
        badge: matches!(verdict, Some(Verdict::Lost(_))).then_some("ui.trophy"),
        lines: lines(theirs, &news.absence),
    };
    [own, rival]
}
