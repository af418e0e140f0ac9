//! Choosing a game, and a friend or a ghost to race.

use std::fmt::Display;

use engine::record::MAX_CODE_BYTES;
use engine::text::capitalised;
use engine::{Pack, Record, Seed};
use leptos::prelude::*;
use race::Terms;
use race::address::{self, GamePage};
use shell_web::parts::{App, FileButton, Route, Sheet, bot_run, entropy, race_save, use_app};
use ui::Button;
use wasm_bindgen_futures::spawn_local;

use crate::connection::ConnectionButton;
use crate::parts::code_field;
use crate::{ghost, network, terms};

/// These play to measure a game, and make no rivals.
const MEASURING_BOTS: [&str; 2] = ["random", engine::sim::AIMLESS];

/// Why the address that led here did not open.
#[derive(Default)]
pub struct Faults {
    friend: String,
    ghost: String,
}

impl Faults {
    pub fn of_friend(cause: &dyn Display) -> Self {
        let (friend, ghost) = (cause.to_string(), String::new());
        Self { friend, ghost }
    }

    pub fn of_ghost(ghost: String) -> Self {
        let friend = String::new();
        Self { friend, ghost }
    }
}

pub fn chooser(first: Terms, faults: Faults) -> AnyView {
    let app = use_app();
    let terms = RwSignal::new(first);
    let unfinished = move || {
        let game = terms.read().game.clone();
        app.store.save_of(&race_save::slot(&game))?;
        let finish = move || app.go(&address::alone(&game));
        Some(
            view! { <Button icon="ui.play" label="Finish your last race alone" on_press=finish /> },
        )
    };
    view! {
        <Sheet title="Races" icon="ui.race" class="wide">
            {terms::form(terms)}
            {unfinished}
            <div class="race-columns">
                <section>{friends(app, terms, RwSignal::new(faults.friend))}</section>
                <section>{ghosts(app, terms, RwSignal::new(faults.ghost))}</section>
            </div>
        </Sheet>
    }
    .into_any()
}

fn friends(app: App, terms: RwSignal<Terms>, fault: RwSignal<String>) -> AnyView {
    let privacy = RwSignal::new(network::privacy());
    let invite = move |page| move || app.go(&address::on_terms(page, terms.get_untracked()));
    let join = move |text: &str| {
        app.go(&address::of_friends_code(text).map_err(|bad| bad.to_string())?);
        Ok(())
    };
    view! {
        <h2 class="heading">"Race a friend"</h2>
        <Button class="primary" icon="ui.race" label="Invite a friend" on_press=invite(GamePage::Host) />
        {code_field("Your friend's code or link", "Join", fault, join)}
        <div class="pairs">
            <Button icon="ui.scroll" label="Swap codes" on_press=invite(GamePage::Swap) />
            <ConnectionButton on_change=move || privacy.set(network::privacy()) />
        </div>
        <p class="dim race-small">"Swapping codes needs no relay. " {privacy}</p>
    }
    .into_any()
}

fn ghosts(app: App, terms: RwSignal<Terms>, fault: RwSignal<String>) -> AnyView {
    let best = Memo::new(move |_| ghost::best(app, &terms.read()).map(|run| run.outcome.score));
    let best_label = move || match best.get() {
        Some(score) => format!("Your best: {score}"),
        None => "No best yet".to_owned(),
    };
    let has_no_best = Signal::derive(move || best.get().is_none());
    let race_best = move || app.go(&address::on_terms(GamePage::Best, terms.get_untracked()));
    let race_code = move |text: &str| {
        let record = Record::from_code(text).map_err(|error| ghost::refusal(&error))?;
        let pack = Pack::from_code(text).and_then(|pack| pack.to_code());
        app.go(&Route::ghost(
            &(record.to_code() + &pack.unwrap_or_default()),
        ));
        Ok(())
    };
    let race_file = move |text: Result<String, String>| {
        let opened = match text {
            Ok(text) => race_code(&text),
            Err(cause) => Err(ghost::refusal(&cause)),
        };
        fault.set(opened.err().unwrap_or_default());
    };
    let busy_bot = RwSignal::new(None);
    let bots = move || {
        let mut bots = terms::screen_of(app, &terms.read()).game.bots();
        bots.retain(|(name, _)| !MEASURING_BOTS.contains(name));
        let button = |(name, _): (&'static str, &str)| {
            let label = move || match busy_bot.get() == Some(name) {
                true => "Playing…".to_owned(),
                false => capitalised(name),
            };
            view! { <Button label on_press=move || race_bot(app, terms.get_untracked(), name, busy_bot, fault) /> }
        };
        bots.into_iter().map(button).collect_view()
    };
    view! {
        <h2 class="heading">"Race a ghost"</h2>
        <div class="pairs">
            <Button icon="ui.ghost" label=best_label disabled=has_no_best on_press=race_best />
            <FileButton label="Open a file" most_bytes=MAX_CODE_BYTES on_read=race_file />
        </div>
        {code_field("A run's code or link", "Race", fault, race_code)}
        <div class="field" role="group" aria-label="A bot">
            <span class="field-label">"Or a bot's run, on a new seed"</span>
            <div class="picker race-bots">{bots}</div>
        </div>
    }
    .into_any()
}

fn race_bot(
    app: App,
    terms: Terms,
    bot: &'static str,
    busy: RwSignal<Option<&'static str>>,
    fault: RwSignal<String>,
) {
    busy.set(Some(bot));
    // The worker is given the pack that is worn.
    ui::outfit::wear(terms::screen_of(app, &terms).game.pack());
    spawn_local(async move {
        let answer = bot_run(&terms.game, bot, Seed::short(entropy()), terms.options).await;
        // The player may have left, or chosen another.
        if busy.try_get_untracked() != Some(Some(bot)) {
            return;
        }
        busy.set(None);
        match Record::from_code(&answer) {
            Ok(_) => app.go(&address::ghost(
                &answer,
                &format!("{} bot", capitalised(bot)),
            )),
            Err(_) => fault.set(answer),
        }
    });
}
