//! A contest as the page knows it, kept up to date.

use leptos::prelude::*;
use ranking::contest::{Phase, Standings, You};
use shell::contest::ContestId;
use shell::outbox::sentence;
use ui::{Button, ScreenEntry, dom};
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, use_app};
use crate::browser;
use crate::network::contest;
use crate::screens::find_screen;
use crate::widgets::{Sheet, afresh, dead_end, empty_list};

const TICK_MILLIS: u32 = 500;

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub app: App,
    pub id: ContestId,
    /// With the contest's edition.
    pub screen: ScreenEntry,
    pub standings: RwSignal<Standings>,
    pub you: RwSignal<You>,
    /// By the server's clock, as the player's may be wrong.
    pub now: RwSignal<u64>,
    pub phase: Memo<Phase>,
    pub is_live: RwSignal<bool>,
}

/// Builds a page once the server has said what the contest is.
pub(super) fn when_known(id: ContestId, build: fn(Watch) -> AnyView) -> AnyView {
    let app = use_app();
    let (answer, answers) = (StoredValue::new(None), RwSignal::new(0));
    spawn_local(async move {
        answer.try_set_value(Some(contest::standings(app.store, id).await));
        answers.try_set(1);
    });
    let notice = |sprite, text: &str, action| {
        let body = empty_list(sprite, text, action);
        view! { <Sheet title="Contest" icon="ui.trophy">{body}</Sheet> }.into_any()
    };
    let page = move || match answer.get_value() {
        None => notice("ui.hourglass", "Asking the server…", ().into_any()),
        Some(Err(failure)) => {
            let again = view! { <Button icon="ui.again" label="Try again" on_press=move || app.arrive() /> };
            notice("ui.warning", &sentence(&failure), again.into_any())
        }
        Some(Ok(first)) => match Watch::begin(app, id, first) {
            Some(watch) => build(watch),
            None => dead_end(
                "That contest does not open",
                "it is for a game that this page lacks: reload it",
            ),
        },
    };
    afresh(answers, page).into_any()
}

impl Watch {
    fn begin(app: App, id: ContestId, first: Standings) -> Option<Self> {
        let newest = find_screen(app.screens, &first.terms.game).ok()?;
        let screen = newest
            .for_run(first.terms.rules, &first.terms.options)
            .ok()?;
        let (now, you) = (
            RwSignal::new(first.now),
            RwSignal::new(first.you.clone().unwrap_or_default()),
        );
        let ahead = first.now.wrapping_sub(browser::now());
        dom::every(TICK_MILLIS, move || {
            now.set(browser::now().wrapping_add(ahead))
        });
        let standings = RwSignal::new(first);
        let phase =
            Memo::new(move |_| standings.with(|all| all.terms.phase_at(now.get().max(all.now))));
        let is_live = RwSignal::new(true);
        let watch = Self {
            app,
            id,
            screen,
            standings,
            you,
            now,
            phase,
            is_live,
        };
        contest::follow(id, move |news| {
            is_live.set(news.is_some());
            if let Some(news) = news.filter(|news| news.now >= standings.read_untracked().now) {
                standings.set(news);
            }
        });
        let unsent = Memo::new(move |_| contest::known(app.store, id).unsent.len());
        Effect::watch(
            move || (unsent.get(), phase.get()),
            move |_, _, _| watch.refresh(),
            false,
        );
        Some(watch)
    }

    /// The stream tells nothing of the player's own tries.
    pub fn refresh(self) {
        if untrack(|| contest::known(self.app.store, self.id))
            .game
            .is_empty()
        {
            return;
        }
        spawn_local(async move {
            if let Ok(news) = contest::standings(self.app.store, self.id).await {
                self.you.try_set(news.you.clone().unwrap_or_default());
                self.standings.try_set(news);
            }
        });
    }

    /// Tracked.
    pub fn countdown(self) -> String {
        self.standings
            .with(|all| shell::contest::countdown(&all.terms, self.now.get().max(all.now)))
    }
}
