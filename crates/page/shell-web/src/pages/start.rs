//! A game's start screen: an edition, its options, a seed, and whatever the game adds.

use engine::{OptionSpec, Options, PACK, Pack, Rules, Seed, pasted};
use leptos::prelude::*;
use profile::Career;
use routes::{Request, Route};
use shell::packs::{gate, slot};
use shell::selection::Selection;
use shell::{choices, editions, faults, locks, statistics, summary};
use ui::text::sentence_case;
use ui::{Button, Dialog, ScreenEntry};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::{App, use_app};
use crate::play::ConfirmNewRun;
use crate::scores::RankForecast;
use crate::session::lobby::lobby;
use crate::session::{launch, saved};
use crate::widgets::{
    Sheet, daily_icon, edition_picker, game_banner, hero_picker, lock_picker, on_enter,
    option_picker,
};
use crate::{browser, packs};

/// Which run a button of the start screen asks for.
#[derive(Clone)]
enum RunKind {
    /// With these extra options.
    Own(Options),
    Ranked,
}

/// What the player has filled in for one edition.
#[derive(Clone, Copy)]
struct Form {
    app: App,
    screen: ScreenEntry,
    options: RwSignal<Options>,
    seed: RwSignal<String>,
    fault: RwSignal<Option<String>>,
    /// A run that waits for the player's word, as it would give up the one in progress.
    asked: RwSignal<Option<RunKind>>,
}

/// It always opens on the newest edition, so that an old one is never played by oversight.
pub fn start(newest: ScreenEntry) -> AnyView {
    let rules = RwSignal::new(newest.game.rules());
    let seed = RwSignal::new(String::new());
    let children = move |picked| {
        let screen = newest.under(picked).unwrap_or(newest);
        untrack(|| sheet(Form::new(screen, seed), rules))
    };
    view! { <For each=move || [rules.get()] key=|rules| *rules children /> }.into_any()
}

/// The start screen of the game that a pack has made.
pub fn pack_start(screen: ScreenEntry) -> AnyView {
    let form = Form::new(screen, RwSignal::new(String::new()));
    sheet(form, RwSignal::new(screen.game.rules()))
}

impl Form {
    fn new(screen: ScreenEntry, seed: RwSignal<String>) -> Self {
        let app = use_app();
        Self {
            app,
            screen,
            options: RwSignal::new(launch::chosen_options(app, screen)),
            seed,
            fault: RwSignal::new(None),
            asked: RwSignal::new(None),
        }
    }

    /// Tracked.
    fn own_seed(self) -> Option<Seed> {
        let typed = self.seed.get();
        let typed = pasted::trim(&typed);
        (!typed.is_empty()).then(|| Seed::from_text(typed))
    }

    /// The options that the start button would use, with what progress adds. Tracked.
    fn planned_options(self) -> Options {
        let (game, chosen) = (self.screen.game, self.options.get());
        let options = self.with_career(|career| {
            choices::with_progress(game, career, &chosen, &Options::default())
        });
        if self.app.is_debug {
            options.with_debug()
        } else {
            options
        }
    }

    fn record_line(self) -> String {
        self.with_career(|career| statistics::record_line(self.screen.game, career))
    }

    fn chosen(self) -> Options {
        locks::yielding(self.screen.game.edition(), self.options.get_untracked())
    }

    fn begin(self, kind: RunKind) {
        let chosen = self.chosen();
        if let RunKind::Own(extra) = &kind {
            let check = |career: &Career| choices::check(self.screen.game, career, &chosen, extra);
            if let Err(error) = untrack(|| self.with_career(check)) {
                let cause = faults::abridged(&error.to_string());
                return self.fault.set(Some(sentence_case(&cause)));
            }
        }
        launch::remember_options(self.app, self.screen, chosen);
        if saved::has_run_under_way(self.app, self.screen) {
            self.asked.set(Some(kind));
        } else {
            self.go_ahead(&kind);
        }
    }

    fn go_ahead(self, kind: &RunKind) {
        saved::abandon(self.app, self.screen);
        let plan = launch::plan(self.app, self.screen, |planner| match kind {
            RunKind::Own(extra) => planner.own(self.own_seed(), extra),
            RunKind::Ranked => planner.own_ranked(&self.chosen()),
        });
        launch::launch(self.app, plan);
    }

    fn with_career<T>(self, look: impl FnOnce(&Career) -> T) -> T {
        self.app.store.with_career_of(self.screen.game, look)
    }
}

fn sheet(form: Form, rules: RwSignal<Rules>) -> AnyView {
    let (app, screen, options) = (form.app, form.screen, form.options);
    let about = screen.game.about();
    let begin_own = move |extra| form.begin(RunKind::Own(extra));
    let panel = (screen.start_panel)(lobby(app, screen, options, Callback::new(begin_own)));
    let edition = screen.game.edition();
    let hero = edition.hero_option().filter(|spec| spec.offered);
    let heroes = hero.map(|spec| hero_picker(screen.game, spec, options));
    let is_wide = panel.is_some() || heroes.is_some();
    let class = if is_wide { "wide" } else { "" };
    let is_plain = |spec: &&OptionSpec| spec.offered && edition.hero != Some(spec.key);
    let offered = edition.options.iter().filter(is_plain);
    let pickers = offered.map(move |spec| option_picker(spec.label, spec, options));
    let go = move |route: Route| move || app.go(&route);
    let (heading, sideways) = match screen.game.pack() {
        Some(pack) => (pack_heading(form, pack), pack_actions(form, pack)),
        None => (heading(form, rules), actions(form)),
    };
    let daily = screen.game.pack().is_none().then(|| {
        let on_press = go(Route::play(about.id, Request::Daily));
        view! { <Button icon=daily_icon(app.store, screen) label="Daily" on_press /> }
    });
    let confirm = move || {
        if let Some(kind) = form.asked.get_untracked() {
            form.go_ahead(&kind);
        }
    };
    view! {
        <Sheet title=summary::title(screen.game) icon=about.emblem wall=screen.wall class>
            {heading}
            {heroes}
            {pickers.collect_view()}
            {lock_picker(screen.game, options)}
            {panel}
            <label class="field">
                <span class="field-label">"Seed"</span>
                <input
                    class="text-field"
                    placeholder="Random, or any words"
                    maxlength="200"
                    enterkeyhint="go"
                    bind:value=form.seed
                    on:keydown=on_enter(move || begin_own(Options::default()))
                />
            </label>
            <div class="actions">{sideways}</div>
            <div class="actions start-actions">
                {move || form.fault.get().map(|fault| view! { <p class="bad fault" role="alert">{fault}</p> })}
                <Show when=move || app.store.run_under_way(&slot(screen.game)).is_some()>
                    <Button icon="ui.play" label="Continue" on_press=go(gate(screen.game)) />
                </Show>
                {daily}
                <Button
                    class="primary"
                    icon="ui.dice"
                    label="Start a run"
                    on_press=move || begin_own(Options::default())
                />
            </div>
        </Sheet>
        <Show when=move || form.asked.with(Option::is_some)>
            <ConfirmNewRun screen on_yes=confirm on_no=move || form.asked.set(None) />
        </Show>
    }
    .into_any()
}

fn heading(form: Form, rules: RwSignal<Rules>) -> AnyView {
    let screen = form.screen;
    let planned = Signal::derive(move || form.planned_options());
    let has_own_seed = Signal::derive(move || form.own_seed().is_some());
    let pick_edition = move |picked| {
        rules.set(picked);
        request_animation_frame(focus_picked_edition);
    };
    view! {
        {game_banner(screen, form.record_line())}
        <RankForecast screen options=planned has_own_seed on_ranked_run=move || form.begin(RunKind::Ranked) />
        {edition_picker(screen.game, rules.into(), pick_edition)}
        {editions::note(screen.game).map(|note| view! { <p class="dim">{note}</p> })}
    }
    .into_any()
}

fn pack_heading(form: Form, pack: &Pack) -> AnyView {
    view! { {packs::about(pack)}<p class="good">{form.record_line()}</p> }.into_any()
}

fn actions(form: Form) -> AnyView {
    let scores = move || {
        let selection = Selection::for_options(form.screen.game, &form.chosen());
        form.app.go(&selection.route(&browser::today()));
    };
    let race = race_button(form.app, Route::race(form.screen.id()));
    view! { <Button icon="ui.podium" label="Leaderboard" on_press=scores />{race} }.into_any()
}

fn pack_actions(form: Form, pack: &'static Pack) -> AnyView {
    let is_sharing = RwSignal::new(false);
    let race = Route::race(&format!("{}?{PACK}={}", form.screen.id(), pack.hash()));
    view! {
        <Button icon="ui.share" label="Share" on_press=move || is_sharing.set(true) />
        {race_button(form.app, race)}
        <Show when=move || is_sharing.get()>
            <Dialog title="Share this pack" icon="ui.share" on_close=UnsyncCallback::new(move |()| is_sharing.set(false))>
                {packs::share_fields(pack)}
            </Dialog>
        </Show>
    }
    .into_any()
}

fn race_button(app: App, route: Route) -> Option<AnyView> {
    app.races?;
    Some(
        view! { <Button icon="ui.race" label="Race" on_press=move || app.go(&route) /> }.into_any(),
    )
}

/// The sheet has been built afresh, without the button that had the focus.
fn focus_picked_edition() {
    let selector = "[role=group][aria-label=Edition] [aria-pressed=true]";
    if let Ok(Some(button)) = document().query_selector(selector) {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}
