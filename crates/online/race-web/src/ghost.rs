//! A race against a record, which needs no network and waits when the player pauses.

use std::fmt::Display;

use engine::{Millis, OptionSpec, Record};
use leptos::prelude::*;
use profile::{Best, Category, FinishedRun};
use race::{Ghost, News, Terms, address, finish_line};
use shell_web::parts::{App, Session, find_screen, use_app};
use ui::{Button, Host, ScreenEntry, dom};

use crate::duel::Duel;
use crate::rival::Rival;
use crate::{own_run, result, terms};

/// After a slow frame or a hidden tab, a ghost that is being watched goes on from where it was.
const LONGEST_FRAME: f64 = 100.0;

pub fn refusal(cause: &dyn Display) -> String {
    format!("That run cannot be raced: {cause}.")
}

/// The run that would be hardest to beat at the finish line. Tracked.
pub fn best(app: App, terms: &Terms) -> Option<FinishedRun> {
    let difficulty = terms.options.get(OptionSpec::DIFFICULTY.key);
    let game = terms::screen_of(app, terms).game;
    let category = Category::new(game.edition(), &terms.options);
    let is_first_win = !game.competition().against_clock;
    app.store.with(|profile| {
        let first = |by| {
            let runs = profile.best_runs(&terms.game, &category, difficulty, by);
            runs.first().copied()
        };
        first(Best::Time)
            .filter(|_| is_first_win)
            .or(first(Best::Score))
            .cloned()
    })
}

pub fn page(code: &str, name: &str) -> Result<AnyView, String> {
    let app = use_app();
    let record = Record::from_code(code).map_err(|error| refusal(&error))?;
    let screen = find_screen(app.screens, &record.game).map_err(|error| refusal(&error))?;
    let ghost = Ghost::new(screen.game, &record).map_err(|error| refusal(&error))?;
    let name = if name.is_empty() { "Ghost" } else { name };
    let again = address::ghost(&record.to_code(), name);
    let duel = start(app, screen, ghost, name.to_owned());
    let next = Callback::new(move |()| {
        let again = again.clone();
        let race_again = move || {
            duel.session.give_up();
            app.replace(&again);
        };
        view! { <Button class="primary" icon="ui.again" label="Race again" on_press=race_again /> }
            .into_any()
    });
    Ok(result::with_result(duel, next))
}

fn start(app: App, screen: ScreenEntry, ghost: Ghost, name: String) -> Duel {
    let fresh = ghost.fresh_run();
    let saved = own_run::take_up(app, screen, &*fresh);
    let session = Session::race(
        app,
        screen,
        saved.unwrap_or_else(|| own_run::opened(fresh, 0)),
        false,
    );
    session.notify("ui.ghost", &finish_line(screen.game));
    let rival = Rival::new(ghost.fresh_run());
    let duel = Duel::new(session, rival);
    let last_frame = StoredValue::new((dom::now(), 0.0));
    let advance = move |now: f64| {
        let (before, mut clock) = last_frame.get_value();
        if !session.is_over.get() {
            clock = f64::from(session.now());
        } else if session.menu.read().is_none() {
            clock += (now - before).min(LONGEST_FRAME);
        }
        last_frame.set_value((now, clock));
        rival.clock.set_value(clock as Millis);
        rival.catch_up(ghost.log(), clock as Millis);
        duel.tell(News {
            name: name.clone(),
            verdict: ghost.verdict(&duel.own.get(), session.now()),
            foretold: Some(ghost.last_standing().clone()),
            ..News::default()
        });
    };
    advance(dom::now());
    dom::each_frame(advance);
    duel
}
